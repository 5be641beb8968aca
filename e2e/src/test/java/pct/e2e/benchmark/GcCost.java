package pct.e2e.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.IntStream;
import pct.e2e.rig.Sandbox;
import pct.system.state.PrivateFiles;
import pct.workspace.git.LocalFiles;

/** {@code gc} of many old runs, against {@code rm -rf} of the same files. */
final class GcCost {
    private static final int RUNS = 10_000;

    private GcCost() {}

    static void print(Sandbox box) {
        box.repo("api").commit("Makefile", "test:\n\ttrue\n");
        box.agent("echo x >> work");
        Path runs = box.state().resolve("runs");
        Path sample = box.folder("sample").resolve("run");
        LocalFiles.move(
                runs.resolve(
                        box.pct("run", "--json", "api: add work").run().exits(0).text("runId")),
                sample);

        fill(box, sample, runs);
        double gc = Cost.of(box.pct("gc", "--days", "0")).millis();
        assertThat(PrivateFiles.list(runs)).isEmpty();
        fill(box, sample, runs);
        double rm = Cost.of(box.program(Sandbox.installed("rm"), "-rf", runs.toString()))
                .millis();

        Benchmark.print("gc of 10,000 runs: seconds", gc / 1000, "at most 11.7");
        Benchmark.print("gc of 10,000 runs / rm -rf of them", gc / rm, "none");
    }

    private static void fill(Sandbox box, Path sample, Path runs) {
        IntStream.range(0, RUNS)
                .parallel()
                .forEach(n -> PrivateFiles.copy(sample, runs.resolve("20250101-000000-%06x".formatted(n))));
        box.program(Sandbox.installed("sync")).run().exits(0);
    }
}
