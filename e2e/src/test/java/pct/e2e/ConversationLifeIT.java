package pct.e2e;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Iterator;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import pct.e2e.rig.BlackBox;
import pct.e2e.rig.EchoModel;
import pct.e2e.rig.Sandbox;
import pct.e2e.rig.Served;
import pct.system.state.PrivateFiles;

/** Queues, crashes, idleness and dropped requests, with the real interactive Claude Code. */
class ConversationLifeIT extends BlackBox {
    private final EchoModel model = new EchoModel(box);

    @Test
    void conversationsRunSideBySideAndEachOnesTurnsQueue() {
        Served served = new Served(box);
        String hostile = "../../x; kill-server #(touch ran):0";
        CompletableFuture<String> first = served.ask("a", Served.body("HOLD apple"));
        model.awaitPrompts(1);
        Stream<JsonNode> second = served.stream("a", Served.body("RECALL"));

        assertThat(served.say(hostile, "pear")).isEqualTo("echo: pear");
        assertThat(served.say(hostile, "RECALL")).isEqualTo("recall: pear, RECALL");
        assertThat(first).isNotDone();
        model.release();

        assertThat(first.join()).isEqualTo("echo: HOLD apple");
        assertThat(contentOf(second)).isEqualTo("recall: HOLD apple, RECALL");
        assertThat(served.windows()).containsExactly(Served.window("a"), Served.window(hostile));
    }

    @Test
    void contextOutlastsKillsAnotherModelAndARestartOfTheServer() {
        Served served = new Served(box);
        served.say("a", "apple");
        served.claude("a").destroyForcibly();
        assertThat(served.say("a", "RECALL")).startsWith("recall: apple");

        CompletableFuture<String> cut = served.ask("a", Served.body("HOLD pear"));
        Sandbox.eventually(() -> assertThat(model.prompts()).contains("HOLD pear"));
        ProcessHandle working = served.claude("a");
        working.destroyForcibly();
        Sandbox.eventually(() -> assertThat(model.prompts()).last().asString().contains("cut short"));
        model.release();
        assertThat(cut.join()).endsWith("HOLD pear").doesNotContain("No response requested");

        assertThat(served.ask("a", Served.body("RECALL").put("model", "haiku-4.5"))
                        .join())
                .contains("apple", "pear");
        assertThat(model.lastRequest().path("model").asText()).startsWith("claude-haiku-4-5");

        String last = Long.toString(served.claude("a").pid());
        served.running.process().destroyForcibly();
        Sandbox.eventually(() -> assertThat(Sandbox.isRunning(last)).isFalse());
        assertThat(new Served(box).say("a", "RECALL")).contains("apple", "pear");
    }

    @Test
    void anIdleWindowIsClosedAndItsContextKept() {
        box.config("conversations: {idleTimeoutMs: 500}");
        Sandbox.write(box.home.resolve(".tmux.conf"), "set -g remain-on-exit on\nset -g base-index 7\n");
        Served served = new Served(box);
        assertThat(served.say("a", "apple")).isEqualTo("echo: apple");
        Sandbox.eventually(() -> assertThat(served.windows()).isEmpty());

        assertThat(served.say("a", "RECALL")).isEqualTo("recall: apple, RECALL");

        Sandbox.eventually(() -> assertThat(served.windows()).isEmpty());
        PrivateFiles.delete(box.root.resolve("claude/projects"));
        assertThat(served.say("a", "RECALL")).contains("starts afresh").endsWith("recall: RECALL");
    }

    @Test
    void theCapClosesTheLongestIdleWindowAndNeverABusyOne() {
        box.config("conversations: {maxWindows: 3}");
        Served served = new Served(box);
        CompletableFuture<String> busy = served.ask("busy", Served.body("HOLD"));
        model.awaitPrompts(1);
        Stream.of("a", "b", "a", "c").forEach(conversation -> served.say(conversation, "hi"));

        assertThat(served.windows())
                .containsExactlyInAnyOrder(Served.window("busy"), Served.window("a"), Served.window("c"));
        model.release();
        assertThat(busy.join()).isEqualTo("echo: HOLD");
    }

    @Test
    void aRetryJoinsItsTurnAndADroppedTurnIsInterrupted() {
        Served served = new Served(box);
        try (Stream<JsonNode> dropped = served.stream("left", Served.body("HOLD apple"));
                Stream<JsonNode> retried = served.stream("retried", Served.body("HOLD pear"))) {
            model.awaitPrompts(2);
            assertThat(dropped.skip(1).limit(2).map(JsonNode::toString).toList())
                    .containsOnly("{\"content\":\"\"}");
        }
        Stream<JsonNode> retry = served.stream("retried", Served.body("""
                [Sat 2026-12-26 09:32 UTC] [Queued user message from a previous active turn; preserved as context only.]
                HOLD pear

                Continue the current task from the existing transcript, preserving completed work."""));

        assertThat(served.say("left", "next")).isEqualTo("echo: next");
        model.release();

        assertThat(contentOf(retry)).isEqualTo("echo: HOLD pear");
        assertThat(model.prompts()).containsExactlyInAnyOrder("HOLD apple", "HOLD pear", "next");
    }

    @Test
    void aSilentTurnIsInterrupted() {
        box.config("conversations: {responseTimeoutMs: 2000}");

        assertThat(new Served(box).say("a", "HOLD")).contains("silent for 2s", "responseTimeoutMs");
    }

    private static String contentOf(Stream<JsonNode> deltas) {
        return deltas.map(delta -> delta.path("content").asText()).collect(joining());
    }

    @Test
    void aMessageWaitsForTheTurnOfSomeoneAtTheTerminalEvenWhileTheyType() {
        box.config("conversations: {maxWindows: 1}");
        Served served = new Served(box);
        served.say("a", "hi");
        served.press("a", "User: HOLD mine");
        Sandbox.eventually(() -> {
            served.press("a", "Enter");
            assertThat(model.prompts()).contains("HOLD mine");
        });
        served.press("a", "half a line");
        Sandbox.eventually(() -> assertThat(served.screen("a")).contains("half a line"));

        try (Stream<JsonNode> other = served.stream("b", Served.body("pear"))) {
            assertThat(contentOf(other.limit(8))).isEmpty();
        }
        Iterator<JsonNode> waiting = served.stream("a", Served.body("next")).iterator();
        assertThat(contentOf(Stream.generate(waiting::next).limit(8))).isEmpty();
        assertThat(served.screen("a")).contains("half a line").doesNotContain("Interrupted");
        model.release();

        assertThat(served.say("a", "RECALL")).isEqualTo("recall: hi, HOLD mine, next, RECALL");
    }
}
