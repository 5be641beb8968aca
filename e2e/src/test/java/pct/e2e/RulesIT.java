package pct.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import pct.e2e.rig.BlackBox;
import pct.e2e.rig.Repo;
import pct.e2e.rig.Result;
import pct.e2e.rig.Sandbox;
import pct.system.state.Json;

/** The router's own commands: the stream, and showing and testing rules. */
class RulesIT extends BlackBox {
    private static final String LABELS = """
{"message": "给商城项目修复登录", "decision": "run", "tasks": [{"project": "商城", "valid": true, "must": ["修复登录"], "mustNot": []}]}

{"message": "zap the flux", "decision": "run", "tasks": [{"project": "home-repo", "valid": true}]}
""";

    @Test
    void theStreamAnswersEveryLineEvenABadOne() {
        Repo api = box.repo("api");
        box.repo("web");
        String lines = """
{"message": "web: fix the login"}
not json
{"message": "%s"}
{"message": "fix the login", "autoCodeRouting": false}
{"message": "fix the login", "conversation": "c"}
{"message": "fix the login", "conversation": "c", "defaultProject": "web"}
{"message": "fix the login"}""".formatted("x".repeat(1_100_000));

        List<JsonNode> plans = box.pct("route", "--parse-only", "--stream")
                .in(api)
                .reading(lines)
                .run()
                .exits(0)
                .out()
                .lines()
                .map(Json::parse)
                .toList();

        assertThat(plans)
                .extracting(plan -> plan.get("decision").asText() + " "
                        + plan.at("/tasks/0/project").asText())
                .containsExactly("run web", "refused ", "refused ", "disabled ", "refused ", "run web", "run api");
        assertThat(plans.get(2).get("error").asText()).contains("1 MB");
    }

    @Test
    void theStreamAnswersBeforeItsInputEndsAndSeesNewProjectsAndRules() {
        String script = """
                mkfifo in out; "$0" route --parse-only --stream <in >out & exec 3>in 4<out
                ask() { echo '{"message": "codex shop: zap it"}' >&3; read -r -t 100 -u 4 plan; echo "$plan"; }
                ask; git init -q shop; ask
                mkdir -p ~/.config/pct; echo 'bypass: [{id: mine, words: [zap]}]' > ~/.config/pct/rules.yaml; ask
                """;

        Result result = box.program(
                        Sandbox.installed("bash"),
                        "-c",
                        script,
                        Sandbox.CHECKOUT.resolve("bin/pct").toString())
                .run()
                .exits(0);

        assertThat(result.out().lines().map(Json::parse))
                .extracting(plan -> plan.path("decision").asText() + " "
                        + plan.at("/tasks/0/valid").asBoolean())
                .containsExactly("refused false", "run true", "bypass false");
    }

    @Test
    void aUsersRuleChangesTheScoreAndIsShownAsItFires() throws IOException {
        Files.writeString(box.work.resolve("labels.jsonl"), LABELS.replace("\n", "\r\n"), StandardCharsets.UTF_16);
        assertThat(box.pct("rules", "test", "labels.jsonl").run().exits(8).out())
                .startsWith("missed: zap the flux\n")
                .endsWith("of 2: 1 right, 1 missed\n");

        Sandbox.write(
                box.home.resolve(".config/pct/rules.yaml"),
                "disable: [verb.code-zh]\ncodeVerbs: [{id: mine, words: [zap]}]\n");

        assertThat(box.pct("rules", "test", "--json", "labels.jsonl")
                        .run()
                        .exits(0)
                        .text("right"))
                .isEqualTo("2");
        assertThat(box.pct("rules", "show", "codeVerbs").run().exits(0).out())
                .startsWith("codeVerbs:\n  - id: 'mine'\n    words: ['zap']\n")
                .doesNotContain("verb.code-zh");
        assertThat(box.pct("route", "--parse-only", "zap the flux")
                        .in(box.repo("api"))
                        .run()
                        .exits(0)
                        .err())
                .contains("mine");
    }

    @Test
    void aBadLabelOrPatternIsNamedByFileAndPlace() {
        Sandbox.write(box.work.resolve("labels.jsonl"), LABELS + "{\"message\": \"x\"}\n");
        assertThat(box.pct("rules", "test", "labels.jsonl").run().exits(1).err())
                .contains("labels.jsonl, line 4", "`decision`");

        Sandbox.write(box.home.resolve(".config/pct/rules.yaml"), "verbs: [{id: mine, pattern: '(x'}]\n");

        assertThat(box.pct("rules", "show").run().exits(1).err()).contains("rules.yaml, line 1", "`mine`");
    }
}
