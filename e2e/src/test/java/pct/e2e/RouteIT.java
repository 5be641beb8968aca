package pct.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pct.e2e.rig.BlackBox;
import pct.e2e.rig.Repo;
import pct.e2e.rig.Result;
import pct.e2e.rig.Sandbox;
import pct.rules.config.RoutingToggle;
import pct.system.state.Json;

/** The gates of {@code route}. */
class RouteIT extends BlackBox {
    private Repo api;

    @BeforeEach
    void project() {
        api = box.repo("api");
        box.agent("cat >> MARK");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            false | 修复登录                     | 2 | disabled | autoCodeRoutingDisabled
            false | claude 修复登录              | 2 | disabled | autoCodeRoutingDisabled
            true  | 修复登录，不要执行，只分析      | 3 | bypass   | explicitBypass
            false | codex 不要执行，只分析        | 3 | bypass   | explicitBypass
            true  | 中午吃啥                     | 4 | ignore   | noActionVerb
            true  | 为什么 build 很慢？解释一下原理 | 6 | ignore   | conceptualOnly
            """)
    void aRefusalIsJsonIsLoggedAndStartsNothing(
            String toggle, String message, int exitCode, String decision, String reason) {
        Result result = box.pct("route", "--json", "--debug", message)
                .in(api)
                .with(RoutingToggle.VARIABLE, toggle)
                .run()
                .exits(exitCode);

        assertThat(result.text("decision")).isEqualTo(decision);
        assertThat(result.text("triggerReason")).isEqualTo(reason);
        assertThat(result.json().get("tasks")).isEmpty();
        assertThat(Sandbox.read(box.state().resolve(".pct-routing.log")))
                .isEqualTo(result.err())
                .contains(reason);
        assertThat(box.sessions()).isEmpty();
    }

    @Test
    void theCodexPrefixPassesWhileRoutingIsOff() {
        box.program("codex", "cat > MARK; echo '{\"type\":\"turn.completed\"}'");

        Result result = box.pct("route", "--json", "codex 首页白屏").in(api).run().exits(0);

        assertThat(result.text("triggerReason")).isEqualTo("explicitPrefix");
        assertThat(result.each("agent")).containsExactly("codex");
        assertThat(api.read("MARK")).isEqualTo("首页白屏");
    }

    @Test
    void parseOnlyIgnoresTheToggleAndRunsNothing() {
        Result result = olderScript("route", "--parse-only", "给 api 项目修复登录；给 ghost 项目删除旧代码")
                .in(api)
                .run()
                .exits(0);

        assertThat(result.out())
                .isEqualTo("detectedMultiProject=true tasksCount=2\napi | true | 修复登录\nghost | false | 删除旧代码\n");
        JsonNode logged = Json.parse(api.read(".pct-routing.log"));
        assertThat(logged.get("ts").asText()).matches("\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\dZ");
        assertThat(logged.get("parsedProjects").asText()).isEqualTo("api,ghost");
        assertThat(logged.get("workingDirIsGitRepo").asBoolean()).isTrue();
        assertThat(box.state()).doesNotExist();
    }

    @Test
    void outsideARepositoryOnlyAMessageThatNamesItsProjectRuns() {
        box.set(RoutingToggle.VARIABLE, "1");

        assertThat(box.pct("route", "--json", "修复登录").run().exits(5).text("decision"))
                .isEqualTo("refused");
        assertThat(box.pct("route", "--json", "给 api 项目修复登录").run().exits(0).each("outcome"))
                .containsExactly("unverified");
    }

    @Test
    void aDirectOrderNeedsNoVerbButStillObeysABypass() {
        box.pct("run", "不要执行，只分析").in(api).run().exits(3);
        box.pct("run", "dark", "mode").in(api).run().exits(0);

        assertThat(api.read("MARK")).isEqualTo("dark mode");
    }

    @Test
    void aRoutingLogThatIsALinkIsNotFollowed() {
        Path victim = Sandbox.write(box.home.resolve("victim"), "mine");
        Sandbox.link(api.root().resolve(".pct-routing.log"), victim);

        assertThat(olderScript("route", "--parse-only", "修复登录")
                        .in(api)
                        .run()
                        .exits(0)
                        .err())
                .contains("warning", ".pct-routing.log");
        assertThat(victim).hasContent("mine");
    }
}
