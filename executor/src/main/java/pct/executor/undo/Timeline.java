package pct.executor.undo;

import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import pct.executor.journal.Run;
import pct.system.state.Ids;
import pct.workspace.git.Checkpoint;
import pct.workspace.git.CheckpointFolder;
import pct.workspace.git.Git;
import pct.workspace.git.Snapshot;
import pct.workspace.project.Project;

/** What one run, and each undo of it, has done to one project. */
final class Timeline {
    private final Run run;
    private final Project project;
    private final Git git;
    private final List<TaskCheckpoints> tasks;

    /** A state that can be brought back. */
    record Point(CheckpointFolder copies, Checkpoint checkpoint, Snapshot snapshot) {
        /** Whether going back to it would change nothing. */
        boolean is(Snapshot now) {
            return now.looksLike(snapshot) && copies.matchesTheFiles(checkpoint);
        }
    }

    private record Replaced(Checkpoint checkpoint, Snapshot snapshot) {}

    Timeline(Run run, Project project, Git git, List<TaskCheckpoints> tasks) {
        this.run = run;
        this.project = project;
        this.git = git;
        this.tasks = tasks;
    }

    Project project() {
        return project;
    }

    /** The project as the run found it. */
    Point start() {
        return startOf(spans().get(0));
    }

    /** The project as a pass found it. A name that is a task's number alone means its first pass. */
    Optional<Point> before(String name) {
        return spans().stream()
                .filter(span -> span.name().equals(name) || span.name().equals(name + ".1"))
                .findFirst()
                .map(Timeline::startOf);
    }

    /** What the undo of this number replaced. */
    Optional<Point> replacedBy(int undo) {
        return run.afterwards()
                .find(key(undo), Replaced.class)
                .map(saved -> new Point(copies(undo), saved.checkpoint(), saved.snapshot()));
    }

    Snapshot now() {
        return tasks.get(0).tree().snapshot();
    }

    /** Saves the present before an undo replaces it. */
    Checkpoint save(int undo, Snapshot now) {
        Checkpoint checkpoint = copies(undo).save();
        run.afterwards().put(key(undo), new Replaced(checkpoint, now));
        return checkpoint;
    }

    void noteUndo(Instant at) {
        run.afterwards().put(key(0), new TaskCheckpoints.Observation(at, now()));
    }

    /** The project as the run's last task left it; absent if nobody saw that task end. */
    Optional<Snapshot> end() {
        List<TaskCheckpoints.Span> spans = spans();
        return spans.get(spans.size() - 1).after().map(TaskCheckpoints.Observation::snapshot);
    }

    /** The project as the run or its latest undo left it. */
    Optional<Snapshot> lastSeen() {
        return lastUndo().map(TaskCheckpoints.Observation::snapshot).or(this::end);
    }

    /** The first pass since a point during or before which someone else changed the project, unless an undo has saved that. */
    Optional<TaskCheckpoints.Span> firstGapSince(Point point) {
        List<TaskCheckpoints.Span> spans = spans().stream()
                .dropWhile(span -> !span.copies().equals(point.copies()))
                .toList();
        return IntStream.range(0, spans.size())
                .filter(i -> spans.get(i).disturbed()
                        || (i > 0
                                && spans.get(i - 1)
                                        .after()
                                        .filter(left -> left.snapshot()
                                                .looksLike(spans.get(i).before().snapshot()))
                                        .isEmpty()))
                .mapToObj(spans::get)
                .findFirst()
                .filter(span -> lastUndo().isEmpty());
    }

    /** The paths that differ, as far as the digests that are kept can tell. */
    Set<String> differences(Snapshot earlier, Snapshot later) {
        return tasks.get(0).tree().changedFiles(earlier, later);
    }

    private static Point startOf(TaskCheckpoints.Span span) {
        return new Point(span.copies(), span.checkpoint(), span.before().snapshot());
    }

    private Optional<TaskCheckpoints.Observation> lastUndo() {
        return run.afterwards()
                .find(key(0), TaskCheckpoints.Observation.class)
                .filter(undo ->
                        spans().stream().allMatch(span -> span.before().at().isBefore(undo.at())));
    }

    private List<TaskCheckpoints.Span> spans() {
        return tasks.stream()
                .flatMap(task -> task.spans().stream())
                .sorted(Comparator.comparing(span -> span.before().at()))
                .toList();
    }

    private CheckpointFolder copies(int undo) {
        return new CheckpointFolder(
                git,
                project.root(),
                run.folder()
                        .resolve("undo-" + undo)
                        .resolve(Ids.of(project.root().toString())));
    }

    private String key(int undo) {
        return "undo-" + undo + "/" + Ids.of(project.root().toString());
    }
}
