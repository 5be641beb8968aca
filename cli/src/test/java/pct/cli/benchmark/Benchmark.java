package pct.cli.benchmark;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import pct.cli.rig.Sandbox;

/** Prints ratios that are measured side by side in one run. {@code tools/benchmark.sh} starts it; it is no test. */
public final class Benchmark {
    private Benchmark() {}

    public static void main(String[] args) throws IOException {
        try (Sandbox box = new Sandbox()) {
            RouterCost.print(box);
            SummaryCost.print(box);
        }
    }

    static void print(String what, double value, String target) {
        System.out.printf(Locale.ROOT, "%-72s %7.2f   (target: %s)%n", what, value, target);
    }

    static double median(List<Double> values) {
        return values.stream().sorted().toList().get(values.size() / 2);
    }
}
