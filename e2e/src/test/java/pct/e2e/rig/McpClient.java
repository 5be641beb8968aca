package pct.e2e.rig;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import pct.system.state.Json;

/** A client of {@code pct mcp}. Its JSON is written with single quotes. */
public final class McpClient implements AutoCloseable {
    private final Process server;
    private final PrintWriter requests;
    private final Iterator<String> answers;
    private int id;

    public McpClient(Sandbox box) throws IOException {
        server = box.pct("mcp").startOnPipes();
        requests = new PrintWriter(server.getOutputStream(), true, UTF_8);
        answers = server.inputReader(UTF_8).lines().iterator();
        request(
                "initialize",
                "{'protocolVersion': '2025-11-25', 'capabilities': {}, 'clientInfo': {'name': 'test', 'version': '1'}}");
        assertThat(answer().at("/result/serverInfo/name").asText()).isEqualTo("pct");
        write("{'jsonrpc': '2.0', 'method': 'notifications/initialized'}");
    }

    public JsonNode call(String tool, String arguments) {
        return Json.parse(result(tool, arguments, false));
    }

    public String failure(String tool, String arguments) {
        return result(tool, arguments, true);
    }

    public void request(String method, String parameters) {
        write("{'jsonrpc': '2.0', 'id': %d, 'method': '%s', 'params': %s}".formatted(++id, method, parameters));
    }

    public void cancelLastRequest() {
        write("{'jsonrpc': '2.0', 'method': 'notifications/cancelled', 'params': {'requestId': %d}}".formatted(id));
    }

    public List<ProcessHandle> children() {
        return server.children().toList();
    }

    public void write(String line) {
        requests.println(line.replace('\'', '"'));
    }

    public JsonNode answer() {
        return Json.parse(CompletableFuture.supplyAsync(answers::next)
                .orTimeout(1, TimeUnit.MINUTES)
                .join());
    }

    @Override
    public void close() {
        requests.close();
        assertThat(server.onExit().orTimeout(1, TimeUnit.MINUTES).join().exitValue())
                .isZero();
    }

    private String result(String tool, String arguments, boolean fails) {
        request("tools/call", "{'name': '%s', 'arguments': %s}".formatted(tool, arguments));
        JsonNode answer = answer();
        assertThat(answer.requiredAt("/result/isError").asBoolean())
                .as(answer.toString())
                .isEqualTo(fails);
        return answer.at("/result/content/0/text").asText();
    }
}
