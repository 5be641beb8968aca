package pct.executor.schedule;

import static java.util.function.Predicate.not;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pct.router.BranchOrder;
import pct.router.Intent;
import pct.workspace.git.Commits;
import pct.workspace.git.Git;
import pct.workspace.project.Lane;

/** Reads a private task's lane from its words and from its repository as that is now. git is asked only when it matters. */
final class LaneChooser {
    private final Git git;
    private final Path root;
    private final Set<String> planned = new HashSet<>();
    private @Nullable Branches branches;

    /** {@code known} has the names of the local and the remote-tracking branches. */
    private record Branches(Optional<String> current, List<String> remotes, Set<String> known) {}

    LaneChooser(Git git, Path root) {
        this.git = git;
        this.root = root;
    }

    /** Counts a task's branch as existing, because it will when a later task in its lane starts. */
    void expectBranchOf(Intent intent) {
        if (intent.mayUseOtherBranch() && !needsExistingBranch(intent)) {
            nameIn(intent).ifPresent(planned::add);
        }
    }

    /**
     * Chooses one task's lane.
     *
     * @param unnamed the lane for a new branch with no name
     * @param inherited the lane if the words name no branch
     */
    Lane choose(Intent intent, Lane unnamed, Lane inherited) {
        if (!intent.mayUseOtherBranch()) {
            return intent.pushTo().isEmpty() ? inherited : Lane.CHECKOUT;
        }
        Optional<String> name = nameIn(intent).filter(not(branches().remotes()::contains));
        if (name.isEmpty()) {
            return intent.branch().filter(BranchOrder::isNew).isPresent() ? unnamed : inherited;
        }
        if (needsExistingBranch(intent)
                && !planned.contains(name.get())
                && !branches().known().contains(name.get())) {
            return Lane.CHECKOUT;
        }
        return name.equals(branches().current()) ? Lane.CHECKOUT : Lane.ofBranch(name.get());
    }

    private static Optional<String> nameIn(Intent intent) {
        return intent.branch().flatMap(BranchOrder::name).or(intent::pushTo);
    }

    private static boolean needsExistingBranch(Intent intent) {
        return intent.branch().filter(order -> !order.mayBeMade()).isPresent();
    }

    private Branches branches() {
        if (branches == null) {
            List<String> remotes = git.remotes(root);
            List<String> prefixes = Stream.concat(
                            Stream.of("refs/heads/"), remotes.stream().map(remote -> "refs/remotes/" + remote + "/"))
                    .toList();
            Set<String> known = Commits.refs(git, root).keySet().stream()
                    .flatMap(ref ->
                            prefixes.stream().filter(ref::startsWith).map(prefix -> ref.substring(prefix.length())))
                    .collect(Collectors.toSet());
            branches = new Branches(git.branch(root), remotes, known);
        }
        return branches;
    }
}
