package pct.workspace.checkpoint;

import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import pct.workspace.apply.CheckoutUpdate.FileUpdate;
import pct.workspace.checkpoint.RepositoryState.Stash;
import pct.workspace.git.RepoPath;

/** All that one undo changes in a project, with what it replaces. */
public record Restoration(List<FileUpdate> files, List<Move> repositories) {
    /** One repository's state before and after. */
    public record Move(SavedRepository before, RepositoryState after) {}

    /** The branches that it creates, moves or deletes. Those of an inner repository have its folder before them. */
    public List<String> branches() {
        return branches((after, name) -> true);
    }

    public List<String> deletedBranches() {
        return branches((after, name) -> after.tipOf(name).isEmpty());
    }

    private List<String> branches(BiPredicate<RepositoryState, String> wanted) {
        return repositories.stream()
                .flatMap(move -> move
                        .after()
                        .branchesDifferingFrom(move.before().state())
                        .stream()
                        .filter(name -> wanted.test(move.after(), name))
                        .map(name -> move.after().folder().equals(RepoPath.ROOT)
                                ? name
                                : move.after().folder() + ":" + name))
                .toList();
    }

    /** The tags that it creates, moves or deletes. */
    public List<String> tags() {
        return repositories.stream()
                .flatMap(move -> move.after().tagsDifferingFrom(move.before().state()).stream())
                .toList();
    }

    /** The messages of the stashes that it brings back or drops. */
    public List<String> stashes() {
        return repositories.stream()
                .flatMap(move -> {
                    List<Stash> before = move.before().state().stashes();
                    List<Stash> after = move.after().stashes();
                    return Stream.concat(before.stream(), after.stream())
                            .filter(stash -> before.contains(stash) != after.contains(stash));
                })
                .map(Stash::message)
                .toList();
    }
}
