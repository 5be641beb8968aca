package pct.executor.task;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import pct.agents.Agents;
import pct.agents.turn.Agent;
import pct.checks.Check;
import pct.executor.journal.Acceptance;
import pct.executor.journal.Replies;
import pct.executor.journal.Request;
import pct.executor.journal.Run;
import pct.executor.journal.TaskJournal;
import pct.executor.remote.OwnClone;
import pct.executor.step.Assignment;
import pct.executor.step.Services;
import pct.executor.turn.LastThread;
import pct.router.Target;
import pct.router.Task;
import pct.router.TaskKind;
import pct.router.Wish;
import pct.rules.config.Settings;
import pct.rules.error.PctException;
import pct.rules.message.Language;
import pct.workspace.project.Project;

/** Resolves each task's settings, agent and check. It starts nothing, so an error here leaves nothing half done. */
public record Preflight(Services services, Request request) {
    /** Stored journals use this name. */
    private static final String SETTINGS_STEP = "terms";

    /** What an agent could otherwise change by editing the project. */
    private record ResolvedSettings(Settings settings, Optional<Check> check) {}

    public Language language() {
        return request.plan().language();
    }

    /**
     * Refuses a plan if the set-up prevents every task from starting. If it prevents only some, those end as blocked
     * when they are reached, and the others run.
     */
    public void requireSomeReady() {
        PctException first = null;
        for (Task task : request.plan().tasks()) {
            if (task.target() instanceof Target.Repository repository) {
                try {
                    ResolvedSettings resolved = resolve(task, repository.root());
                    assign(task, repository.root(), resolved, isInPlace(resolved), Optional.empty());
                    return;
                } catch (PctException problem) {
                    first = requireNonNullElse(first, problem);
                }
            }
        }
        if (first != null) {
            throw first;
        }
    }

    /**
     * Fails if the agent of a started task is missing. The task would otherwise end as blocked while its agent may
     * still be running.
     */
    public void requireAgentsOfBegunTasks(Run run) {
        List<Task> tasks = request.plan().tasks();
        for (int number = 1; number <= tasks.size(); number++) {
            TaskJournal journal = run.task(number);
            if (journal.has(SETTINGS_STEP)
                    && journal.report().isEmpty()
                    && tasks.get(number - 1).target() instanceof Target.Repository repository) {
                assign(new Replies(journal).applyTo(tasks.get(number - 1)), repository.root(), journal);
            }
        }
    }

    Assignment assign(Task task, Path root, TaskJournal journal) {
        ResolvedSettings resolved =
                journal.step(SETTINGS_STEP, ResolvedSettings.class, () -> resolveAgain(task, root, journal));
        // Every pass works where the first did, because that is where the task's work is. Work on its open pull request
        // does not, because the user may have gone on to other work in the checkout.
        boolean inPlace = isInPlace(journal.inEachPass(SETTINGS_STEP, ResolvedSettings.class)
                        .findFirst()
                        .orElseThrow())
                && journal.placement().isEmpty()
                && journal.pullRequest().isEmpty();
        return assign(task, root, resolved, inPlace, Acceptance.of(journal));
    }

    private static boolean isInPlace(ResolvedSettings resolved) {
        return resolved.settings().inPlace().orElse(true);
    }

    /** A later pass uses the user's new settings, but never settings that its own agent wrote. */
    private ResolvedSettings resolveAgain(Task task, Path root, TaskJournal journal) {
        List<String> changed = journal.changesSoFar().files();
        Optional<ResolvedSettings> earlier = journal.inEachPass(SETTINGS_STEP, ResolvedSettings.class)
                .reduce((first, later) -> later)
                .filter(any -> !changed.isEmpty());
        if (earlier.isPresent() && changed.contains(Settings.PROJECT_FILE)) {
            return earlier.get();
        }
        ResolvedSettings now = resolve(task, root);
        // In place, the files from which the check is detected are the agent's by now.
        return earlier.filter(old -> old.settings().inPlace().orElse(true)
                        && now.settings().check().isEmpty())
                .flatMap(ResolvedSettings::check)
                .filter(Check::detected)
                .map(check -> new ResolvedSettings(now.settings(), Optional.of(check)))
                .orElse(now);
    }

    /** A task's settings, from all their layers. */
    public static Settings settingsOf(Task task, Path root, Settings flags, Services services) {
        Optional<String> continued = Optional.of(task)
                .filter(it -> it.intent().asks(Wish.CONTINUE))
                .flatMap(it -> LastThread.of(Project.at(root, services.home())))
                .map(LastThread::agent);
        Optional<String> named = task.agent().or(() -> continued);
        Settings settings = flags.over(task.listing().settings())
                .over(Settings.ofProject(root)
                        .over(services.config().defaults())
                        .withNamedAgent(named));
        return named.filter(settings.agents()::contains)
                .map(settings::preferring)
                .orElse(settings);
    }

    private ResolvedSettings resolve(Task task, Path root) {
        Settings settings = settingsOf(task, root, request.flags(), services);
        boolean unchecked =
                task.intent().kind() == TaskKind.READ_ONLY || request.exec().isPresent();
        return new ResolvedSettings(
                settings,
                unchecked
                        ? Optional.empty()
                        : Check.choose(settings.check(), root, services.rules(), services.environment()));
    }

    private Assignment assign(
            Task task, Path root, ResolvedSettings resolved, boolean inPlace, Optional<Acceptance> acceptance) {
        OwnClone.of(task).ifPresent(clone -> clone.requireBranch(task, inPlace));
        Optional<Agent> agent = task.intent().kind() == TaskKind.CHECK || acceptance.isPresent()
                ? Optional.empty()
                : Optional.of(agent(resolved.settings(), root));
        Project project = Project.at(root, services.home());
        boolean oneRun = request.exec().isPresent();
        Assignment assignment = new Assignment(
                task,
                language(),
                project,
                resolved.settings(),
                agent,
                resolved.check(),
                oneRun,
                !oneRun || project.isRepository(),
                oneRun || task.intent().kind() == TaskKind.GIT || task.intent().kind() == TaskKind.CHECK || inPlace,
                acceptance,
                Optional.empty());
        assignment.reviewer().ifPresent(name -> services.agents().program(name, root));
        return assignment;
    }

    private Agent agent(Settings settings, Path root) {
        Agents agents = services.agents();
        return request.exec()
                .map(exec -> agents.passThrough(settings.agentOrDefault(), root, exec.flags(), exec.bare()))
                .orElseGet(() -> agents.get(agents.firstInstalled(settings.agentsOrDefault(), root), root));
    }
}
