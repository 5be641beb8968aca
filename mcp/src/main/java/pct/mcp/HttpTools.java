package pct.mcp;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.modelcontextprotocol.common.McpTransportContext;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.json.jackson2.JacksonMcpJsonMapper;
import io.modelcontextprotocol.server.McpServer;
import io.modelcontextprotocol.server.McpStatelessServerHandler;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpStatelessServerTransport;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import reactor.core.publisher.Mono;

/** Serves tools over MCP's HTTP transport, with no sessions. The caller has the HTTP server. */
public final class HttpTools {
    private final McpJsonMapper mapper = new JacksonMcpJsonMapper(new ObjectMapper());
    private final CompletableFuture<McpStatelessServerHandler> handler = new CompletableFuture<>();

    public HttpTools(String name, String version, List<Tool> tools) {
        McpServer.StatelessSyncSpecification server = McpServer.sync(new Transport())
                .jsonMapper(mapper)
                .serverInfo(name, version)
                .capabilities(
                        McpSchema.ServerCapabilities.builder().tools(false).build());
        tools.forEach(
                tool -> server.toolCall(tool.declaration(mapper), (context, request) -> tool.call(request, mapper)));
        server.build();
    }

    /** The body that answers a posted message. A notification has none. */
    public Optional<String> answer(JsonNode message) throws IOException {
        if (!(McpSchema.deserializeJsonRpcMessage(mapper, message.toString())
                instanceof McpSchema.JSONRPCRequest request)) {
            return Optional.empty();
        }
        return Optional.of(mapper.writeValueAsString(requireNonNull(
                handler.join().handleRequest(McpTransportContext.EMPTY, request).block())));
    }

    private final class Transport implements McpStatelessServerTransport {
        @Override
        public void setMcpHandler(McpStatelessServerHandler given) {
            handler.complete(given);
        }

        @Override
        public Mono<Void> closeGracefully() {
            return Mono.empty();
        }
    }
}
