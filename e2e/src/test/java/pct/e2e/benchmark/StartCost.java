package pct.e2e.benchmark;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pct.e2e.rig.Call;
import pct.e2e.rig.Clrun;
import pct.e2e.rig.Repo;
import pct.e2e.rig.Sandbox;
import pct.system.state.PrivateFiles;

/** Short commands of the package, as whole processes, against a Java program that does nothing. */
final class StartCost {
    private static final int ROUNDS = 21;

    private StartCost() {}

    static void print(Sandbox box) {
        List<Repo> repos = Stream.of("api", "web", "商城").map(box::repo).toList();
        Repo repo = repos.get(0);
        box.pct("send", "--timeout", "60", "seq 9; echo 'error: one'")
                .in(repo)
                .run()
                .exits(0);
        String terminal = Clrun.run(box, repo, "seq 10").id();
        List<String> tasks = List.of("给 api 项目修复测试", "给 web 项目增加搜索并提交", "给商城项目重构登录模块");
        String hundred = IntStream.range(0, 100)
                .mapToObj(n -> tasks.get(n % tasks.size()))
                .collect(joining("；"));

        box.program(
                        Sandbox.installed("bash"),
                        "-c",
                        "tar -xzf \"$0\"/cli/target/pct-*.tar.gz",
                        Sandbox.CHECKOUT.toString())
                .in(box.folder("package"))
                .run()
                .exits(0);
        Path pct = PrivateFiles.list(box.folder("package")).get(0).resolve("bin/pct");
        Map<String, Call> calls = new LinkedHashMap<>();
        calls.put("from a clone", box.pct("status", "--json").in(repo));
        calls.put("empty", emptyProgram(box));
        calls.put("status --json", box.program(pct, "status", "--json").in(repo));
        calls.put("summary --json", box.program(pct, "summary", "--json").in(repo));
        calls.put("term tail", box.program(pct, "term", "tail", terminal).in(repo));
        calls.put("3", box.program(pct, "route", "--parse-only", "--json", String.join("；", tasks)));
        calls.put("100", box.program(pct, "route", "--parse-only", "--json", hundred));
        assertThat(calls.get("100").run().each("valid")).hasSize(100).containsOnly("true");
        ToDoubleFunction<String> millis = Cost.inTurn(calls, ROUNDS);

        Benchmark.print("an empty Java program: milliseconds", millis.applyAsDouble("empty"), "none");
        for (String name : List.of("status --json", "summary --json", "term tail")) {
            Benchmark.print(
                    name + " / an empty Java program",
                    millis.applyAsDouble(name) / millis.applyAsDouble("empty"),
                    "at most 5");
        }
        Benchmark.print(
                "status --json from a clone / an empty Java program",
                millis.applyAsDouble("from a clone") / millis.applyAsDouble("empty"),
                "at most 5");
        Benchmark.print(
                "route --parse-only --json, 3 tasks / an empty Java program",
                millis.applyAsDouble("3") / millis.applyAsDouble("empty"),
                "at most 8");
        Benchmark.print(
                "route --parse-only --json, 100 tasks / 3",
                millis.applyAsDouble("100") / millis.applyAsDouble("3"),
                "at most 1.3");
    }

    /** It is run with the JVM's default settings. */
    private static Call emptyProgram(Sandbox box) {
        Path tools = Path.of(System.getProperty("java.home"), "bin");
        Path source = Sandbox.write(
                box.folder("empty").resolve("Empty.java"), "class Empty { public static void main(String[] args) {} }");
        box.program(tools.resolve("javac"), source.toString()).run().exits(0);
        return box.program(tools.resolve("java"), "-cp", source.getParent().toString(), "Empty");
    }
}
