package pct.executor.step;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import pct.agents.turn.Access;
import pct.agents.turn.Agent;
import pct.checks.Check;
import pct.checks.review.Instruction;
import pct.executor.journal.Acceptance;
import pct.router.Task;
import pct.router.TaskKind;
import pct.router.Wish;
import pct.rules.Rules;
import pct.rules.config.Settings;
import pct.rules.message.Language;
import pct.workspace.git.RepoPath;
import pct.workspace.project.Project;

/**
 * A task with everything that is decided before its first attempt.
 *
 * @param agent the first of its agents that is installed. It is absent when running the check is the whole task, and when the user has accepted its work
 * @param oneRun whether the task is one run of the agent, with no check, retry or push
 * @param inPlace whether it works in the checkout itself
 * @param underGit whether the folder is a repository. Only a {@code oneRun} task may work in one that is not
 */
public record Assignment(
        Task task,
        Language language,
        Project project,
        Settings settings,
        Optional<Agent> agent,
        Optional<Check> check,
        boolean oneRun,
        boolean underGit,
        boolean inPlace,
        Optional<Acceptance> acceptance,
        Optional<PullRequestPlan> pullRequest) {
    public Assignment with(PullRequestPlan plan) {
        return new Assignment(
                task,
                language,
                project,
                settings,
                agent,
                check,
                oneRun,
                underGit,
                inPlace,
                acceptance,
                Optional.of(plan));
    }

    /** Whether an earlier run may have done all of it, so that it needs no change. */
    public boolean isRepeat() {
        return pullRequest.filter(PullRequestPlan::isRepeat).isPresent()
                || acceptance.filter(Acceptance::isPushed).isPresent();
    }

    public Optional<String> conflictingHead() {
        return pullRequest.flatMap(PullRequestPlan::conflictingHead);
    }

    /** The agents that may do the work, in the order in which they are tried. */
    public List<String> agentNames() {
        return agent.map(first -> oneRun ? List.of(first.name()) : settings.agentsOrDefault())
                .orElse(List.of());
    }

    /** The agent that is to judge its change. */
    public Optional<String> reviewer() {
        return settings.activeReviewer()
                .filter(any -> agent.isPresent() && !oneRun && (kind().mayEdit() || kind() == TaskKind.GIT));
    }

    public TaskKind kind() {
        return task.intent().kind();
    }

    public boolean asks(Wish wish) {
        return task.intent().asks(wish);
    }

    /** Whether the user has replied to the task. */
    public boolean followsUp() {
        return !task.replies().isEmpty();
    }

    public int maxAttempts() {
        return oneRun || acceptance.isPresent() || kind() == TaskKind.GIT || kind() == TaskKind.CHECK
                ? 1
                : settings.maxRetriesOrDefault();
    }

    /** An open task that has been sent back had made an edit, so taking that back is no answer. */
    public boolean mayOnlyAnswer(int attempt) {
        return acceptance.isEmpty() && (kind() == TaskKind.READ_ONLY || (kind() == TaskKind.OPEN && attempt == 1));
    }

    /** Committing what is there is the whole point of a git task, and continued work is the agent's own. */
    public boolean mayCommitUsersFiles() {
        return kind() == TaskKind.GIT || asks(Wish.COMMIT_ALL) || asks(Wish.CONTINUE);
    }

    /** Whether the instruction contains a file's path. */
    public boolean names(String file) {
        return mentions(file) && file.matches("(?s).*[./].*");
    }

    /** Whether the instruction contains a file's path, or its name without the folders. */
    public boolean names(RepoPath file) {
        return names(file.toString()) || names(file.name());
    }

    /** Whether the instruction contains a name, even one that could be an ordinary word. */
    public boolean mentions(String name) {
        return Pattern.compile("(?<![\\w/.-])" + Pattern.quote(name) + "(?![\\w-]|[/.]\\w)")
                .matcher(task.words())
                .find();
    }

    public Access access() {
        if (kind() == TaskKind.READ_ONLY && !oneRun) {
            return Access.READ_ONLY;
        }
        return asks(Wish.GIT_WRITE) && underGit ? Access.FILES_AND_GIT : Access.FILES;
    }

    /** Whether what the work does to the tests is judged. The user who accepts work has done that. */
    public boolean hasTestsJudged() {
        return check.isPresent() && agent.isPresent();
    }

    public Instruction instruction(Rules rules) {
        return new Instruction(task.words(), task.intent(), rules);
    }
}
