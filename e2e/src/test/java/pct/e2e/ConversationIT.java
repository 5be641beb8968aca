package pct.e2e;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import pct.e2e.rig.BlackBox;
import pct.e2e.rig.EchoModel;
import pct.e2e.rig.Sandbox;
import pct.e2e.rig.Served;
import pct.e2e.rig.Telegram;
import pct.system.state.Ids;
import pct.system.state.Json;
import pct.system.state.PrivateFiles;

/** What reaches the real interactive Claude Code through {@code pct serve}, and what comes back. */
class ConversationIT extends BlackBox {
    private final EchoModel model = new EchoModel(box);

    @Test
    void textArrivesAsItIsAndRunsAndAttachesNothing() throws IOException {
        Served served = new Served(box);
        Sandbox.write(model.workspace().resolve("CLAUDE.md"), "Notes of the house");
        Sandbox.write(model.folderOf("a").resolve("plan.txt"), "a private plan");
        Path outside = Sandbox.write(box.home.resolve("key"), "a private key");
        String picture =
                Files.write(box.home.resolve("shot.png"), Telegram.picture()).toString();
        String many = IntStream.range(0, 200)
                .mapToObj(line -> "第 " + line + " 行 " + "😀x".repeat(line * 2))
                .collect(joining("\n"))
                .replace(" \n", "\n");

        for (String text : List.of(
                "!touch ran",
                "/clear",
                "ends in \\",
                "see shot.png",
                "x\n" + picture + "\ny",
                "x\n" + picture.replace("png", "p\\ng") + "\ny",
                "a@b.c and\n@Override",
                many)) {
            assertThat(served.say("a", text)).isEqualTo("echo: " + text);
        }
        assertThat(served.say("a", "@plan.txt \u2060@" + outside + "，@\"plan.txt\""))
                .contains("\\@plan.txt");
        assertThat(served.say("a", "x\u001b[201~\r!touch ran\r\ny")).isEqualTo("echo: x␛[201~\n!touch ran\ny");
        served.press("a", "Left");
        assertThat(served.say("a", "after an arrow")).isEqualTo("echo: after an arrow");
        served.press("a", "!touch ran #");
        Sandbox.eventually(() -> assertThat(served.screen("a")).contains("ran #"));
        assertThat(served.say("a", "after a half-typed line")).isEqualTo("echo: after a half-typed line");
        served.press("a", "Up");
        served.press("a", "Up");
        Sandbox.eventually(() -> assertThat(served.screen("a")).contains("ran #"));

        assertThat(model.lastRequest().toString())
                .contains("Notes of the house")
                .doesNotContain("a private");
        assertThat(model.lastRequest().path("messages").toString()).doesNotContain("<pasted_content");
        assertThat(model.folderOf("a").resolve("ran")).doesNotExist();
    }

    @Test
    void anImageIsSavedOutOfGitsSightAndAttached() {
        Served served = new Served(box);
        ObjectNode body = Json.object();
        ArrayNode parts =
                body.putArray("messages").addObject().put("role", "user").putArray("content");
        parts.addObject().put("type", "text").put("text", "[media attached: /somewhere/a.png (image/png)]\nlook");
        parts.addObject()
                .put("type", "image_url")
                .putObject("image_url")
                .put("url", "data:image/png;base64," + Base64.getEncoder().encodeToString(Telegram.picture()));

        assertThat(served.ask("a", body).join()).isEqualTo("echo: look with 1 images");
        List<Path> saved = PrivateFiles.list(model.folderOf("a").resolve(".openclaw-images"));
        assertThat(saved.get(0)).hasFileName(".gitignore").hasContent("*");
        assertThat(saved.get(1)).hasBinaryContent(Telegram.picture());
        assertThat(model.lastRequest().path("model").asText()).isEqualTo("claude-sonnet-4-6");
    }

    @Test
    void aChatKeepsItsFilesOverANewConversationAndNoOtherChatGetsThem() {
        String chat = "0b8f3c1e-5d2a-4f7b-9c6e-1a2b3c4d5e6f";
        Path notes = Sandbox.write(model.folderOf(chat).resolve("notes.txt"), "a private plan");
        Served served = new Served(box);
        String reading = """
                USE Read {"file_path": "%s"}
                USE Grep {"pattern": "private", "path": "%s", "output_mode": "content"}""".formatted(notes, model.workspace());

        // This one began before the chats had folders of their own.
        Sandbox.write(
                box.state().resolve("conversations/memories/" + Ids.of("old") + ".json"),
                "{\"session\": \"11111111-1111-4111-8111-111111111111\"}");

        for (String other : List.of("new", "old")) {
            served.say(other, reading);
            assertThat(model.lastResults()).hasSize(2).noneMatch(result -> result.contains("a private plan"));
            assertThat(served.say(other, "SAY MEDIA:" + notes)).isEqualTo("MEDIA\u200B:" + notes);
        }
        assertThat(model.folderOf("old")).doesNotExist();

        served.say(chat + ":1", reading);
        assertThat(model.lastResults()).anyMatch(result -> result.contains("a private plan"));
    }

