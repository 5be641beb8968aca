package pct.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import pct.e2e.rig.BlackBox;
import pct.e2e.rig.Sandbox;
import pct.e2e.rig.Served;
import pct.system.state.Json;

/** What {@code pct serve} refuses. */
class ServeIT extends BlackBox {
    @Test
    void badRequestsAreRefusedAndStartNothing() throws IOException {
        Served served = new Served(box);
        String good = Served.body("hi").toString();

        assertThat(Served.send(served.request("/v1/models")).body()).contains("\"sonnet-4.6\"", "\"opus\"");
        assertThat(Json.parse(Served.send(served.request("/v1/models/opus-4.8")).body())
                        .path("id")
                        .asText())
                .isEqualTo("opus-4.8");
        refused(served.request("/v1/models/gpt-5"), 404, "opus");
        refused(served.post("a", good).setHeader("Authorization", "Bearer wrong"), 401, "token");
        refused(served.request("/v1/models").setHeader("Authorization", ""), 401, "token");
        refused(served.request("/bridge").POST(BodyPublishers.ofString("{}")), 401, "token");
        refused(served.post("a", "{\"messages\": ["), 400, "JSON");
        refused(served.post("a", good + " and more"), 400, "JSON");
        refused(served.post("a", "{}"), 400, "messages");
        refused(served.post("a", " ".repeat((32 << 20) + 1)), 413, "32 MB");
        refused(served.request(Served.ROUTE).POST(BodyPublishers.ofString(good)), 400, "session_id");
        refused(served.post("a", good.replace("sonnet", "--help")), 404, "opus");
        refused(served.request(Served.ROUTE), 405, "POST");
        assertThat(served.say("a", "x".repeat((1 << 20) + 1))).contains("1 MB");

        assertThat(box.sessions()).isEmpty();
        assertThat(PosixFilePermissions.toString(
                        Files.getPosixFilePermissions(box.state().resolve("conversations/token"))))
                .isEqualTo("rw-------");
        assertThat(box.pct("serve", "--port=0").run().exits(1).err()).contains("Another `pct serve`");
    }

    @Test
    void aBrokenClaudeCodeOrAStrangersSessionIsExplainedInTheReply() {
        Served served = new Served(box);

        assertThat(served.say("a", "hi")).contains("exit code 127", "this test has no claude");

        Sandbox.eventually(() -> box.tmux("new-session", "-d", "-s", "openclaw-cc", "-n", "mine", "cat")
                .exits(0));
        assertThat(served.say("a", "hi")).contains("is not pct's", "conversations.tmuxSession");
        assertThat(served.windows()).containsExactly("mine");
    }

    @Test
    void aWrongSettingIsNamedAtTheStart() {
        box.config("conversations:\n  idleTimeoutMs: 30m\n");
        assertThat(box.pct("serve").run().exits(1).err()).contains("idleTimeoutMs", "whole number");

        box.config("conversations: {workingDirectory: ~/nowhere}");
        assertThat(box.pct("serve", "--port=0").run().exits(1).err()).contains("nowhere", "workingDirectory");
    }

    private static void refused(HttpRequest.Builder request, int status, String cause) {
        HttpResponse<String> response = Served.send(request);
        assertThat(response.statusCode()).as(response.body()).isEqualTo(status);
        assertThat(Json.parse(response.body()).at("/error/message").asText()).contains(cause);
    }
}
