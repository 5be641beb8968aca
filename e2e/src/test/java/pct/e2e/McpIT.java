package pct.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import pct.e2e.rig.BlackBox;
import pct.e2e.rig.ClaudeModel;
import pct.e2e.rig.McpClient;
import pct.e2e.rig.Repo;
import pct.e2e.rig.Sandbox;
import pct.system.state.Json;

/** {@code pct mcp}, called by the real Claude Code and line by line. */
class McpIT extends BlackBox {
    @Test
    void claudeCodeStartsARunAndWaitsForItsReport() {
        Repo api = box.repo("api");
        box.agent("echo a > a.txt");
        ClaudeModel model = new ClaudeModel(box)
                .uses(
                        "mcp__pct__run",
                        Json.object().put("message", "api: add a").put("check", "test -e a.txt"))
                .uses("mcp__pct__wait", Json.object().put("runId", "last"))
                .says("done");
        ObjectNode config = Json.object();
        config.withObject("/mcpServers/pct")
                .put("command", Sandbox.CHECKOUT.resolve("bin/pct").toString())
                .put("alwaysLoad", true)
                .putArray("args")
                .add("mcp");

        box.program(box.bin.resolve("claude"), "--mcp-config", config.toString(), "--allowedTools", "mcp__pct", "-p")
                .with("MCP_CONNECT_TIMEOUT_MS", "60000")
                .reading("go")
                .run()
                .exits(0);

        assertThat(model.requests().get(2)).contains("\\\"outcome\\\":\\\"verified\\\"");
        assertThat(api.read("a.txt")).isEqualTo("a\n");
    }

    @Test
    void everyToolAnswersAsItsCommandDoes() throws IOException {
        box.repo("api");
        box.agent("echo > ~/started; sleep 100");
        box.set("MY_SECRET", "a secret of the user");
        try (McpClient client = new McpClient(box)) {
            assertThat(client.call("plan", "{'message': '--json 给 api 项目修复测试并提交'}")
                            .at("/tasks/0/commit")
                            .asBoolean())
                    .isTrue();
            assertThat(client.failure("run", "{'message': 'api: 修复测试，不要执行，只分析'}"))
                    .contains("bypass");
            assertThat(client.failure("show", "{'runId': '--help'}")).contains("--help");
            assertThat(client.failure("show", "{}")).contains("runId");
            assertThat(client.failure("runs", "{'directory': 'nowhere'}")).contains("not a folder");

            String run = client.call("run", "{'message': 'api: add a'}")
                    .required("runId")
                    .asText();
            box.awaitNote("started");
            assertThat(client.call("wait", "{'runId': 'last', 'timeoutSeconds': 1}")
                            .path("state")
                            .asText())
                    .isEqualTo("running");
            assertThat(client.call("cancel", "{'runId': 'last'}").path("state").asText())
                    .isEqualTo("cancelled");
            assertThat(client.call("show", "{'runId': 'last'}").path("runId").asText())
                    .isEqualTo(run);

            assertThat(client.call("send", "{'command': 'echo $MY_SECRET; false', 'project': 'api'}")
                            .toString())
                    .contains("[redacted]")
                    .doesNotContain("a secret");
            assertThat(client.call("summary", "{'directory': 'api', 'id': 2}")
                            .path("lastExitCode")
                            .asInt())
                    .isEqualTo(1);

            String on = "{'terminal_id': '"
                    + client.call("term_run", "{'command': 'read -p Name: n; echo hi $n; sleep 100'}")
                            .required("terminal_id")
                            .asText()
                    + "'";
            client.call("term_input", on + ", 'text': '-n 世界'}");
            assertThat(client.call("term_wait", on + ", 'pattern': 'hi -n'}")
                            .path("reason")
                            .asText())
                    .isEqualTo("matched");
            assertThat(client.failure("term_choose", on + ", 'labels': ['a']}")).contains("list");
            client.call("term_key", on + ", 'keys': ['ctrl-c']}");
            assertThat(client.call("term_tail", on + ", 'lines': 5}")
                            .path("output")
                            .asText())
                    .contains("hi -n 世界");
            assertThat(client.call("term_kill", on + "}").path("status").asText())
                    .isEqualTo("killed");
            assertThat(client.call("term_status", "{}").toString()).contains("killed");
        }
    }

    @Test
    void aTaskIsAnsweredSeenAndDecidedOn() throws IOException {
        Repo api = box.repo("api");
        api.commit(".pct.yaml", "check: test ! -e store\n");
        box.agent(
                "if grep -q sqlite; then echo sqlite > store; else echo 'Which database?'; echo 'PCT: question'; fi",
                "maxRetries: 1");
        String last = "{'runId': 'last'}";
        try (McpClient client = new McpClient(box)) {
            assertThat(client.call("projects", "{}").at("/0/check/0").asText()).isEqualTo("test ! -e store");
            client.call("run", "{'message': 'api: add storage'}");
            assertThat(client.call("wait", last).at("/tasks/0/question").asText())
                    .isEqualTo("Which database?");

            client.call("reply", "{'runId': 'last', 'text': 'use sqlite'}");
            client.call("wait", last);
            assertThat(client.call("diff", last).at("/changes/0/patch").asText())
                    .contains("+sqlite");
            assertThat(Path.of(client.call("page", last).path("file").asText()))
                    .content()
                    .contains("<html", "sqlite");
            client.call("reject", last);
            assertThat(client.call("diff", last).at("/changes/0/state").asText())
                    .isEqualTo("rejected");

            client.call("accept", last);
            assertThat(client.call("wait", last).at("/tasks/0/applied").asBoolean())
                    .isTrue();
            assertThat(api.read("store")).isEqualTo("sqlite\n");
        }
    }

    @Test
    void aCancelledCallStopsWaitingAndGetsNoAnswer() throws IOException {
        box.repo("api");
        try (McpClient client = new McpClient(box)) {
            client.request(
                    "tools/call",
                    "{'name': 'send', 'arguments': {'command': 'echo > ~/begun; sleep 600', 'project': 'api', 'timeoutSeconds': 600}}");
            box.awaitNote("begun");
            assertThat(client.children()).isNotEmpty();

            client.cancelLastRequest();

            Sandbox.eventually(() -> assertThat(client.children()).isEmpty());
            assertThat(client.call("summary", "{'project': 'api'}")
                            .path("state")
                            .asText())
                    .isEqualTo("running");
        }
    }

    @Test
    void callsMayOverlapAndALineOfNonsenseDoesNotHangTheServer() throws IOException {
        try (McpClient client = new McpClient(box)) {
            IntStream.range(0, 40)
                    .forEach(any ->
                            client.request("tools/call", "{'name': 'runs', 'arguments': {'directory': 'nowhere'}}"));
            assertThat(Stream.generate(client::answer)
                            .limit(40)
                            .map(answer -> answer.path("id").asInt())
                            .distinct())
                    .hasSize(40);

            client.write("not JSON");
            assertThat(client.answer().at("/error/code").asInt()).isEqualTo(-32_700);
            assertThat(client.call("runs", "{}")).isEmpty();
        }
    }
}
