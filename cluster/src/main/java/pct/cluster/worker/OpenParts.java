package pct.cluster.worker;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import pct.cluster.flow.Lease;
import pct.cluster.flow.TaskHome;
import pct.cluster.link.OrderState;
import pct.system.state.PrivateFiles;
import pct.system.waiting.Cancellation;

/** The parts that this worker has begun and not reported. It stops those whose task has gone to another worker. */
final class OpenParts {
    private final Machine machine;
    private final Path folder;
    private final Map<String, Part> known = new HashMap<>();

    OpenParts(Machine machine, Path folder) {
        this.machine = machine;
        this.folder = PrivateFiles.folder(folder);
    }

    boolean isEmpty() {
        return PrivateFiles.list(folder).isEmpty();
    }

    boolean isOpen(String id) {
        return Files.exists(folder.resolve(id));
    }

    synchronized Part hold(TaskHome home, Lease lease) {
        PrivateFiles.write(folder.resolve(home.part()), lease.order().workflowId());
        Part part = known.computeIfAbsent(home.part(), id -> new Part(machine, home));
        part.hold(lease);
        return part;
    }

    /** Forgets a part, unless another lease has taken it up. */
    synchronized void close(Part part) {
        if (!part.isHeld() && !part.isAtWork()) {
            known.remove(part.home().part());
            PrivateFiles.delete(folder.resolve(part.home().part()));
        }
    }

    /** An agent that a restart or an outage has left behind would otherwise work on for nothing. */
    void stopAbandoned() {
        for (Path file : PrivateFiles.list(folder)) {
            String id = String.valueOf(file.getFileName());
            Part part = partOf(id);
            if (!part.isHeld()
                    && PrivateFiles.read(file)
                            .filter(workflow -> hasMovedOn(workflow, id))
                            .isPresent()) {
                stop(part);
            }
        }
    }

    private synchronized Part partOf(String id) {
        return known.computeIfAbsent(id, any -> new Part(machine, new TaskHome(machine.id(), machine.host(), id)));
    }

    private boolean hasMovedOn(String workflow, String id) {
        OrderState state = machine.connection().stateOf(workflow);
        return state instanceof OrderState.AtWork atWork
                ? !atWork.progress().home().part().equals(id)
                : state instanceof OrderState.Ended || state instanceof OrderState.Gone;
    }

    private synchronized void stop(Part part) {
        if (part.isHeld()) {
            return;
        }
        machine.say("cluster.abandoned", part.home().part());
        part.cancel();
        Cancellation cancelled = new Cancellation();
        cancelled.request();
        PrivateFiles.delete(folder.resolve(part.home().part()));
        CompletableFuture<?> unused = part.then(cancellation -> PartRun.windUp(machine, part, cancellation), cancelled)
                .whenComplete((result, problem) -> close(part));
    }
}
