package pct.executor.undo;

import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pct.executor.journal.Run;
import pct.rules.message.Language;
import pct.rules.message.Message;
import pct.system.log.Lines;
import pct.system.state.StateHome;
import pct.workspace.apply.CheckoutUpdate;
import pct.workspace.apply.ContentStore;
import pct.workspace.checkpoint.Checkpoint;
import pct.workspace.checkpoint.Checkpoints;
import pct.workspace.checkpoint.Difference;
import pct.workspace.checkpoint.Restoration;
import pct.workspace.checkpoint.RestorePlan;
import pct.workspace.checkpoint.Restorer;
import pct.workspace.git.Git;
import pct.workspace.git.RepoPath;

/** One undo in one project: it is planned, then saved, then carried out. */
final class ProjectUndo {
    private static final int LIST_CHARS = 2000;

    private final Timeline timeline;
    private final Checkpoints project;
    private final Optional<FormatOneUndo> formatOne;
    private final Language language;
    private final Path scratch;

    /** Why some of what would be taken back may be the user's own. */
    private final Set<Message> doubts = new LinkedHashSet<>();

    private final List<Message> warnings = new ArrayList<>();

    /** {@code undone} are the names of all passes that are taken back then. */
    record Planned(RestorePlan plan, Set<String> undone) {}

    ProjectUndo(Run run, Timeline timeline, Git git, StateHome home, Path scratch) {
        this.timeline = timeline;
        this.project = new Checkpoints(git, timeline.project().root(), home, new ContentStore(home, run.folder()));
        this.formatOne = timeline.tree().map(tree -> new FormatOneUndo(run, timeline, project, tree));
        this.language = run.request().plan().language();
        this.scratch = scratch;
    }

    Timeline timeline() {
        return timeline;
    }

    /** Whether the order names a point that this project has. */
    boolean fits(Undo.Order order) {
        return order.project().test(timeline.project())
                && (route(order).isPresent() || replacedInFormatOne(order).isPresent());
    }

    /** Changes nothing. Fails if the undo cannot be done, or needs a force that the order lacks. */
    Planned plan(Undo.Order order) {
        Restorer restorer = new Restorer(project, scratch);
        Timeline.Route route = route(order).orElse(new Timeline.Route(List.of(), Set.of()));
        replacedInFormatOne(order).ifPresent(point -> returnTo(point, restorer));
        List<Event> steps = route.steps();
        // Going back as a whole over one pass covers the newer steps too, except for new branches.
        int first = IntStream.range(0, steps.size())
                .filter(i -> steps.get(i) instanceof Event.InPlace pass
                        && pass.span().difference().isEmpty())
                .max()
                .orElse(0);
        steps.subList(0, first).stream()
                .filter(step -> step instanceof Event.Delivered delivered
                        && delivered.update().files().isEmpty())
                .forEach(step -> takeBack(step, restorer));
        steps.subList(first, steps.size()).forEach(step -> takeBack(step, restorer));
        RestorePlan plan = restorer.plan(order.force());
        requireAllowed(plan, order.force());
        // Where a branch has to stay, the same undo can be tried again later.
        return new Planned(plan, plan.findings().laterHistory().isEmpty() ? route.undone() : timeline.undone());
    }

    /** Absent if there is nothing to change. */
    Optional<Event.Undid> save(Planned planned, int number, Instant at) {
        if (planned.plan().changesNothing()) {
            return Optional.empty();
        }
        Event.Undid undo =
                new Event.Undid(number, at, planned.plan().save(timeline.folderOf(number)), planned.undone(), false);
        timeline.record(undo);
        return Optional.of(undo);
    }

    Undone carryOut(Planned planned, Optional<Event.Undid> saved, List<Message> otherWarnings) {
        RestorePlan plan = planned.plan();
        saved.ifPresent(undo -> {
            plan.apply().forEach(path -> warnings.add(Message.of("undo.renamed", path)));
            timeline.record(undo.asFinished());
            formatOne.ifPresent(old -> old.noteUndo(undo.at()));
        });
        Restoration done = saved.map(Event.Undid::restoration).orElse(new Restoration(List.of(), List.of()));
        boolean isRepository = timeline.project().isRepository();
        return new Undone(
                timeline.project(),
                isRepository ? project.git().branch(project.root()) : Optional.empty(),
                isRepository ? project.git().commit(project.root(), "HEAD") : Optional.empty(),
                saved.map(Event.Undid::number),
                !timeline.isEmpty(),
                Undone.filesOf(plan.files()),
                done.branches(),
                done.deletedBranches(),
                done.tags(),
                done.stashes(),
                Stream.of(warnings, plan.findings().left(), otherWarnings)
                        .flatMap(List::stream)
                        .map(warning -> warning.in(language))
                        .toList());
    }

