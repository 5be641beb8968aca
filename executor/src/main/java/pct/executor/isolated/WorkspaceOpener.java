package pct.executor.isolated;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import pct.executor.deliver.Pusher;
import pct.executor.journal.TaskJournal;
import pct.executor.report.Activity;
import pct.executor.report.Placement;
import pct.executor.step.Assignment;
import pct.executor.step.TaskContext;
import pct.router.Plan;
import pct.router.TaskKind;
import pct.rules.error.PctException;
import pct.workspace.change.DiffStat;
import pct.workspace.copy.PrivateCopy;
import pct.workspace.copy.Slot;
import pct.workspace.copy.WorkspacePool;
import pct.workspace.git.Commits;
import pct.workspace.work.TaskWork;

/** Takes the steps that give one pass of a task its workspace. */
record WorkspaceOpener(Assignment assignment, TaskContext context, WorkspacePool pool, Pusher pusher, Plan plan) {
    private static final String UNREAD = "unread";

    private static final String SLOT = "slot";
    private static final String START = "start";

    /** The pass whose latest turn has begun and has not been read, or 0, and the work before that turn. */
    private record Unread(int pass, TaskWork before) {
        static final Unread NONE = new Unread(0, TaskWork.NONE);
    }

    WorkspaceFiles open() {
        TaskJournal journal = context.journal();
        if (journal.placement().isEmpty()) {
            journal.note(Placement.undelivered(Placement.State.EMPTY, DiffStat.NONE));
        }
        saveUnreadWork();
        List<EarlierWork> earlier = EarlierWork.of(assignment, context, plan);
        earlier.stream()
                .filter(work -> assignment.followsUp() && work.belongsTo(journal))
                .forEach(own -> journal.step(
                        WorkspaceFiles.Before.STEP,
                        WorkspaceFiles.Before.class,
                        () -> new WorkspaceFiles.Before(own.saved(), own.placement())));
        Destination destination = journal.step(
                "destination",
                Destination.class,
                () -> new DestinationChooser(assignment, context, pusher).choose(earlier));
        Optional<Path> preferred =
                earlier.stream().map(work -> work.saved().slot()).reduce((first, last) -> last);
        Slot slot = new Slot(
                journal.has(START)
                        ? journal.find(SLOT, Path.class).orElseThrow()
                        : pool.lease(assignment.project(), journal.folder(), preferred)
                                .folder());
        try {
            return fill(slot, destination, earlier);
        } catch (PctException problem) {
            // Once the journal has the start, a resumed run needs this very workspace. The task's end releases it.
            if (!journal.has(START)) {
                pool.release(slot, journal.folder());
            }
            throw problem;
        }
    }

    /** From now on the workspace may hold the only copy of some work, so it and its run are kept. */
    void noteTurnBegun(TaskWork before) {
        TaskJournal journal = context.journal();
        journal.putLasting(UNREAD, new Unread(journal.pass(), before));
        journal.note(journal.placement().orElseThrow().as(Placement.State.HELD));
    }

    void noteTurnRead() {
        context.journal().putLasting(UNREAD, Unread.NONE);
    }

    /** Lets other tasks have the workspace, unless it holds the only copy of a turn's work. */
    static void release(TaskJournal journal, WorkspacePool pool) {
        if (unread(journal).pass() == 0) {
            journal.find(SLOT, Path.class).ifPresent(slot -> pool.release(new Slot(slot), journal.folder()));
        }
    }

    private WorkspaceFiles fill(Slot slot, Destination destination, List<EarlierWork> earlier) {
        TaskJournal journal = context.journal();
        PrivateCopy copy = copyIn(slot);
        WorkspaceStart start = journal.step(START, WorkspaceStart.class, () -> {
            context.showProgress(Activity.Stage.START, assignment.language().say("progress.workspace"));
            journal.put(SLOT, slot.folder());
            return new WorkspacePreparer(
                            assignment, journal, copy, context.services().git())
                    .prepare(destination, earlier);
        });
        WorkspaceFiles files = new WorkspaceFiles(assignment, context, copy, start, start.seed());
        files.update(journal.step("seed", WorkspaceFiles.Result.class, () -> takeOver(files, earlier)));
        return files;
    }

    /** Saves the work that the pass starts with, and takes it over from the task that held it. */
    private WorkspaceFiles.Result takeOver(WorkspaceFiles files, List<EarlierWork> earlier) {
        TaskJournal journal = context.journal();
        if (files.destination().is(Destination.Kind.PUSH_ONLY)) {
            EarlierWork own = earlier.get(0);
            Placement old = own.placement();
            journal.note(new Placement(
                    old.state(),
                    old.branch(),
                    own.commitsUpTo(
                            files.destination().start().orElseThrow(),
                            new Commits(
                                    context.services().git(),
                                    assignment.project().root())),
                    old.size()));
            return files.result();
        }

        WorkspaceFiles.Result result = files.save(files.work());
        if (assignment.kind() == TaskKind.CHANGE
                || (assignment.kind() == TaskKind.OPEN && !files.work().isEmpty())) {
            earlier.stream()
                    .filter(work -> work.isHeld()
                            && !work.belongsTo(journal)
                            && files.start().conflicts().isEmpty())
                    .forEach(work -> work.handOver(context));
            new LastChange(journal.runId(), journal.number()).saveFor(assignment.project());
        }
        return result;
    }

    /** An earlier pass may have ended between a turn and the reading of it, for want of disk space, say. */
    private void saveUnreadWork() {
        TaskJournal journal = context.journal();
        int pass = unread(journal).pass();
        if (pass == 0 || pass == journal.pass()) {
            return;
        }
        Slot slot = new Slot(journal.inPass(pass, SLOT, Path.class).orElseThrow());
        if (slot.isHeldBy(journal.folder())) {
            new WorkspaceFiles(
                            assignment,
                            context,
                            copyIn(slot),
                            journal.inPass(pass, START, WorkspaceStart.class).orElseThrow(),
                            unread(journal).before())
                    .endTurn();
        }
        noteTurnRead();
    }

    private static Unread unread(TaskJournal journal) {
        return journal.findLasting(UNREAD, Unread.class).orElse(Unread.NONE);
    }

    private PrivateCopy copyIn(Slot slot) {
        return new PrivateCopy(context.services().git(), assignment.project(), pool, slot);
    }
}
