package pct.executor.inplace;

import static java.util.stream.Collectors.toCollection;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pct.executor.step.Assignment;
import pct.executor.undo.TaskCheckpoints;
import pct.workspace.git.RepoPath;
import pct.workspace.git.Snapshot;

/** The uncommitted files that a task found and did not write itself: at first, and each time that it was run again. */
final class UsersFiles {
    private final Assignment assignment;
    private final TaskCheckpoints checkpoints;
    private final List<Find> finds = new ArrayList<>();

    private record Find(Snapshot snapshot, Set<String> files) {}

    /** {@code own} are the files that earlier passes changed. */
    UsersFiles(Assignment assignment, TaskCheckpoints checkpoints, Collection<String> own) {
        this.assignment = assignment;
        this.checkpoints = checkpoints;
        for (Snapshot snapshot : checkpoints.starts()) {
            Set<String> files = new TreeSet<>(snapshot.dirty());
            if (!finds.isEmpty()) {
                own.forEach(files::remove);
            }
            finds.add(new Find(snapshot, files));
        }
    }

    SortedSet<String> all() {
        return finds.stream().flatMap(find -> find.files().stream()).collect(toCollection(TreeSet::new));
    }

    /** Those that the agent removed, or put back to the commit. */
    List<String> discarded(Set<String> touched, Snapshot after) {
        Set<String> discarded = new TreeSet<>();
        for (Find find : finds) {
            Set<String> overwritten = new HashSet<>(find.files());
            overwritten.retainAll(touched);
            if (!overwritten.isEmpty()) {
                overwritten.removeAll(checkpoints.tree().differingFromCommit(find.snapshot(), after));
                discarded.addAll(overwritten);
            }
        }
        return List.copyOf(discarded);
    }

    /**
     * The user's files that were committed without being asked for. "Commit everything" does not include files that
     * were ignored before the task.
     */
    List<String> swept(List<String> commits, Set<String> committed) {
        Stream<String> unrelated = finds.stream()
                .filter(find -> !assignment.mayCommitUsersFiles())
                .flatMap(find -> checkpoints.tree().takenFrom(find.snapshot(), commits).stream()
                        .filter(find.files()::contains))
                .filter(file -> !assignment.names(file));
        Set<RepoPath> ignored = checkpoints.ignored().stream()
                .filter(path -> !assignment.mentions(path.toString()))
                .collect(Collectors.toSet());
        Stream<String> onceIgnored = committed.stream()
                .filter(file -> !assignment.names(file) && RepoPath.of(file).isWithin(ignored));
        return Stream.concat(unrelated, onceIgnored).distinct().sorted().toList();
    }
}
