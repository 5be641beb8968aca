package pct.openclaw.provider;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import pct.mcp.HttpTools;
import pct.rules.message.Message;
import pct.system.state.Ids;
import pct.system.state.Json;

/** The route at which Claude Code reaches the gateway's tools. It has a token of its own, and the gateway's stays with pct. */
public final class Bridge {
    public static final String NAME = "gateway";
    static final String PATH = "/bridge";

    private final Token token = Token.random();
    private final Function<Path, HttpTools> toolsFor;
    private final Map<String, HttpTools> byRoute = new ConcurrentHashMap<>();

    /** {@code toolsFor} makes the tools that put their files into a working folder. */
    public Bridge(Function<Path, HttpTools> toolsFor) {
        this.toolsFor = toolsFor;
    }

    /** As {@code mcpServers} in Claude Code's MCP configuration. */
    public JsonNode settings(String address, Path folder) {
        String route = PATH + "/" + Ids.of(folder.toString());
        byRoute.computeIfAbsent(route, any -> toolsFor.apply(folder));
        ObjectNode servers = Json.object();
        servers.putObject(NAME)
                .put("type", "http")
                .put("url", address + route)
                .put("alwaysLoad", true)
                .putObject("headers")
                .put("Authorization", "Bearer " + token.secret());
        return servers;
    }

    void answer(HttpCall request) throws IOException {
        request.require(token);
        request.require("POST");
        HttpTools tools = Optional.ofNullable(byRoute.get(request.path()))
                .orElseThrow(() -> new Refusal(404, "not_found", Message.of("provider.unknownRoute")));
        Optional<String> answer = tools.answer(request.json());
        request.answer(answer.isPresent() ? 200 : 202, answer.orElse(""));
    }
}
