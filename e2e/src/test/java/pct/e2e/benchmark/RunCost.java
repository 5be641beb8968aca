package pct.e2e.benchmark;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pct.e2e.rig.Call;
import pct.e2e.rig.Clrun;
import pct.e2e.rig.GiteaServer;
import pct.e2e.rig.Repo;
import pct.e2e.rig.Sandbox;

/** What pct adds to an agent's work, and what it uses while it waits. It needs /proc and GNU date. */
final class RunCost {
    private static final int ROUNDS = 9;
    private static final int FURTHER_TASKS = 10;
    private static final Duration WATCHED = Duration.ofSeconds(20);
    private static final double TICKS_PER_SECOND = 100;

    private RunCost() {}

    static void print(Sandbox box) {
        IntStream.rangeClosed(0, FURTHER_TASKS).forEach(n -> box.repo("p" + n));
        greenTask(box);
        furtherTasks(box);
        nextStep(box);
        waitingForAgent(box);
        waitingForCi(box);
    }

    /** The check is detected, and the task is no repair, so nothing but its passing spares a run on the base. */
    private static void greenTask(Sandbox box) {
        Repo green = box.repo("green").commit("Makefile", "test:\n\tsleep 5\n");
        box.agent("echo x >> work; sleep 5");
        Call alone = box.program(Sandbox.installed("bash"), "-c", "scripted; make test")
                .in(green);
        ToDoubleFunction<String> millis =
                Cost.inTurn(Map.of("pct", box.pct("run", "green: add work"), "alone", alone), 3);
        Benchmark.print(
                "run, a green task / its agent and its check, of 5 s each",
                millis.applyAsDouble("pct") / millis.applyAsDouble("alone"),
                "at most 1.15");
        box.pct("kill", "--project", "green").run().exits(0);
    }

    private static void furtherTasks(Sandbox box) {
        box.agent("echo x >> work");
        String all = IntStream.rangeClosed(0, FURTHER_TASKS)
                .mapToObj(n -> "p" + n + ": add work")
                .collect(joining("; "));
        ToDoubleFunction<String> millis =
                Cost.inTurn(Map.of("one", box.pct("run", "p0: add work"), "all", box.pct("run", all)), ROUNDS);
        double further = (millis.applyAsDouble("all") - millis.applyAsDouble("one")) / FURTHER_TASKS;
        Benchmark.print("run, each further task: milliseconds", further, "none");
        Benchmark.print(
                "run, each further task / a whole run of one", further / millis.applyAsDouble("one"), "at most 0.25");
    }

    private static void nextStep(Sandbox box) {
        Path runs = box.state().resolve("runs");
        box.agent("echo x >> work; exec date +%s%N > ~/ended", "sandbox: {write: [~/notes], read: [" + runs + "]}");
        // Only a task that is under way still has its jobs' exit files.
        String check = "date +%s%N > ~/notes/checking; date +%s%N -r " + runs + "/*/1/1-agent/exit > ~/notes/verdict";
        List<Double> gaps = new ArrayList<>();
        List<Double> verdicts = new ArrayList<>();
        for (int round = 0; round < 2 * ROUNDS; round++) {
            box.pct("run", "--check", check, "p0: add work").run().exits(0);
            verdicts.add(
                    (Long.parseLong(box.awaitNote("notes/verdict")) - Long.parseLong(box.awaitNote("ended"))) / 1e6);
            gaps.add((Long.parseLong(box.awaitNote("notes/checking")) - Long.parseLong(box.awaitNote("ended"))) / 1e6);
        }
        Benchmark.print(
                "run, from the agent's exit to the guard's verdict, on which pct goes on: ms",
                Benchmark.median(verdicts),
                "under 50");
        Benchmark.print(
                "run, from the agent's exit to the check's first line: milliseconds",
                Benchmark.median(gaps),
                "under 50");
    }

    private static void waitingForAgent(Sandbox box) {
        IntStream.rangeClosed(1, FURTHER_TASKS)
                .forEach(n -> box.pct("kill", "--project", "p" + n).run().exits(0));
        box.agent("echo > ~/waiting; exec sleep 600");
        Call.Running run = box.pct("run", "p0: add work").start();
        box.awaitNote("waiting");
        watch(box, run, "an agent", WATCHED);
        Clrun.run(box, box.repo("idle"), "true");
        Benchmark.print(
                "idle shells and terminals: JVMs",
                (double) server(box)
                        .descendants()
                        .filter(process -> process.info().command().orElse("").endsWith("/java"))
                        .count(),
                "0");
    }

    /** The pull request's CI stays pending. The forge's own work is not counted. */
    private static void waitingForCi(Sandbox box) {
        try (GiteaServer gitea = new GiteaServer()) {
            box.set("FORGE_LOGIN", gitea.token("dev"));
            box.agent(
                    "echo x >> work", "forges: [{url: '%s', type: gitea, tokenEnv: FORGE_LOGIN}]".formatted(gitea.url));
            GiteaServer.Hosted hosted = gitea.host(box.repo("hosted").commit("Makefile", "test:\n\ttrue\n"), "dev");
            Call.Running run =
                    box.pct("run", "--follow", "hosted: add work and open a PR").start();
            Sandbox.eventually(() -> hosted.ci("pending", ""));
            watch(box, run, "CI", WATCHED.multipliedBy(6));
        }
    }

    /** Measures a run that has begun to wait, and then cancels it. */
    private static void watch(Sandbox box, Call.Running run, String what, Duration time) {
        LockSupport.parkNanos(Duration.ofSeconds(3).toNanos());
        ProcessHandle server = server(box);
        List<ProcessHandle> all = Stream.concat(Stream.of(run.process().toHandle(), server), server.descendants())
                .toList();
        long before = ticks(all);
        LockSupport.parkNanos(time.toNanos());
        Benchmark.print(
                "waiting for " + what + ", pct, tmux and the scripts together: percent of a core",
                (ticks(all) - before) / TICKS_PER_SECOND / time.toSeconds() * 100,
                "under 1");
        Benchmark.print(
                "waiting for " + what + ": the JVM's peak megabytes",
                Cost.peakKilobytes(run.process().pid()).orElseThrow() / 1024,
                "under 128");
        box.pct("cancel", "last").run().exits(0);
        run.finish();
    }

    private static ProcessHandle server(Sandbox box) {
        return ProcessHandle.of(Long.parseLong(
                        box.tmux("display-message", "-p", "#{pid}").out().strip()))
                .orElseThrow();
    }

    /** Their own time, and that of their children that have ended. */
    private static long ticks(List<ProcessHandle> processes) {
        return processes.stream()
                .flatMap(process -> Stream.of(Sandbox.read(Path.of("/proc/" + process.pid() + "/stat"))
                                .replaceFirst(".*\\) ", "")
                                .split(" ", -1))
                        .skip(11)
                        .limit(4))
                .mapToLong(Long::parseLong)
                .sum();
    }
}
