package pct.executor.check;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import pct.executor.report.Activity;
import pct.executor.step.Assignment;
import pct.executor.step.Services;
import pct.executor.step.TaskContext;
import pct.executor.step.WorkFolder;
import pct.workspace.copy.Baseline;
import pct.workspace.copy.PrivateCopy;
import pct.workspace.copy.Slot;
import pct.workspace.project.Workspace;

/**
 * A second workspace, for a check whose files are not the task's. It has the checkout's packages and build output, so
 * nothing that the agent has built there counts as having been there before.
 */
public record SideCopy(Assignment assignment, TaskContext context) {
    private static final String SLOT = "side-slot";

    private record Filled(Path slot, boolean hasPython, List<Path> readable) {}

    /** Makes it like the checkout, and then lets {@code change} write in it. */
    public WorkFolder open(String step, BiConsumer<PrivateCopy, Baseline> change) {
        Services services = context.services();
        Filled filled = context.journal().step(step + "/side", Filled.class, () -> {
            context.showProgress(Activity.Stage.CHECK, assignment.language().say("progress.sideCopy"));
            Slot slot = services.pool().lease(assignment.project(), owner(), Optional.empty());
            context.journal().putLasting(SLOT, slot.folder());
            PrivateCopy copy = copyIn(slot);
            Baseline baseline = copy.prepare(Optional.empty());
            change.accept(copy, baseline);
            return new Filled(slot.folder(), baseline.python(), copy.supportingFolders());
        });
        PrivateCopy copy = copyIn(new Slot(filled.slot()));
        return new WorkFolder(
                new Workspace(assignment.project(), copy.folder()),
                copy.environment(services.environment(), filled.hasPython()),
                filled.readable());
    }

    /** Makes it like the checkout without its uncommitted work. */
    WorkFolder openAtHead(String step) {
        return open(step, (copy, checkout) -> {
            copy.write(
                    copy.filesOf(checkout.head(), checkout),
                    checkout.usersWork().paths());
            copy.checkOut(checkout.head(), checkout.branch(), checkout.refs());
        });
    }

    /** Lets other tasks have it. */
    public void close() {
        context.journal()
                .findLasting(SLOT, Path.class)
                .ifPresent(slot -> context.services().pool().release(new Slot(slot), owner()));
    }

    private Path owner() {
        return context.journal().folder().resolve("side");
    }

    private PrivateCopy copyIn(Slot slot) {
        return new PrivateCopy(
                context.services().git(),
                assignment.project(),
                context.services().pool(),
                slot);
    }
}
