package pct.router;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pct.router.score.ImaginedProjects;
import pct.router.score.Label;
import pct.rules.Rules;
import pct.rules.config.Environment;
import pct.rules.text.TextFile;

/** The default rules, and the projects of the labelled messages. */
final class World {
    static final String CURRENT = "home-repo";
    static final List<String> OTHERS = List.of(
            "api",
            "api-gateway",
            "web",
            "docs",
            "founder-os",
            "next.js",
            "my_app",
            "billing",
            "商城",
            "数据平台",
            "my app",
            "先锋");
    static final Rules RULES = Rules.load(new Environment(Map.of("HOME", "/nowhere"), Path.of("/"), "022"));

    private static final Router ROUTER = new Router(RULES, new ImaginedProjects(CURRENT, OTHERS));

    private World() {}

    static Plan route(String message) {
        return route(message, Gate.ROUTING_ON);
    }

    static Plan route(String message, Gate gate) {
        return ROUTER.route(message, gate, Optional.empty());
    }

    static List<Label> labels(int set) {
        return Label.parse("set " + set, TextFile.lines(Path.of("src/test/resources/messages/set-" + set + ".jsonl")));
    }
}
