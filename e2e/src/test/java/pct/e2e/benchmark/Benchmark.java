package pct.e2e.benchmark;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import pct.e2e.rig.Sandbox;

/** Prints ratios that are measured side by side in one run. {@code tools/benchmark.sh} starts it; it is no test. */
public final class Benchmark {
    private Benchmark() {}

    /** The arguments choose among the parts; with none, all are measured. */
    public static void main(String[] args) {
        Map<String, Consumer<Sandbox>> parts = new TreeMap<>();
        parts.put("batch", BatchCost::print);
        parts.put("cluster", ClusterCost::print);
        parts.put("gc", GcCost::print);
        parts.put("mcp", McpCost::print);
        parts.put("router", RouterCost::print);
        parts.put("run", RunCost::print);
        parts.put("serve", ServeCost::print);
        parts.put("start", StartCost::print);
        parts.put("summary", SummaryCost::print);
        parts.put("term", TermCost::print);
        parts.put("workspace", WorkspaceCost::print);

        parts.forEach((name, part) -> {
            if (args.length == 0 || List.of(args).contains(name)) {
                try (Sandbox box = new Sandbox()) {
                    part.accept(box);
                }
            }
        });
    }

    static void print(String what, double value, String target) {
        System.out.printf(Locale.ROOT, "%-72s %7.2f   (target: %s)%n", what, value, target);
    }

    static double median(List<Double> values) {
        return values.stream().sorted().toList().get(values.size() / 2);
    }
}
