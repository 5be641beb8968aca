package pct.executor.undo;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import pct.executor.journal.Run;
import pct.rules.message.Message;
import pct.system.log.Lines;
import pct.system.state.Ids;
import pct.workspace.checkpoint.Checkpoint;
import pct.workspace.checkpoint.Checkpoints;
import pct.workspace.checkpoint.FormatOneCheckpoint;
import pct.workspace.git.Snapshot;
import pct.workspace.git.WorkTree;

/**
 * Undo for passes and undos that were stored in format 1. They do not say what they changed, so the project can only go
 * back as a whole. Snapshots tell whether that would replace anything of the user's.
 */
record FormatOneUndo(Run run, Timeline timeline, Checkpoints project, WorkTree tree) {
    /**
     * A state to go back to.
     *
     * @param passes those since then that worked in place, oldest first
     */
    record Point(FormatOneCheckpoint checkpoint, Path folder, Snapshot snapshot, List<Event.InPlace> passes) {}

    private record Replaced(FormatOneCheckpoint checkpoint, Snapshot snapshot) {}

    /** The project as a pass found it, if that has format 1. */
    Optional<Point> before(Event.InPlace pass) {
        return pass.span()
                .formatOne()
                .map(checkpoint -> new Point(
                        checkpoint,
                        pass.span().folder(),
                        pass.span().before().snapshot(),
                        timeline.inPlace().stream()
                                .dropWhile(each -> !each.name().equals(pass.name()))
                                .toList()));
    }

    /** What the undo of this number replaced, if that has format 1. */
    Optional<Point> replacedBy(int undo) {
        return run.afterwards()
                .find(key(undo), Replaced.class)
                .map(saved -> new Point(saved.checkpoint(), timeline.folderOf(undo), saved.snapshot(), List.of()));
    }

    /** Of the other branches, it has those that the run deleted. */
    Checkpoint checkpointOf(Point point) {
        Map<String, String> lost = new TreeMap<>(point.snapshot().refsUnder("refs/heads/"));
        end().ifPresent(end ->
                lost.keySet().removeAll(end.refsUnder("refs/heads/").keySet()));
        return point.checkpoint()
                .migrate(
                        project,
                        point.folder(),
                        lost,
                        path -> tree.dirtyWithContent(point.snapshot()).contains(path.toString()));
    }

    /** Why going back to a point needs force. */
    Optional<Message> laterEdits(Point point) {
        Optional<Snapshot> seen = lastUndo().or(this::end);
        if (seen.isEmpty()) {
            return Optional.of(Message.of("undo.endNotSeen"));
        }
        Snapshot now = tree.snapshot();
        if (!seen.get().looksLike(now)) {
            Set<String> files = tree.changedFiles(seen.get(), now);
            return Optional.of(Message.of(
                    "undo.laterEdits",
                    files.isEmpty() ? Message.of("undo.branchOrIndex") : Lines.oneLine(String.join(", ", files))));
        }
        // The branch to go back to need not be the one that is checked out.
        return point.snapshot()
                .branch()
                .filter(name -> !Objects.equals(
                        now.refs().get("refs/heads/" + name), seen.get().refs().get("refs/heads/" + name)))
                .map(name -> Message.of("undo.laterCommits", name))
                .or(() -> lastUndo().isPresent() ? Optional.empty() : firstGap(point.passes()));
    }

    /** Notes how an undo leaves the project. */
    void noteUndo(Instant at) {
        if (timeline.inPlace().stream().anyMatch(pass -> pass.span().formatOne().isPresent())) {
            run.afterwards().put(key(0), new TaskCheckpoints.Observation(at, tree.snapshot()));
        }
    }

    private static Optional<Message> firstGap(List<Event.InPlace> passes) {
        for (int i = 0; i < passes.size(); i++) {
            TaskCheckpoints.Span span = passes.get(i).span();
            if (span.wasDisturbed()) {
                return Optional.of(Message.of("undo.changedDuringTask"));
            }
            if (i > 0
                    && passes.get(i - 1)
                            .span()
                            .after()
                            .filter(span.before().snapshot()::looksLike)
                            .isEmpty()) {
                return Optional.of(
                        Message.of("undo.editsBetweenTasks", passes.get(i).name()));
            }
        }
        return Optional.empty();
    }

    /** The project as the run's last task left it; absent if nobody saw that task end. */
    private Optional<Snapshot> end() {
        List<Event.InPlace> passes = timeline.inPlace();
        return passes.get(passes.size() - 1).span().after();
    }

    private Optional<Snapshot> lastUndo() {
        return run.afterwards()
                .find(key(0), TaskCheckpoints.Observation.class)
                .filter(undo ->
                        timeline.inPlace().stream().allMatch(pass -> pass.at().isBefore(undo.at())))
                .map(TaskCheckpoints.Observation::snapshot);
    }

    private String key(int undo) {
        return "undo-" + undo + "/" + Ids.of(project.root().toString());
    }
}
