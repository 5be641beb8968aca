package pct.workspace.checkpoint;

import java.util.List;
import java.util.Optional;
import pct.workspace.apply.StoredFile;
import pct.workspace.git.RepoPath;

/**
 * How a project differs from a checkpoint.
 *
 * @param files those that may differ. One that the checkpoint does not list may turn out to be as in the commit
 * @param repositories the states of those of the checkpoint's repositories that still exist
 * @param newRepositories inner repositories that the checkpoint does not have
 */
public record Difference(List<ChangedFile> files, List<RepositoryState> repositories, List<RepoPath> newRepositories) {
    /** The content store need not have a copy of {@code state}, which is absent where there is no file. */
    public record ChangedFile(RepoPath path, Optional<StoredFile> state, Kind kind) {}

    /** How git and the rules see a file. */
    public enum Kind {
        NOT_IGNORED,
        IGNORED,
        /** Ignored, and written by programs, as a log is. */
        BY_PRODUCT
    }

    Optional<RepositoryState> stateOf(RepoPath folder) {
        return repositories.stream()
                .filter(state -> state.folder().equals(folder))
                .findFirst();
    }

    /** Whether taking it back would replace or remove an ignored file, a stash, a tag, or a branch that was not checked out. */
    public boolean reachesBeyondCheckout(Checkpoint checkpoint) {
        return files.stream()
                        .anyMatch(file ->
                                file.kind() == Kind.IGNORED && file.state().isPresent())
                || checkpoint.repositories().stream()
                        .map(SavedRepository::state)
                        .anyMatch(before -> stateOf(before.folder())
                                .filter(after -> hasOtherNewRefs(before, after))
                                .isPresent());
    }

    private static boolean hasOtherNewRefs(RepositoryState before, RepositoryState after) {
        List<String> checkedOut = List.of(before.head().name(), after.head().name());
        return !before.stashes().containsAll(after.stashes())
                || !before.tags().entrySet().containsAll(after.tags().entrySet())
                || after.branchesDifferingFrom(before).stream()
                        .anyMatch(name -> after.tipOf(name).isPresent() && !checkedOut.contains(name));
    }
}
