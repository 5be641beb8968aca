package pct.mcp;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.spec.McpSchema;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The tool calls that have not been answered, which a client may cancel. The SDK ignores a cancellation, and tells a tool no request id. */
final class PendingCalls {
    private static final String META_KEY = "pct/request";

    private final Set<String> open = new HashSet<>();
    private final Set<String> cancelled = new HashSet<>();
    private final Map<String, Thread> waiters = new HashMap<>();

    /** Notes an incoming message, and writes a call's id into it. Returns whether the SDK is to see it. */
    synchronized boolean admit(JsonNode message) {
        String method = message.path("method").asText();
        if (method.equals("tools/call")
                && message.hasNonNull("id")
                && message.path("params") instanceof ObjectNode call) {
            open.add(message.get("id").toString());
            (call.path("_meta") instanceof ObjectNode meta ? meta : call.putObject("_meta"))
                    .put(META_KEY, message.get("id").toString());
        }
        if (!method.equals("notifications/cancelled")) {
            return true;
        }
        String id = message.at("/params/requestId").toString();
        if (open.contains(id)) {
            cancelled.add(id);
            Optional.ofNullable(waiters.get(id)).ifPresent(Thread::interrupt);
        }
        return false;
    }

    /** Notes an outgoing message. Returns false for the answer to a cancelled call, which nobody expects. */
    synchronized boolean isWanted(JsonNode message) {
        String id = message.has("method") ? "" : message.path("id").toString();
        open.remove(id);
        return !cancelled.remove(id);
    }

    /** A cancelled call does not begin. One that has begun is interrupted only if it waits, so that no change is left half made. */
    McpSchema.CallToolResult call(Tool tool, McpSchema.CallToolRequest request, McpJsonMapper mapper) {
        String id = String.valueOf(requireNonNullElse(request.meta(), Map.of()).get(META_KEY));
        if (!begin(id, tool)) {
            return McpSchema.CallToolResult.builder()
                    .addTextContent("Cancelled.")
                    .isError(true)
                    .build();
        }
        try {
            return tool.call(request, mapper);
        } finally {
            end(id);
        }
    }

    private synchronized boolean begin(String id, Tool tool) {
        if (cancelled.contains(id)) {
            return false;
        }
        if (tool.parameters().contains(PctTools.WAIT)) {
            waiters.put(id, Thread.currentThread());
        }
        return true;
    }

    private synchronized void end(String id) {
        waiters.remove(id);
        // The thread goes back to the SDK's pool.
        Thread.interrupted();
    }
}
