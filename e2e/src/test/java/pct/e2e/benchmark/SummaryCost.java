package pct.e2e.benchmark;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import pct.e2e.rig.Repo;
import pct.e2e.rig.Sandbox;
import pct.system.state.PrivateFiles;

/** {@code summary} on a log of 500 MB against one of ten lines. */
final class SummaryCost {
    private static final int ROUNDS = 11;
    private static final long LARGE_BYTES = 500_000_000;

    private SummaryCost() {}

    static void print(Sandbox box) {
        Repo small = withLog(box, "small", 0);
        Repo large = withLog(box, "large", LARGE_BYTES);
        Repo dearest = withLog(box, "dearest", 1_700_000);
        List<Cost> dearests = new ArrayList<>();
        List<Cost> smalls = new ArrayList<>();
        List<Cost> larges = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            smalls.add(measure(box, small));
            larges.add(measure(box, large));
            dearests.add(measure(box, dearest));
        }
        Benchmark.print(
                "summary, 500 MB log / 10 lines: time",
                Cost.median(larges, Cost::millis) / Cost.median(smalls, Cost::millis),
                "at most 1.5");
        Benchmark.print(
                "summary, 500 MB log / 10 lines: peak memory",
                Cost.median(larges, Cost::megabytes) / Cost.median(smalls, Cost::megabytes),
                "about 1");
        Benchmark.print(
                "summary, 2 MB log, the longest searched whole / 10 lines: time",
                Cost.median(dearests, Cost::millis) / Cost.median(smalls, Cost::millis),
                "none");
    }

    /** The log is grown by hand, because a recorded one stops at its cap. */
    private static Repo withLog(Sandbox box, String name, long bytes) {
        Repo repo = box.repo(name);
        Path log = Path.of(box.pct("send", "--json", "--timeout", "60", "seq 9; echo 'error: one'")
                .in(repo)
                .run()
                .exits(0)
                .text("log"));
        String block = IntStream.range(0, 10_000)
                .mapToObj(n -> "\033[32m[INFO]\033[0m module " + n
                        + (n % 100 == 0 ? " failed to compile" : " compiled in 12 ms") + "\r\n")
                .collect(joining());
        while (log.toFile().length() < bytes) {
            PrivateFiles.append(log, block);
        }
        return repo;
    }

    private static Cost measure(Sandbox box, Repo repo) {
        return Cost.of(box.pct("summary", "--json").in(repo));
    }
}
