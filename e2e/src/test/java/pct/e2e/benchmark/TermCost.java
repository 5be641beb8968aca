package pct.e2e.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import pct.e2e.rig.Call;
import pct.e2e.rig.Clrun;
import pct.e2e.rig.Repo;
import pct.e2e.rig.Sandbox;

/** The calls of {@code term} against its {@code status}, and {@code tail} after much output against little. */
final class TermCost {
    private static final int ROUNDS = 15;

    private TermCost() {}

    static void print(Sandbox box) {
        Repo repo = box.repo("api");
        Repo spare = box.repo("spare");
        String id = Clrun.run(box, repo, "while read -rep '> ' line; do echo got $line; done")
                .id();
        Clrun shell = Clrun.run(box, spare, "seq 10");
        Clrun large = Clrun.run(box, spare, "seq -f '%0100g' 300000");
        large.does("wait", "--quiet", "3s");
        Sandbox.eventually(() -> assertThat(large.file("records/ID/counts")).startsWith("299"));
        Map<String, Call> calls = new LinkedHashMap<>();
        calls.put("status", box.pct("term", "status").in(repo));
        calls.put("run", box.pct("term", "run", "echo hi").in(spare));
        calls.put("input to a program", box.pct("term", "input", id, "hi").in(repo));
        calls.put(
                "input to the shell",
                box.pct("term", "input", shell.id(), "echo hi").in(spare));
        calls.put("key", box.pct("term", "key", id, "enter").in(repo));
        calls.put("small", box.pct("term", "tail", shell.id()).in(spare));
        calls.put("large", box.pct("term", "tail", large.id()).in(spare));
        ToDoubleFunction<String> millis = Cost.inTurn(calls, ROUNDS);
        for (String name : List.of("run", "input to a program", "input to the shell", "key")) {
            Benchmark.print(
                    "term " + name + ": milliseconds more than status",
                    millis.applyAsDouble(name) - millis.applyAsDouble("status"),
                    "at most 100");
        }
        Benchmark.print(
                "term tail, after 30 MB / after 10 lines",
                millis.applyAsDouble("large") / millis.applyAsDouble("small"),
                "about 1");
    }
}
