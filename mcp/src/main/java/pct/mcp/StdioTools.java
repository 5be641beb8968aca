package pct.mcp;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.json.jackson2.JacksonMcpJsonMapper;
import io.modelcontextprotocol.server.McpServer;
import io.modelcontextprotocol.server.McpSyncServer;
import io.modelcontextprotocol.server.transport.StdioServerTransportProvider;
import io.modelcontextprotocol.spec.McpSchema;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;

/** Serves tools on a pair of streams. */
public final class StdioTools {
    private StdioTools() {}

    /** Returns when the input has ended. */
    public static void serve(String version, String instructions, List<Tool> tools, InputStream in, OutputStream out) {
        McpJsonMapper mapper = new JacksonMcpJsonMapper(new ObjectMapper());
        PendingCalls calls = new PendingCalls();
        StdioStreams streams = new StdioStreams(mapper, calls, in, out);
        McpServer.SyncSpecification<?> server = McpServer.sync(
                        new StdioServerTransportProvider(mapper, streams.input(), streams.output()))
                .jsonMapper(mapper)
                .serverInfo("pct", version)
                .instructions(instructions)
                .capabilities(
                        McpSchema.ServerCapabilities.builder().tools(false).build());
        tools.forEach(tool ->
                server.toolCall(tool.declaration(mapper), (exchange, request) -> calls.call(tool, request, mapper)));
        McpSyncServer running = server.build();
        streams.awaitEnd();
        running.close();
    }
}
