package pct.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.spec.McpSchema;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import pct.system.state.Json;

/**
 * Wraps the streams for the SDK. By itself, the SDK stops reading after a line that it cannot parse, drops pending
 * answers when its input ends, and does not report that end.
 */
final class StdioStreams {
    private static final long LAST_ANSWERS_SECONDS = 5;
    private static final String PARSE_ERROR = """
            {"jsonrpc":"2.0","id":null,"error":{"code":-32700,"message":"This is no JSON-RPC message. Send one on each line."}}
            """;

    private final McpJsonMapper mapper;
    private final PendingCalls calls;
    private final BufferedReader lines;
    private final OutputStream out;
    private final Semaphore answers = new Semaphore(0);
    private final CompletableFuture<Void> ended = new CompletableFuture<>();
    private int requests;

    StdioStreams(McpJsonMapper mapper, PendingCalls calls, InputStream in, OutputStream out) {
        this.calls = calls;
        this.mapper = mapper;
        this.lines = new BufferedReader(new InputStreamReader(in, UTF_8));
        this.out = out;
    }

    /** Only lines that are messages. */
    InputStream input() {
        return new InputStream() {
            private InputStream line = InputStream.nullInputStream();

            @Override
            public int read() throws IOException {
                return current().read();
            }

            @Override
            public int read(byte[] bytes, int offset, int length) throws IOException {
                return current().read(bytes, offset, length);
            }

            private InputStream current() throws IOException {
                if (line.available() == 0) {
                    line = new ByteArrayInputStream(nextMessage().getBytes(UTF_8));
                }
                return line;
            }
        };
    }

    /** The SDK flushes after each message. */
    OutputStream output() {
        return new ByteArrayOutputStream() {
            @Override
            public void flush() throws IOException {
                if (calls.isWanted(Json.parse(toByteArray()))) {
                    send(toByteArray());
                }
                reset();
                answers.release();
            }
        };
    }

    void awaitEnd() {
        ended.join();
    }

    /** Empty at the end. */
    private String nextMessage() throws IOException {
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            try {
                if (!line.isBlank()) {
                    requests += McpSchema.deserializeJsonRpcMessage(mapper, line) instanceof McpSchema.JSONRPCRequest
                            ? 1
                            : 0;
                    JsonNode message = Json.parse(line);
                    if (calls.admit(message)) {
                        return Json.line(message) + "\n";
                    }
                }
            } catch (IOException | RuntimeException unreadable) {
                send(PARSE_ERROR.getBytes(UTF_8));
            }
        }
        try {
            answers.tryAcquire(requests, LAST_ANSWERS_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        ended.complete(null);
        return "";
    }

    private synchronized void send(byte[] message) throws IOException {
        out.write(message);
        out.flush();
    }
}