    private Optional<Timeline.Route> route(Undo.Order order) {
        if (order.restore().isPresent()) {
            return timeline.beforeUndo(order.restore().get());
        }
        return order.before().isPresent() ? timeline.before(order.before().get()) : Optional.of(timeline.toStart());
    }

    private Optional<FormatOneUndo.Point> replacedInFormatOne(Undo.Order order) {
        // The key of number 0 holds something else.
        return order.restore()
                .filter(number -> number > 0)
                .flatMap(number -> formatOne.flatMap(old -> old.replacedBy(number)));
    }

    private void takeBack(Event step, Restorer restorer) {
        if (step instanceof Event.Delivered delivered) {
            restorer.takeBack(delivered.update());
        } else if (step instanceof Event.Undid undo) {
            restorer.takeBack(undo.restoration());
        } else if (step instanceof Event.InPlace pass) {
            formatOne
                    .flatMap(old -> old.before(pass))
                    .ifPresentOrElse(point -> returnTo(point, restorer), () -> takeBack(pass.span(), restorer));
        }
    }

    private void takeBack(TaskCheckpoints.Span span, Restorer restorer) {
        Checkpoint checkpoint = span.checkpoint();
        Optional<Difference> difference = span.difference();
        if (difference.isEmpty()) {
            doubts.add(Message.of("undo.endNotSeen"));
            restorer.returnTo(checkpoint);
            return;
        }
        if (span.wasDisturbed()) {
            doubts.add(Message.of("undo.changedDuringTask"));
        } else if (span.wasResumed() && difference.get().reachesBeyondCheckout(checkpoint)) {
            doubts.add(Message.of("undo.unwatched"));
        }
        restorer.takeBack(checkpoint, difference.get());
    }

    private void returnTo(FormatOneUndo.Point point, Restorer restorer) {
        FormatOneUndo old = formatOne.orElseThrow();
        old.laterEdits(point).ifPresent(doubts::add);
        restorer.returnTo(old.checkpointOf(point));
        if (!point.checkpoint().leftOut().isEmpty()) {
            warnings.add(Message.of("undo.notSaved", list(point.checkpoint().leftOut().stream())));
        }
    }

    private void requireAllowed(RestorePlan plan, boolean force) {
        String name = timeline.project().name();
        List<Message> reasons = new ArrayList<>();
        plan.findings().refusals().forEach(why -> reasons.add(Message.of("undo.obstacle", name, why)));
        if (reasons.isEmpty() && !force) {
            List<RepoPath> conflicts = plan.files().conflicts();
            String files = list(Stream.concat(
                    plan.files().files().stream().map(CheckoutUpdate.FileUpdate::path), conflicts.stream()));
            plan.findings()
                    .laterHistory()
                    .forEach(how -> reasons.add(
                            files.isEmpty()
                                    ? Message.of("undo.movedOn", name, how)
                                    : Message.of("undo.movedOnWithFiles", name, how, files)));
            if (!conflicts.isEmpty()) {
                reasons.add(
                        Message.of("undo.needsForce", name, Message.of("undo.laterEdits", list(conflicts.stream()))));
            }
            if (!plan.changesNothing()) {
                doubts.forEach(why -> reasons.add(Message.of("undo.needsForce", name, why)));
            }
        }
        reasons.stream()
                .reduce((one, other) -> Message.of("undo.twoReasons", one, other))
                .ifPresent(why -> {
                    throw Undo.refusal(why);
                });
    }

    private static String list(Stream<RepoPath> paths) {
        return Lines.shorten(
                paths.distinct()
                        .sorted()
                        .map(path -> Lines.oneLine(path.toString()))
                        .collect(Collectors.joining(", ")),
                LIST_CHARS);
    }
}
