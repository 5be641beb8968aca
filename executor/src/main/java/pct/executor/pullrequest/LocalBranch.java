package pct.executor.pullrequest;

import java.nio.file.Path;
import java.util.Optional;
import pct.executor.journal.TaskJournal;
import pct.executor.report.PullRequestLink;
import pct.rules.message.Message;
import pct.system.state.Ids;
import pct.workspace.git.Commits;
import pct.workspace.git.Git;
import pct.workspace.git.LocalBranches;

/** The user's copy of a pull request's branch, which a repair moves. */
public record LocalBranch(Git git, Path root, TaskJournal journal) {
    /** Why a repair may not move it. {@code merges} says whether that is to merge the base. */
    public Optional<Message> againstRepair(boolean merges) {
        PullRequestLink link = journal.pullRequest().orElseThrow();
        return git.commit(root, "refs/heads/" + link.branch())
                .filter(tip -> !new Commits(git, root).leadsTo(tip, link.commit()))
                .map(tip -> Message.of("pr.localCommits", link.branch(), replyCommand(journal)))
                .or(() -> new LocalBranches(git, root)
                        .workTreeOf(link.branch())
                        .filter(any -> merges)
                        .map(folder -> Message.of("pr.checkedOut", link.branch(), folder)));
    }

    public static String replyCommand(TaskJournal journal) {
        return "pct reply " + Ids.handleOf(journal.runId()) + " --task " + journal.number();
    }
}
