package pct.openclaw.provider;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.Optional;
import pct.mcp.HttpTools;
import pct.system.state.Json;

/** The route at which Claude Code reaches the gateway's tools. It has a token of its own, and the gateway's stays with pct. */
public final class Bridge {
    public static final String NAME = "gateway";
    static final String PATH = "/bridge";

    private final Token token = Token.random();
    private final HttpTools tools;

    public Bridge(HttpTools tools) {
        this.tools = tools;
    }

    /** As {@code mcpServers} in Claude Code's MCP configuration. */
    public JsonNode settings(String address) {
        ObjectNode servers = Json.object();
        servers.putObject(NAME)
                .put("type", "http")
                .put("url", address + PATH)
                .put("alwaysLoad", true)
                .putObject("headers")
                .put("Authorization", "Bearer " + token.secret());
        return servers;
    }

    void answer(HttpCall request) throws IOException {
        request.require(token);
        request.require("POST");
        Optional<String> answer = tools.answer(request.json());
        request.answer(answer.isPresent() ? 200 : 202, answer.orElse(""));
    }
}
