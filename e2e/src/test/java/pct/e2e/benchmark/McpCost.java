package pct.e2e.benchmark;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import pct.e2e.rig.McpClient;
import pct.e2e.rig.Repo;
import pct.e2e.rig.Sandbox;

/** Warm calls of {@code pct mcp}, against the same commands as processes. */
final class McpCost {
    private static final int WARM_UP = 30;
    private static final int ROUNDS = 41;

    private McpCost() {}

    static void print(Sandbox box) {
        Repo api = box.repo("api");
        box.agent("seq 200; echo a > a.txt");
        box.pct("run", "--check", "test -e a.txt", "api: add a").run().exits(0);
        ToDoubleFunction<String> process = Cost.inTurn(
                Map.of("summary", box.pct("summary", "--json").in(api), "show", box.pct("show", "last", "--json")),
                ROUNDS);
        try (McpClient client = new McpClient(box)) {
            Map.of("summary", "{'project': 'api'}", "show", "{'runId': 'last'}").forEach((tool, arguments) -> {
                List<Double> millis = new ArrayList<>();
                for (int round = 0; round < WARM_UP + ROUNDS; round++) {
                    long start = System.nanoTime();
                    client.call(tool, arguments);
                    millis.add((System.nanoTime() - start) / 1e6);
                }
                double warm = Benchmark.median(millis.subList(WARM_UP, millis.size()));
                Benchmark.print("MCP " + tool + ", warm: milliseconds", warm, "at most 40");
                Benchmark.print("MCP " + tool + ", warm / the command", warm / process.applyAsDouble(tool), "none");
            });
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
