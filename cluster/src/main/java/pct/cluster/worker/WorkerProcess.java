package pct.cluster.worker;

import io.grpc.StatusRuntimeException;
import io.temporal.worker.Worker;
import io.temporal.worker.WorkerFactory;
import io.temporal.worker.WorkerOptions;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import pct.cluster.flow.Flows;
import pct.cluster.flow.Names;
import pct.cluster.link.TemporalLink;
import pct.executor.Cluster;
import pct.executor.RunService;
import pct.executor.step.WriteGate;
import pct.rules.error.ErrorKind;
import pct.rules.error.PctException;
import pct.system.process.Program;
import pct.system.settings.UserSettings;
import pct.system.state.Ids;
import pct.system.state.Lock;
import pct.system.state.PrivateFiles;
import pct.system.waiting.SystemClock;
import pct.system.waiting.WaitableClock;

/** {@code pct worker}: takes tasks from Temporal's queues until the process ends. */
public final class WorkerProcess {
    private static final Duration PAUSE = Duration.ofSeconds(5);
    private static final int OWN_QUEUE_SLOTS = 500;

    private WorkerProcess() {}

    public static void serve(Cluster.WorkerSettings settings, UserSettings user, Consumer<String> log) {
        user.home().create();
        Path folder = PrivateFiles.folder(user.home().root().resolve("worker"));
        if (Lock.isHeld(folder.resolve("lock"))) {
            throw PctException.of(
                    ErrorKind.REFUSED, "cluster.secondWorker", user.home().root());
        }
        try (Lock onlyWorker = Lock.take(folder.resolve("lock"));
                TemporalLink connection = TemporalLink.ofWorker(
                        settings.server(),
                        user.environment(),
                        new TemporalLink.Seen(idIn(folder), settings.labels()),
                        settings.name())) {
            Machine machine =
                    new Machine(idIn(folder), settings.name(), user, new RunService(user, "pct"), connection, log);
            // Mistakes in the settings show now, and the threads find them read.
            machine.services(WriteGate.LOCAL).confinement().require();
            Program.require("tmux", user.environment());
            connection.requireAnswer();
            List<String> agents = user.config().defaults().agentsOrDefault();
            if (!machine.hasAnyOf(agents)) {
                machine.say("cluster.noAgent", String.join(", ", agents));
            }
            OpenParts parts = new OpenParts(machine, folder.resolve("open"));
            Capacity slots = new Capacity(settings.jobs());
            if (!parts.isEmpty()) {
                slots.rest(Activities.NEXT_LEASE);
            }
            start(machine, settings, new Activities(machine, parts, slots), slots);
            machine.say("cluster.ready", settings.name(), settings.server().address(), settings.jobs());
            watch(machine, parts, slots);
        }
    }

    private static void start(Machine machine, Cluster.WorkerSettings settings, Activities activities, Capacity slots) {
        WorkerFactory factory = WorkerFactory.newInstance(machine.connection().client());
        Flows.addTo(factory);
        factory.newWorker(Names.ownQueue(machine.id()), options(OWN_QUEUE_SLOTS))
                .registerActivitiesImplementations(activities);
        Stream.concat(
                        Stream.of(Optional.<String>empty()),
                        settings.labels().stream().map(Optional::of))
                .forEach(label -> {
                    Worker queue = factory.newWorker(Names.taskQueue(label), options(settings.jobs()));
                    queue.registerActivitiesImplementations(activities);
                    slots.govern(queue);
                });
        factory.start();
        slots.adjust();
    }

    /** Progress and a cancellation travel with the heartbeats. */
    private static WorkerOptions options(int slots) {
        return WorkerOptions.newBuilder()
                .setMaxConcurrentActivityExecutionSize(slots)
                .setMaxConcurrentActivityTaskPollers(1)
                .setMaxHeartbeatThrottleInterval(Duration.ofSeconds(2))
                .build();
    }

    private static void watch(Machine machine, OpenParts parts, Capacity slots) {
        WaitableClock time = new SystemClock();
        boolean wasAnswered = true;
        while (time.awaitTime(time.clock().instant().plus(PAUSE), Thread.currentThread()::isInterrupted)) {
            slots.adjust();
            try {
                machine.connection().workers();
                parts.stopAbandoned();
                if (!wasAnswered) {
                    machine.say("cluster.serverBack");
                }
                wasAnswered = true;
            } catch (StatusRuntimeException problem) {
                if (wasAnswered) {
                    machine.say(
                            "cluster.serverAway",
                            machine.connection().failure(problem).message());
                }
                wasAnswered = false;
            }
        }
    }

    private static String idIn(Path folder) {
        return PrivateFiles.read(folder.resolve("id")).map(String::strip).orElseGet(() -> {
            String id = Ids.random();
            PrivateFiles.write(folder.resolve("id"), id);
            return id;
        });
    }
}
