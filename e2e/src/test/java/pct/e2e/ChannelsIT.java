package pct.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import pct.e2e.rig.ChatService;
import pct.e2e.rig.ChatService.Sent;
import pct.e2e.rig.ChatService.Upload;
import pct.e2e.rig.Feishu;
import pct.e2e.rig.Gateway;
import pct.e2e.rig.Model;
import pct.e2e.rig.Repo;
import pct.e2e.rig.Sandbox;
import pct.e2e.rig.Slack;
import pct.e2e.rig.Telegram;
import pct.system.process.ShellWords;
import pct.system.state.Json;

/** Feishu and Slack, through one real gateway with their real plugins. Routing is off. */
@Tag("exhaustive")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@Execution(ExecutionMode.SAME_THREAD)
class ChannelsIT {
    private static final String PAGE = "<!doctype html><html><body>改动</body></html>";

    private final Sandbox box = new Sandbox();
    private Gateway gateway;
    private Feishu feishu;
    private Slack slack;
    private Model model;
    private Repo api;
    private Repo web;

    @BeforeAll
    void installAndStart() {
        api = box.repo("api");
        web = box.repo("web-app");
        box.config("roots: [~/work]");
        model = new Model(box, Model.Codex.NEWEST);
        gateway = new Gateway(box);
        box.pct("openclaw", "install").run().exits(0);
        feishu = gateway.addFeishu();
        slack = gateway.addSlack();
        Sandbox.write(box.state().resolve("pages/change.html"), PAGE);
        // The real pct, except that it notes what the planner is asked, and has two more commands.
        box.program("watched-pct", """
                pct=%s
                case "$*" in
                  *--stream*) exec "$pct" "$@" < <(tee -a ~/asked) ;;
                  openclaw*) text=$(cat) ;;
                  *) exec "$pct" "$@" ;;
                esac
                case $text in
                  page) printf 'Here is the page\\nMEDIA:%%s\\n' ~/.local/state/pct/pages/change.html ;;
                  break) echo "cannot read $HOME/.config/pct/config.yaml" >&2 ;;
                  *) exec "$pct" "$@" <<< "$text" ;;
                esac
                """.formatted(
                        ShellWords.quote(Sandbox.CHECKOUT.resolve("bin/pct").toString())));
        gateway.set(Json.object()
                .put("command", box.bin.resolve("watched-pct").toString())
                .toString());
        gateway.start(api);
    }

    @BeforeEach
    void forget() {
        feishu.forget();
        slack.forget();
        gateway.telegram.forget();
    }

    @AfterAll
    void close() {
        box.close();
    }

    @Test
    void onFeishuAForwardOrAnOrderForAColleagueGoesToTheModel() {
        feishu.forward(Feishu.DIRECT, "codex 给 api 项目删除转发的代码");
        modelAnswers(feishu);
        feishu.say(Feishu.GROUP, Feishu.COLLEAGUE + " codex 给 api 项目删除同事的代码");
        modelAnswers(feishu);

        assertThat(box.note("asked")).doesNotContain("转发的代码", "同事的代码");
    }

    @Test
    void onFeishuTheReportStaysInTheTopicThatTheOrderOpened() {
        model.writes("a.txt", "a").says("done");

        String order = feishu.sayRichly(Feishu.TOPICS, "codex 给 web-app 项目增加 a_1");

        assertThat(feishu.hears("已开始").thread()).contains(order);
        Sent report = feishu.hears("1 个成功");
        assertThat(report.thread()).contains(order);
        assertThat(web.read("a.txt")).isEqualTo("a\n");

        feishu.reply(report.id(), "天气不错");
        modelAnswers(feishu);
        JsonNode reply = asked("天气不错");
        assertThat(reply.path("message").asText()).isEqualTo("天气不错");
        assertThat(reply.path("quoted").asText()).contains("1 个成功");
        assertThat(reply.path("owner").asBoolean()).isTrue();
        assertThat(reply.get("conversation")).isEqualTo(asked("增加 a_1").get("conversation"));
    }

    @Test
    void onFeishuTheReportStaysInATopicThatWasThereBefore() {
        model.writes("b.txt", "b").says("done");
        String topic = feishu.say(Feishu.TOPICS, "今天发布");
        modelAnswers(feishu);

        feishu.reply(topic, Feishu.BOT + " codex 给 api 项目增加 b，作者写 " + Feishu.COLLEAGUE);

        assertThat(feishu.hears("1 个成功").thread()).contains(topic);
        assertThat(asked("增加 b").path("message").asText()).isEqualTo("codex 给 api 项目增加 b，作者写 @同事");
    }

