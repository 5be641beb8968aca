package pct.executor.run;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import pct.executor.git.Snapshot;
import pct.executor.git.WorkTree;
import pct.executor.project.RoutingLog;
import pct.executor.report.Changes;
import pct.router.Intent;
import pct.router.Wish;

/**
 * Tells the agent's changes from everyone else's. Only what differs across one of the agent's turns counts, so the
 * user's earlier edits and whatever the check writes do not.
 */
final class ChangeTracker {
    private final WorkTree tree;
    private final Intent intent;
    private final Set<String> touched = new TreeSet<>();
    private @Nullable Origin origin;
    private Changes changes = Changes.NONE;

    private record Origin(Snapshot snapshot, List<String> refs) {}

    ChangeTracker(WorkTree tree, Intent intent) {
        this.tree = tree;
        this.intent = intent;
    }

    /** Runs one turn of the agent and notes what it changed. */
    <T> T during(Supplier<T> turn) {
        Snapshot before = tree.snapshot();
        if (origin == null) {
            origin = new Origin(before, tree.refs());
        }
        Origin first = origin;
        T result = turn.get();
        Snapshot after = tree.snapshot();

        touched.addAll(tree.changedFiles(before, after));
        if (!before.equals(first.snapshot())) {
            // A later attempt may have undone an earlier one's edit.
            touched.retainAll(tree.changedFiles(first.snapshot(), after));
        }
        touched.remove(RoutingLog.FILE);
        List<String> refs = tree.refs();
        boolean refsMoved = !refs.equals(first.refs())
                || !after.head().equals(first.snapshot().head());
        changes = new Changes(
                List.copyOf(touched),
                touched.stream().filter(after.dirty()::contains).toList(),
                discarded(first.snapshot(), after),
                refsMoved ? tree.newCommits(first.snapshot(), first.refs(), after) : List.of(),
                refsMoved || !after.status().equals(first.snapshot().status()),
                intent.asks(Wish.PUSH) && tree.isPushed(after, intent.pushTo()));
        return result;
    }

    Changes changes() {
        return changes;
    }

    /** The files that differed from the commit at first, and that the agent put back to it or removed. */
    private List<String> discarded(Snapshot first, Snapshot after) {
        List<String> overwritten =
                touched.stream().filter(first.dirty()::contains).toList();
        if (overwritten.isEmpty()) {
            return overwritten;
        }
        Set<String> surviving = tree.differingFromCommit(first, after);
        return overwritten.stream().filter(file -> !surviving.contains(file)).toList();
    }
}
