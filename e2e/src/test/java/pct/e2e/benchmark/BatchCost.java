package pct.e2e.benchmark;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pct.e2e.rig.Call;
import pct.e2e.rig.Sandbox;

/** {@code batch} with several jobs, with many projects, and with a long file. */
final class BatchCost {
    private BatchCost() {}

    static void print(Sandbox box) {
        box.agent("echo x >> work");
        // The start-up cache learns from the first calls.
        IntStream.range(0, 5).forEach(n -> Cost.of(batch(box, "warm" + n, 3, 2)));
        box.agent("sleep 2; date +%N >> work");
        Cost serial = Cost.of(batch(box, "slow", 16, 1));
        Cost parallel = Cost.of(batch(box, "wide", 16, 8));
        Benchmark.print(
                "batch, 16 projects and an agent of 2 s: serial / --jobs 8",
                serial.millis() / parallel.millis(),
                "at least 5");

        fourBranches(box);

        box.agent("echo x >> work");
        Cost few = Cost.of(batch(box, "few", 20, 1));
        Cost many = Cost.of(batch(box, "many", 200, 1));
        Benchmark.print("batch, time for each project: of 200 / of 20", many.millis() / 10 / few.millis(), "at most 1");
        Benchmark.print("batch, 200 projects: peak megabytes", many.megabytes(), "under 256");

        Map.of("txt", "many-%d: 修复第 %d 个测试并提交\n", "yaml", "- {project: many-%d, instruction: fix test %d and commit}\n")
                .forEach((form, line) -> Benchmark.print(
                        "batch --dry-run, 10,000 tasks / 1,000, " + form,
                        planning(box, form, line, 10_000) / planning(box, form, line, 1_000),
                        "at most 12"));
    }

    private static void fourBranches(Sandbox box) {
        box.agent("sleep 4; date +%N >> work");
        Stream<Cost> costs = IntStream.range(0, 3).mapToObj(round -> {
            box.repo("forked" + round).commit("Makefile", "test:\n\ttrue\n");
            return Cost.of(box.pct("batch", "--jobs", "4", "-")
                    .reading(IntStream.range(0, 4)
                            .mapToObj(n -> "forked%d: add a search box on a new branch feat/%d\n".formatted(round, n))
                            .collect(joining())));
        });
        Benchmark.print(
                "batch, 4 branches of one repository and an agent of 4 s: 16 s / --jobs 4",
                16_000 / Cost.median(costs.toList(), Cost::millis),
                "at least 2.5");
    }

    private static Call batch(Sandbox box, String family, int projects, int jobs) {
        IntStream.range(0, projects).forEach(n -> box.repo(family + "-" + n));
        return box.pct("batch", "--jobs", Integer.toString(jobs), "--format", "yaml", "-")
                .reading("- {projects: '" + family + "-*', instruction: add work}");
    }

    private static double planning(Sandbox box, String form, String line, int tasks) {
        Path file = Sandbox.write(
                box.work.resolve("long." + form),
                IntStream.range(0, tasks)
                        .mapToObj(n -> line.formatted(n % 200, n))
                        .collect(joining()));
        return Cost.median(
                Stream.generate(() -> Cost.of(box.pct("batch", "--dry-run", file.toString())))
                        .limit(3)
                        .toList(),
                Cost::millis);
    }
}
