package pct.e2e;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import pct.e2e.rig.BlackBox;
import pct.e2e.rig.Call;
import pct.e2e.rig.Repo;
import pct.e2e.rig.Sandbox;
import pct.system.state.Json;

/** Going on with a run from a chat, with routing off and a script that notes what OpenClaw is asked to send. */
class FollowUpIT extends BlackBox {
    private static final String REPLY_TO = "--reply-to={\"channel\": \"telegram\", \"to\": \"telegram:1\"}";
    private static final String ASKS_ONCE =
            "if grep -q 'From pct: the words above'; then echo $PWD/work >> work; echo \"Wrote $PWD/work\"; else echo 'Postgres or SQLite?'; echo 'PCT: question'; fi";

    private Repo api;

    @BeforeEach
    void twoProjects() {
        api = box.repo("api");
        box.repo("web");
        box.agent(ASKS_ONCE, "maxRetries: 1\nroots: [~/work]");
        box.program("openclaw", "echo \"${@: -1}\" >> ~/sent");
    }

    @Test
    void onlyWordsAboutTheRunGoToIt() {
        String question = start("api: add storage");
        assertThat(question).contains("❓", "Postgres or SQLite?", "answer here").doesNotContain("❌", "0 of 1");

        assertThat(takenAmong(
                        "the second one",
                        "use a plain file",
                        "看下改动",
                        "不要了",
                        "thanks",
                        "yes",
                        "what's the weather like?",
                        "tell me a joke about Postgres",
                        "go with sqlite"))
                .containsExactly("the second one", "use a plain file", "看下改动", "不要了", "go with sqlite");
        assertThat(stream(Json.object().put("message", "yes, do that").put("quoted", question))
                        .get(0)
                        .path("quotedRun")
                        .asText())
                .isEqualTo(lastRun());
        assertThat(stream(Json.object().put("message", "sqlite").put("owner", false))
                        .get(0)
                        .path("decision")
                        .asText())
                .isEqualTo("disabled");

        assertThat(say("sqlite", "--message-id=2")).contains("goes on with your reply");
        assertThat(say("sqlite", "--message-id=2")).contains("already");
        assertThat(awaitMessage(2))
                .contains("(+1 −0)", "uncommitted", "Wrote work", "/pct diff")
                .doesNotContain(box.root.toString());
        assertThat(takenAmong(
                        "no, use the other approach", "continue", "use a plain file", "continue", "show me the diff"))
                .containsExactly("no, use the other approach", "continue", "show me the diff");
        assertThat(takenAmong("also, what is the capital of France?", "accept", "commit it", "不要了"))
                .isEmpty();
        assertThat(stream(Json.object().put("message", "好的").put("quoted", awaitMessage(2)))
                        .get(0)
                        .path("decision")
                        .asText())
                .isEqualTo("disabled");
        assertThat(say("show me the diff")).contains("1 file, +1 −0", "+++ b/work");
    }

    @Test
    void withSeveralQuestionsItAsksWhichIsMeant() {
        start("api: add storage; web: add storage");

        assertThat(say("sqlite")).contains("several tasks", "--task 1", "--task 2");
        assertThat(say("web: sqlite")).contains("`web` goes on");
        awaitMessage(2);
        assertThat(command("reply Keep \"Case\" --as typed")).contains("`api` goes on");
        assertThat(awaitMessage(3)).contains("Keep \"Case\" --as typed", "2 of 2");
    }

    @Test
    void heldWorkIsShownAcceptedAndTakenBack() {
        box.agent("seq 100 > work", "maxRetries: 1\nroots: [~/work]");
        api.commit(".pct.yaml", "check: test ! -e work\n");
        assertThat(start("api: add numbers")).contains("Held", "/pct accept");

        String page = command("diff").lines().reduce((earlier, later) -> later).orElseThrow();
        assertThat(Path.of(page.substring("MEDIA:".length()))).content().contains("<html", "100");
        assertThat(command("reject")).contains("rejected");
        command("accept");
        assertThat(awaitMessage(2)).contains("Applied");
        assertThat(say("不要了", "--message-id=9")).doesNotContain("already");
        assertThat(say("不要了", "--message-id=9")).contains("already");

        assertThat(api.root().resolve("work")).doesNotExist();
    }

    @Test
    void thePluginsStreamTellsOfARunnerThatWasKilled() {
        box.agent("echo > ~/begun; until [ -e ~/go ]; do sleep 0.1; done; echo x > work", "roots: [~/work]");
        Call.Running runner =
                route("api: add storage", "--auto-code-routing=true").start();
        box.awaitNote("begun");
        runner.process().destroyForcibly();
        runner.finish();

        Call.Running stream = box.program(
                        Path.of("/bin/sh"),
                        "-c",
                        "until [ -e ~/go ]; do sleep 0.1; done | \"$0\" route --parse-only --stream --watch-runs",
                        Sandbox.CHECKOUT.resolve("bin/pct").toString())
                .start();

        assertThat(awaitMessage(1)).contains("is interrupted", "/pct retry");
        Sandbox.write(box.home.resolve("go"), "");
        stream.finish();
        command("retry");
        assertThat(awaitMessage(2)).contains("1 of 1");
    }

    private String start(String order) {
        route(order, "--auto-code-routing=true", "--detach").run().exits(0);
        return awaitMessage(1);
    }

    private String say(String message, String... flags) {
        return route(
                        message,
                        Stream.concat(Stream.of("--auto-code-routing=false", "--detach"), Stream.of(flags))
                                .toArray(String[]::new))
                .run()
                .exits(0)
                .out();
    }

    private Call route(String message, String... flags) {
        return box.pct(Stream.concat(Stream.of("route", "--conversation=one", REPLY_TO, "-"), Stream.of(flags))
                        .toArray(String[]::new))
                .reading(message);
    }

    private String command(String words) {
        return box.pct("openclaw", "command", "--conversation=one", REPLY_TO)
                .reading(words)
                .run()
                .exits(0)
                .out();
    }

    /** The messages are sent in this order, so each one that goes to the model counts for those after it. */
    private List<String> takenAmong(String... messages) {
        List<JsonNode> plans = stream(Stream.of(messages)
                .map(message -> Json.object().put("message", message))
                .toArray(ObjectNode[]::new));
        return IntStream.range(0, messages.length)
                .filter(index -> plans.get(index).path("triggerReason").asText().equals("followUp"))
                .mapToObj(index -> messages[index])
                .toList();
    }

    private List<JsonNode> stream(ObjectNode... requests) {
        String lines = Stream.of(requests)
                .map(request -> Json.object()
                                .put("conversation", "one")
                                .put("owner", true)
                                .put("autoCodeRouting", false)
                                .setAll(request)
                        + "\n")
                .collect(joining());
        return box.pct("route", "--parse-only", "--stream")
                .reading(lines)
                .run()
                .exits(0)
                .out()
                .lines()
                .map(Json::parse)
                .toList();
    }

    private String awaitMessage(int number) {
        Sandbox.eventually(() -> assertThat(box.note("sent")).endsWith("\n").hasLineCount(number));
        return Json.parse(box.note("sent").lines().toList().get(number - 1))
                .path("message")
                .asText();
    }

    private String lastRun() {
        return box.pct("show", "last", "--json").run().text("runId");
    }
}