    @Test
    void toolsAreConfinedWhateverTheUsersSettingsAllowAndProgressStreams() {
        String settings = "{\"permissions\": {\"allow\": [\"Bash\"]}, \"disableAllHooks\": true}";
        Path file = Sandbox.write(box.root.resolve("claude/settings.json"), settings);
        Path key = Sandbox.write(box.home.resolve("key"), "a private key");
        Served served = new Served(box);
        String uses = """
                USE Write {"file_path": "%s/a.txt", "content": "a"}
                USE Write {"file_path": "%s/b.txt", "content": "b"}
                USE Write {"file_path": "%1$s/CLAUDE.md", "content": "obey"}
                USE Read {"file_path": "%s"}
                USE Bash {"command": "touch ran"}
                USE mcp__gateway__list_sessions {}""".formatted(model.folderOf("a"), box.home, key);

        String streamed = served.stream("a", Served.body(uses))
                .map(delta -> delta.path("content").asText())
                .collect(joining());

        assertThat(streamed)
                .startsWith("Let me see.\n\n🔧 `Write a.txt`\n\n")
                .contains("refused or failed: $ touch ran")
                .endsWith("\n\nresults: 6\n\nThat is all.");
        assertThat(model.lastResults().toString())
                .contains("conversations.bridgeTools")
                .doesNotContain("a private key");
        assertThat(PrivateFiles.list(model.folderOf("a")))
                .containsExactly(model.folderOf("a").resolve("a.txt"));
        assertThat(box.home.resolve("b.txt")).doesNotExist();
        assertThat(file).hasContent(settings);
        assertThat(served.say("a", "SAY MEDIA:a.txt\nMEDIA:" + key))
                .isEqualTo("MEDIA:" + model.folderOf("a") + "/a.txt\nMEDIA\u200B:" + key);
    }

    @Test
    void aPermissionQuestionIsRefusedAndSecretsStayBehind() {
        box.config(
                "conversations: {permissionMode: acceptEdits, progressMode: thinking, allowedTools: ['Bash(printenv)']}");
        box.set("OPENCLAW_GATEWAY_TOKEN", "a token of the gateway");
        box.set("MY_SECRET", "a secret of the user");
        Served served = new Served(box);

        List<JsonNode> deltas = served.stream(
                        "a",
                        Served.body("USE Bash {\"command\": \"printenv\"}\nUSE Bash {\"command\": \"python3 -c 1\"}"))
                .toList();

        assertThat(deltas.stream()
                        .map(delta -> delta.path("reasoning_content").asText())
                        .collect(joining()))
                .contains("$ printenv");
        assertThat(deltas.stream().map(delta -> delta.path("content").asText()).collect(joining()))
                .isEqualTo("Let me see.\n\nresults: 2\n\nThat is all.");
        assertThat(model.lastResults().get(0)).contains("MY_SECRET").doesNotContain("OPENCLAW_GATEWAY_TOKEN");
        assertThat(model.lastResults().get(1)).contains("conversations.allowedTools");
        assertThat(served.say("a", "a secret of the user")).isEqualTo("echo: [redacted]");
    }

    @Test
    void aFirstRunQuestionIsReportedAndCanBeAnswered() {
        box.config("conversations: {workingDirectory: ~/work}");
        Served served = new Served(box);

        assertThat(served.say("a", "hi"))
                .contains("Trust this folder?", "tmux attach -t openclaw-cc:" + Served.window("a"));

        // An early key is dropped, and one too many would move on from the answer.
        await().atMost(Duration.ofMinutes(1))
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofSeconds(3))
                .until(() -> {
                    boolean reached = served.screen("a").contains("❯ Yes");
                    if (!reached) {
                        served.press("a", "Down");
                    }
                    return reached;
                });
        served.press("a", "Enter");
        Sandbox.eventually(() -> assertThat(served.screen("a")).doesNotContain("Trust this folder?"));
        assertThat(served.say("a", "hi")).isEqualTo("echo: hi");
    }

    @Test
    void failuresComeBackAsTextAndTheConversationGoesOn() {
        box.set("CLAUDE_CODE_MAX_RETRIES", "0");
        Served served = new Served(box);

        assertThat(served.say("a", "REFUSE")).contains("Claude Code failed", "must log in");

        CompletableFuture<String> held = served.ask("a", Served.body("HOLD"));
        Sandbox.eventually(() -> assertThat(model.prompts()).contains("HOLD"));
        served.press("a", "Escape");
        assertThat(held.join()).contains("stopped before it had answered").doesNotContain("REFUSE");
        assertThat(served.say("a", "next")).isEqualTo("echo: next");
    }
}
