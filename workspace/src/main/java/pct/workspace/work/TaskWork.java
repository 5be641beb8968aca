package pct.workspace.work;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import pct.workspace.change.Change;
import pct.workspace.git.RepoPath;

/**
 * A task's work so far.
 *
 * @param change to the files that git would track
 * @param ignoredFiles to the ignored files that the instruction names
 * @param unshipped the ignored files that the agent wrote, apart from dependencies and existing build output
 * @param putBack the files whose uncommitted edits the agent removed, and pct has put back
 * @param discarded the files whose uncommitted edits the change removes, though the instruction does not name them
 */
public record TaskWork(
        Change change,
        Change ignoredFiles,
        List<RepoPath> unshipped,
        List<RepoPath> putBack,
        List<RepoPath> discarded,
        GitWork git) {

    public static final TaskWork NONE = of(Change.NONE);

    public static TaskWork of(Change change) {
        return new TaskWork(change, Change.NONE, List.of(), List.of(), List.of(), GitWork.NONE);
    }

    public TaskWork with(Change otherIgnoredFiles) {
        return new TaskWork(change, otherIgnoredFiles, unshipped, putBack, discarded, git);
    }

    /** All that would go into the checkout. */
    public Change files() {
        return change.then(ignoredFiles);
    }

    public boolean isEmpty() {
        return change.isEmpty() && ignoredFiles.isEmpty() && git.submodules().isEmpty();
    }

    /** The ids of the objects without which it could not be delivered. */
    public Set<String> contents() {
        return Stream.concat(
                        Stream.of(change, ignoredFiles), git.drafts().stream().map(GitWork.Draft::files))
                .flatMap(each -> each.contents().stream())
                .collect(toSet());
    }
}
