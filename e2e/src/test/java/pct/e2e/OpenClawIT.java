package pct.e2e;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import pct.e2e.rig.EchoModel;
import pct.e2e.rig.Gateway;
import pct.e2e.rig.Model;
import pct.e2e.rig.Repo;
import pct.e2e.rig.Sandbox;
import pct.e2e.rig.Telegram;
import pct.system.state.Json;

/** From a chat to the repositories and back, through one real gateway. Each test goes on from the one before. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
@Execution(ExecutionMode.SAME_THREAD)
class OpenClawIT {
    private static final Optional<Integer> DIRECT = Optional.empty();

    private static final Optional<Integer> CLAUDES = Optional.of(9);

    private final Sandbox box = new Sandbox();
    private Gateway gateway;
    private Telegram telegram;
    private Model model;
    private EchoModel claude;
    private Repo api;
    private Repo web;

    @BeforeAll
    void installAndStart() {
        api = box.repo("api");
        web = box.repo("web");
        box.config("roots: [~/work]");
        model = new Model(box, Model.Codex.NEWEST);
        gateway = new Gateway(box);
        telegram = gateway.telegram;
        claude = new EchoModel(box);
        assertThat(box.pct("openclaw", "install", "--provider", "--port=" + gateway.providerPort)
                        .run()
                        .exits(0)
                        .out())
                .contains("openclaw gateway restart", "autoCodeRouting", "/model pct/sonnet", "everyone who can write")
                .doesNotContain("ownerAllowFrom");
        gateway.start(api);
    }

    @BeforeEach
    void forget() {
        telegram.forget();
    }

    @AfterAll
    void close() {
        box.close();
    }

    @Test
    @Order(1)
    void aStrangerStartsNothingAndWithTheToggleOffOnlyThePrefixRoutes() {
        telegram.say(666, Optional.of(5), "codex 给 api 项目删除旧代码", false);
        telegram.hears("Only the owner");
        telegram.say(Telegram.OWNER, DIRECT, "给 api 项目增加搜索", false);
        telegram.hears(Telegram.MODELS_ANSWER);
        telegram.say(Telegram.OWNER, DIRECT, "codex 增加搜索", false);

        assertThat(telegram.hears("哪个项目").path("text").asText()).contains("api", "web");
        assertThat(box.pct("runs", "--json").run().json()).isEmpty();
    }

    @Test
    @Order(2)
    void aChatThatChoosesTheProviderIsAnsweredByClaudeCodeUntilItStartsAfresh() {
        box.config(
                "roots: [~/work]\nconversations: {bridgeTools: [send_session_message, list_sessions, session_history, send_channel_message, manage_cron]}");
        telegram.say(Telegram.OWNER, CLAUDES, "/model pct/sonnet", false);
        telegram.hears("pct/sonnet");

        assertThat(chat("你好 apple", true, "echo:")).isEqualTo("echo: 你好 apple with 1 images");
        assertThat(chat("RECALL", false, "recall:")).contains("apple");
        chat("/new", false, "New session");
        assertThat(chat("RECALL", false, "recall:")).doesNotContain("apple");
        assertThat(claude.requests().toString()).doesNotContain("openclaw:ctx", "Runtime: agent", "INTERNAL_CONTEXT");
    }

    @Test
    @Order(3)
    @Tag("exhaustive")
    void theBridgeReachesTheGatewayOrNamesTheSettingThatItLacks() {
        String session = "agent:main:telegram:group:-1007:topic:9";
        List<String> results = bridge(
                "list_sessions {}",
                "session_history {\"sessionKey\": \"" + session + "\"}",
                "send_session_message {\"sessionKey\": \"agent:main:main\", \"message\": \"hi\"}",
                "send_channel_message {\"channel\": \"telegram\", \"chatId\": \"1001\", \"message\": \"by the bridge\"}",
                "manage_cron {\"action\": \"add\", \"name\": \"tea\", \"schedule\": \"0 9 29 2 *\", \"command\": \"hi\"}",
                "manage_cron {\"action\": \"remove\", \"name\": \"tea\"}",
                "text_to_speech {\"text\": \"hi\"}",
                "generate_image {\"prompt\": \"a dot\"}");

        assertThat(results.get(0)).contains(session);
        assertThat(results.get(1)).contains("RECALL");
        assertThat(results.get(2)).contains("gateway.tools.allow");
        assertThat(telegram.sent("by the bridge"))
                .anyMatch(sent -> sent.path("chat_id").asInt() == Telegram.OWNER);
        assertThat(results.get(4)).contains("nextRunAtMs");
        assertThat(results.get(5)).contains("\"removed\":true");
        assertThat(results.get(6)).containsPattern("\\.openclaw-images/pct-.*\\.wav");
        chat("SAY MEDIA:" + Json.parse(results.get(7)).required("path").asText(), false, Telegram.PHOTO);
    }

    @Test
    @Order(4)
    void aReportArrivesOnceInItsTopicThoughTheGatewayWasDownWhenTheRunEnded() {
        // With no sandbox, the check shows the variables that the agent gets too.
        box.config("roots: [~/work]\nsandbox: off");
        api.commit(".pct.yaml", "check: 'env > ~/variables; until [ -e ~/go ]; do sleep 0.1; done'\n");
        model.writes("a.txt", "a").says("done").writes("b.txt", "b").says("done");
        telegram.say(Telegram.OWNER, Optional.of(77), "@test_bot codex 给 api 项目增加 a $(touch ~/ran)；给 web 项目增加 b", true);
        assertThat(telegram.hears("已开始").path("text").asText()).contains("api", "web");
        String variables = box.awaitNote("variables");

        gateway.stop();
        Sandbox.write(box.home.resolve("go"), "");
        box.pct("wait", "last").run().exits(0);
        assertThat(delivery()).isEqualTo("pending");
        gateway.set("{\"autoCodeRouting\": true}");
        gateway.start(api);

        assertThat(telegram.hears("2 个任务，2 个成功").path("message_thread_id").asInt())
                .isEqualTo(77);
        Sandbox.eventually(() -> assertThat(delivery()).isEqualTo("delivered"));
        assertThat(telegram.sent("个成功")).hasSize(1);
        assertThat(box.pct("runs", "--json").run().json()).hasSize(1);
        assertThat(api.read("a.txt") + web.read("b.txt")).isEqualTo("a\nb\n");
        assertThat(model.requests().get(0).toString()).contains("input_image", "$(touch ~/ran)");
        assertThat(box.home.resolve("ran")).doesNotExist();
        assertThat(variables).contains("MOCK_API_KEY").doesNotContain(Gateway.TOKEN, Gateway.BOT_TOKEN);
    }

    @Test
    @Order(5)
    void withTheToggleOnANewProjectIsFoundAndTheChatCanUndo() {
        Repo shop = box.repo("商城");
        model.writes("c.txt", "c").says("done");

        telegram.say(Telegram.OWNER, DIRECT, "给商城项目增加搜索", false);
        assertThat(telegram.hears("1 个成功").path("text").asText()).contains("c.txt");
        telegram.say(Telegram.OWNER, DIRECT, "/pct undo", false);
        telegram.hears("已恢复");
        telegram.say(666, Optional.of(5), "/pct retry last", false);
        telegram.hears("Only the owner");
        telegram.say(Telegram.OWNER, DIRECT, "给商城项目删除搜索，不要执行，只分析", false);
        telegram.hears(Telegram.MODELS_ANSWER);
        telegram.forget();
        telegram.say(Telegram.OWNER, Optional.of(5), "@colleague 给商城项目删除搜索", false);
        telegram.hears(Telegram.MODELS_ANSWER);
        telegram.forget();
        telegram.forward("codex 给商城项目删除搜索");
        telegram.hears(Telegram.MODELS_ANSWER);

        assertThat(shop.root().resolve("c.txt")).doesNotExist();
    }

    @Test
    @Order(6)
    void webChatGetsItsReportToo() {
        model.writes("d.txt", "d").says("done");

        assertThat(gateway.webChat("codex web: add d", "tasks succeeded")).contains("1 of 1 tasks succeeded", "d.txt");
    }

    @Test
    @Order(7)
    void whenPctFailsTheOwnerIsToldAndChatGoesOn() {
        box.config("roots: [");

        telegram.say(Telegram.OWNER, DIRECT, "中午吃什么", false);

        assertThat(telegram.hears("pct failed").path("text").asText()).contains("config.yaml");
        telegram.hears(Telegram.MODELS_ANSWER);
    }

    @Test
    @Order(8)
    @Tag("exhaustive")
    void installingAgainKeepsTheSettingsAndTheSkillIsEligible() {
        gateway.stop();
        box.config("roots: [~/work]");

        assertThat(box.pct("openclaw", "install").run().exits(0).out()).doesNotContain("autoCodeRouting");

        JsonNode skill = gateway.openclaw("skills", "info", "persistent-code-terminal", "--json")
                .run()
                .exits(0)
                .json();
        assertThat(List.of(
                        skill.path("eligible"),
                        skill.path("modelVisible"),
                        gateway.settings().path("autoCodeRouting")))
                .allMatch(JsonNode::asBoolean);
        Sandbox.write(box.home.resolve(".config/systemd/user/openclaw-gateway.service"), "");
        assertThat(box.pct("doctor").run().exits(0).out())
                .contains(
                        "[PASS] openclaw: the plugin is installed",
                        "[WARN] openclaw: the gateway is a systemd service");
    }

    private String chat(String message, boolean withPicture, String awaited) {
        telegram.forget();
        telegram.say(Telegram.OWNER, CLAUDES, message, withPicture);
        return telegram.hears(awaited).path("text").asText();
    }

    /** What each of these calls, made in one turn, has given Claude Code. */
    private List<String> bridge(String... calls) {
        chat(Stream.of(calls).map(call -> "USE mcp__gateway__" + call).collect(joining("\n")), false, "results:");
        return claude.lastResults();
    }

    private String delivery() {
        return box.pct("runs", "--json").run().json().at("/0/delivery").asText();
    }
}
