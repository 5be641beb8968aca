package pct.e2e.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pct.e2e.rig.Sandbox;
import pct.router.Gate;
import pct.router.Router;
import pct.router.score.ImaginedProjects;
import pct.rules.Rules;
import pct.rules.config.Environment;

/** The router in a warm JVM: a usual message, long ones, and many projects. */
final class RouterCost {
    private static final List<String> USUAL = List.of(
            "给 api 项目修复测试；给 web 项目增加搜索并提交",
            "in api, fix the failing migration test, commit and push",
            "中午吃啥好呢",
            "能不能帮我在 web 里加个深色模式？");
    private static final int MEGABYTE = 1_000_000;

    private RouterCost() {}

    static void print(Sandbox box) {
        Rules rules = Rules.load(new Environment(Map.of("HOME", box.home.toString()), box.work, "022"));
        Router few = router(rules, 10);
        Router many = router(rules, 1_000);
        millis(few, USUAL, 2_000);
        double usual = millis(few, USUAL, 1_000);
        Benchmark.print("route, a usual message: milliseconds", usual, "under 1");
        Benchmark.print("route, 1,000 projects / 10", millis(many, USUAL, 1_000) / usual, "about 1");
        new TreeMap<>(Map.of(
                        "unclosed quotes",
                        "fix “a 「b ",
                        "unclosed brackets",
                        "fix (a [b {",
                        "sentences",
                        "then fix the cache in the login form, 再修复首页。"))
                .forEach((name, part) -> Benchmark.print(
                        "route, 1 MB / 100 KB of " + name,
                        millis(few, filled(part, MEGABYTE), 3) / millis(few, filled(part, MEGABYTE / 10), 5),
                        "about 10"));
    }

    private static Router router(Rules rules, int projects) {
        return new Router(
                rules,
                new ImaginedProjects(
                        "home",
                        Stream.concat(
                                        Stream.of("api", "web"),
                                        IntStream.range(3, projects).mapToObj(n -> "service-" + n))
                                .toList()));
    }

    private static List<String> filled(String part, int bytes) {
        return List.of(part.repeat(bytes / part.getBytes(UTF_8).length));
    }

    private static double millis(Router router, List<String> messages, int rounds) {
        return Benchmark.median(IntStream.range(0, rounds)
                .mapToObj(round -> {
                    long start = System.nanoTime();
                    messages.forEach(message -> router.route(message, Gate.PARSE_ONLY, Optional.empty()));
                    return (System.nanoTime() - start) / 1e6 / messages.size();
                })
                .toList());
    }
}
