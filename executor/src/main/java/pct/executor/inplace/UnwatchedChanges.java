package pct.executor.inplace;

import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import pct.terminal.engine.Job;
import pct.workspace.git.Commits;
import pct.workspace.git.Snapshot;
import pct.workspace.git.WorkTree;

/**
 * What others did to a project after a turn had ended and before a new runner came to look.
 *
 * @param found the project as that runner found it
 * @param branchOrHead where the agent had left HEAD
 */
record UnwatchedChanges(
        Snapshot found,
        Set<String> files,
        List<String> commits,
        @JsonProperty("place") String branchOrHead) {
    /** The turn's window has noted HEAD and the time. Without that note, no commit is taken for the agent's. */
    static UnwatchedChanges after(Job job, Snapshot before, WorkTree tree, Commits commits) {
        Snapshot found = tree.snapshot();
        Optional<Job.Head> left = job.headAtEnd();
        Set<String> files = tree.changedFiles(before, found);
        if (job.startedAt().isPresent()) {
            files.removeIf(file -> !job.endedBeforeChangeOf(commits.root().resolve(file)));
        }
        List<String> known = Stream.of(
                        left.map(Job.Head::commit).stream(), before.head().stream(), before.refs().values().stream())
                .flatMap(ids -> ids)
                .toList();
        return new UnwatchedChanges(
                found,
                files,
                commits.reachable(found.head().stream().toList(), known),
                left.map(Job.Head::branchOrHead).orElse(before.branchOrHead()));
    }

    /** One turn can outlive several runners. */
    UnwatchedChanges following(UnwatchedChanges earlier) {
        return new UnwatchedChanges(
                found,
                Stream.concat(earlier.files.stream(), files.stream()).collect(toSet()),
                Stream.concat(earlier.commits.stream(), commits.stream()).toList(),
                branchOrHead.equals(earlier.found.branchOrHead()) ? earlier.branchOrHead : branchOrHead);
    }

    boolean isUneventful() {
        return files.isEmpty() && commits.isEmpty() && branchOrHead.equals(found.branchOrHead());
    }
}
