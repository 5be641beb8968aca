package pct.e2e.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import pct.e2e.rig.Call;

/** What one whole process took. */
record Cost(double millis, double megabytes) {
    private static final int WARM_UP = 6;

    /** The call must succeed. */
    static Cost of(Call call) {
        long start = System.nanoTime();
        Call.Running running = call.start();
        CompletableFuture<Long> end = running.process().onExit().thenApply(process -> System.nanoTime());

        double kilobytes = Double.NaN;
        while (!end.isDone()) {
            kilobytes = peakKilobytes(running.process().pid()).orElse(kilobytes);
            LockSupport.parkNanos(20_000_000);
        }
        running.finish().exits(0);
        return new Cost((end.join() - start) / 1e6, kilobytes / 1024);
    }

    /** The median milliseconds of each call, all of which are made in turn in each round. */
    static ToDoubleFunction<String> inTurn(Map<String, Call> calls, int rounds) {
        // The start-up cache learns from the first calls, and is then made in the background.
        for (int round = 0; round < WARM_UP; round++) {
            calls.values().forEach(call -> call.run().exits(0));
            LockSupport.parkNanos(Duration.ofSeconds(2).toNanos());
        }
        Map<String, List<Cost>> costs = new HashMap<>();
        for (int round = 0; round < rounds; round++) {
            calls.forEach((name, call) ->
                    costs.computeIfAbsent(name, key -> new ArrayList<>()).add(of(call)));
        }
        return name -> median(costs.get(name), Cost::millis);
    }

    static double median(List<Cost> costs, Function<Cost, Double> part) {
        return Benchmark.median(costs.stream().map(part).toList());
    }

    /** Absent where there is no /proc, and once the process has ended. */
    static Optional<Double> peakKilobytes(long pid) {
        try {
            return Files.readString(Path.of("/proc/" + pid + "/status"))
                    .lines()
                    .filter(line -> line.startsWith("VmHWM"))
                    .findFirst()
                    .map(line -> Double.parseDouble(line.replaceAll("\\D", "")));
        } catch (IOException e) {
            return Optional.empty();
        }
    }
}
