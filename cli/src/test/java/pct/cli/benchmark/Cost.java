package pct.cli.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import pct.cli.rig.Call;

/** What one whole process took. */
record Cost(double millis, double megabytes) {
    /** The call must succeed. */
    static Cost of(Call call) {
        long start = System.nanoTime();
        Call.Running running = call.start();
        CompletableFuture<Long> end = running.process().onExit().thenApply(process -> System.nanoTime());
        Path status = Path.of("/proc/" + running.process().pid() + "/status");
        double kilobytes = Double.NaN;
        while (!end.isDone()) {
            kilobytes = peakKilobytes(status).orElse(kilobytes);
            LockSupport.parkNanos(20_000_000);
        }
        running.finish().exits(0);
        return new Cost((end.join() - start) / 1e6, kilobytes / 1024);
    }

    static double median(List<Cost> costs, Function<Cost, Double> part) {
        return Benchmark.median(costs.stream().map(part).toList());
    }

    /** Absent where there is no /proc, and once the process has ended. */
    private static Optional<Double> peakKilobytes(Path status) {
        try {
            return Files.readString(status)
                    .lines()
                    .filter(line -> line.startsWith("VmHWM"))
                    .findFirst()
                    .map(line -> Double.parseDouble(line.replaceAll("\\D", "")));
        } catch (IOException e) {
            return Optional.empty();
        }
    }
}