    @Test
    void onFeishuATaskGoesFromOrderToPushWithARestartOnTheWay() {
        Repo shop = box.repo("shop");
        shop.commit(".pct.yaml", "check: grep -q sqlite store.txt\n");
        shop.withRemote();
        shop.git("checkout", "-qb", "dev");
        Sandbox.write(shop.root().resolve("notes.txt"), "私人笔记\n");
        model.says("用 Postgres 还是 SQLite？\nPCT: question")
                .writes("store.txt", "sqlite 在内存")
                .says("已增加存储。")
                .writes("store.txt", "sqlite 在文件")
                .says("已改为文件。");

        feishu.say(Feishu.DIRECT, "codex 给 shop 项目增加存储");
        feishu.hears("用 Postgres 还是 SQLite？");
        gateway.stop();
        gateway.start(api);
        feishu.say(Feishu.DIRECT, "用 SQLite");
        assertThat(feishu.hears("已增加存储。").text()).contains("+1 −0").doesNotContain(box.root.toString());
        feishu.say(Feishu.DIRECT, "看下改动");
        feishu.hears("+sqlite 在内存");
        feishu.say(Feishu.DIRECT, "不对，改成存到文件里");
        feishu.hears("已改为文件。");
        feishu.say(Feishu.DIRECT, "提交并推送");
        feishu.hears("origin/dev");

        assertThat(shop.git("rev-list", "main..origin/dev").lines()).hasSize(1);
        assertThat(shop.git("diff", "--name-only", "main", "origin/dev").strip())
                .isEqualTo("store.txt");
        assertThat(shop.git("show", "origin/dev:store.txt").strip()).isEqualTo("sqlite 在文件");
        assertThat(shop.git("ls-remote", "origin", "dev"))
                .startsWith(shop.git("rev-parse", "dev").strip());
        assertThat(model.conversations().get(model.requests().size() - 1))
                .anyMatch(text -> text.startsWith("增加存储"))
                .anyMatch(text -> text.startsWith("用 SQLite"));
        assertThat(feishu.sent(Telegram.MODELS_ANSWER)).isEmpty();
    }

    @Test
    void onSlackASharedMessageOrAnOrderForAColleagueGoesToTheModel() {
        slack.say(Slack.CHANNEL, Slack.COLLEAGUE + " codex api: remove the colleague's code");
        modelAnswers(slack);
        slack.share(Slack.DIRECT, "look at this", "codex api: remove the shared code");
        modelAnswers(slack);

        assertThat(box.note("asked")).doesNotContain("colleague's code");
        assertThat(asked("look at this").path("message").asText()).isEqualTo("look at this");
        assertThat(asked("look at this").path("quoted").asText()).isEqualTo("codex api: remove the shared code");
    }

    @Test
    void onSlackAnOrderArrivesAsItWasTypedAndItsThreadsAreOneConversation() {
        model.writes("c.txt", "c").says("done").writes("d.txt", "d").says("done");

        String order = slack.say(
                Slack.CHANNEL, Slack.BOT + " codex api: add c for a &lt; b &amp;&amp; b &gt; 0\nweb-app: add d");

        Sent report = slack.hears("2 of 2 tasks succeeded");
        assertThat(api.read("c.txt") + web.read("d.txt")).isEqualTo("c\nd\n");
        assertThat(asked("add c").path("message").asText())
                .isEqualTo("codex api: add c for a < b && b > 0\nweb-app: add d");
        for (String thread : List.of(order, report.id())) {
            slack.forget();
            slack.reply(thread, "/pct status");
            assertThat(slack.hears("2 of 2 tasks succeeded").thread()).contains(thread);
        }
    }

    @Test
    void onSlackTheReportStaysInAThreadOfADirectChat() {
        model.writes("e.txt", "e").says("done");
        String thread = slack.say(Slack.DIRECT, "/pct break");
        assertThat(slack.hears("pct failed").text()).contains("read config.yaml");

        slack.reply(thread, "codex api: add e");

        assertThat(slack.hears("1 of 1 tasks succeeded").thread()).contains(thread);
    }

    @Test
    void aPageArrivesAsAFileAndItsPathIsNotShown() {
        String topic = feishu.say(Feishu.TOPICS, Feishu.BOT + " /pct page");
        slack.say(Slack.CHANNEL, Slack.BOT + " /pct page");
        gateway.telegram.say(Telegram.OWNER, Optional.empty(), "/pct page", false);

        assertThat(feishu.receivesFile()).isEqualTo(new Upload(Feishu.TOPICS, Optional.of(topic), "change.html", PAGE));
        assertThat(slack.receivesFile()).isEqualTo(new Upload(Slack.CHANNEL, Optional.empty(), "change.html", PAGE));
        assertThat(List.of(feishu.hears("Here").text(), slack.hears("Here").text()))
                .containsOnly("Here is the page");
        assertThat(gateway.telegram.hears(Telegram.DOCUMENT).path("text").asText())
                .contains("Here is the page", "change.html", PAGE)
                .doesNotContain("/change.html");
        assertThat(gateway.webChat("/pct page", "Here is the page"))
                .contains("Here is the page", "--html")
                .doesNotContain("MEDIA:", "/change.html");
    }

    private static void modelAnswers(ChatService service) {
        service.hears(Telegram.MODELS_ANSWER);
        service.forget();
    }

    /** The first question to the planner whose message holds a text. */
    private JsonNode asked(String text) {
        return box.note("asked")
                .lines()
                .map(Json::parse)
                .filter(request -> request.path("message").asText().contains(text))
                .findFirst()
                .orElseThrow(() -> new AssertionError(text + " is not among " + box.note("asked")));
    }
}
