package pct.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import pct.e2e.rig.BlackBox;
import pct.e2e.rig.Call;
import pct.e2e.rig.Result;
import pct.e2e.rig.Sandbox;
import pct.e2e.rig.Served;
import pct.system.state.Json;
import pct.system.state.PrivateFiles;
import pct.system.state.Resources;

/**
 * A whole state folder of format 1, and the JSON that commands printed on it. Every later version must open the one and keep the
 * keys of the other. Add to both, and never regenerate them.
 */
class StoredStateIT extends BlackBox {
    private static final Set<String> TIMES = Set.of("updatedAt", "durationMs", "last_activity_at");

    private final Path api = box.work.resolve("api");

    @BeforeEach
    void restore() throws IOException {
        Sandbox.link(box.bin.resolve("pct"), Sandbox.CHECKOUT.resolve("bin/pct"));
        box.agent("echo work > work; rm mine; echo done", "workspace: in-place");
        bash("""
                export GIT_AUTHOR_DATE=2026-01-02T03:04:05Z GIT_COMMITTER_DATE=2026-01-02T03:04:05Z
                mkdir notes && git init -q api && cd api && echo hi >README.md && git add . && git commit -qm Start && echo work >work
                """).run().exits(0);
        for (Map.Entry<String, JsonNode> entry :
                Json.parse(fixture("state-1.json")).properties()) {
            Path file = box.state().resolve(entry.getKey());
            if (entry.getKey().endsWith("/")) {
                PrivateFiles.folder(file);
            } else if (entry.getValue().isTextual()) {
                Sandbox.write(file, entry.getValue().asText());
            } else {
                Files.write(
                        Sandbox.write(file, ""),
                        Base64.getDecoder()
                                .decode(entry.getValue().path("base64").asText()));
            }
        }
    }

    @Test
    void commandsPrintWhatTheyDidAndTheRunCanBeUndone() {
        for (JsonNode call : fixture("output-1.jsonl").lines().map(Json::parse).toList()) {
            Result result = bash(call.path("command").asText())
                    .in(api)
                    .run()
                    .exits(call.path("exitCode").asInt());
            assertKept(
                    call.path("output"),
                    result.json(),
                    call.path("sameValues").asBoolean(),
                    call.path("command").asText());
            if (call.path("command").asText().startsWith("pct undo")) {
                assertThat(api.resolve("mine")).hasContent("mine");
            }
        }
    }

    @Test
    void chatsThreadsAndConversationsGoOnWhereTheyWere() {
        box.config("roots: [~/work]");
        box.program("claude", "echo \"$@ in $PWD.\" >> ~/arguments; exit 1");

        assertThat(box.pct("openclaw", "command", "--conversation=chat")
                        .reading("status")
                        .run()
                        .exits(0)
                        .out())
                .contains("api");
        box.pct("auto", "--continue", "--max-retries=1", "--instruction", "go on")
                .in(api)
                .run();
        new Served(box).say("a", "hi");

        assertThat(box.note("arguments"))
                .contains(
                        "--resume 11111111-1111-4111-8111-111111111111",
                        "--resume 22222222-2222-4222-8222-222222222222",
                        "/conversations/workspace.");
        assertThat(box.state().resolve("conversations/token")).hasContent("stored-token");
    }

    private static void assertKept(JsonNode then, JsonNode now, boolean sameValues, String place) {
        assertThat(now.getNodeType()).as("%s is %s", place, now).isEqualTo(then.getNodeType());
        then.forEachEntry((key, value) ->
                assertKept(value, now.path(key), sameValues && !TIMES.contains(key), place + " ." + key));
        if (then.isArray()) {
            for (int i = 0; i < (sameValues ? then.size() : Math.min(1, then.size())); i++) {
                assertKept(then.get(i), now.path(i), sameValues, place + "[" + i + "]");
            }
        } else if (sameValues && then.isValueNode()) {
            assertThat(now).as(place).isEqualTo(then);
        }
    }

    /** The hashes are made here, so that the way to make them is held too. */
    private String fixture(String name) {
        String text = Resources.text(getClass(), name)
                .replace("/HOME", box.home.toString())
                .replace("/BIN", box.bin.toString());
        for (String project : List.of("api", "notes")) {
            String hash = box.program(
                            Sandbox.installed("python3"),
                            "-c",
                            "import hashlib, sys; print(hashlib.sha256(sys.argv[1].encode()).hexdigest())",
                            box.work.resolve(project).toString())
                    .run()
                    .exits(0)
                    .out();
            text = text.replace("HASH-" + project, hash.substring(0, 16));
        }
        return text;
    }

    private Call bash(String script) {
        return box.program(Sandbox.installed("bash"), "-c", script);
    }
}
