package pct.openclaw.provider;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.function.Predicate.not;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.util.Optional;
import pct.rules.message.Message;
import pct.system.state.Json;

/** One HTTP request, and the ways to answer it. */
record HttpCall(HttpExchange http) {
    private static final int MAX_MEGABYTES = 32;
    private static final int MAX_BYTES = MAX_MEGABYTES << 20;

    String path() {
        return requireNonNullElse(http.getRequestURI().getPath(), "");
    }

    Optional<String> header(String name) {
        return Optional.ofNullable(http.getRequestHeaders().getFirst(name)).filter(not(String::isBlank));
    }

    void require(Token token) {
        if (!token.admits(http)) {
            http.getResponseHeaders().set("WWW-Authenticate", "Bearer");
            throw new Refusal(401, "invalid_api_key", Message.of("provider.badToken"));
        }
    }

    void require(String method) {
        if (!http.getRequestMethod().equals(method)) {
            http.getResponseHeaders().set("Allow", method);
            throw new Refusal(405, "method_not_allowed", Message.of("provider.wrongMethod", method));
        }
    }

    JsonNode json() throws IOException {
        boolean tooLong = header("Content-Length")
                .filter(length -> Long.parseLong(length.strip()) > MAX_BYTES)
                .isPresent();
        byte[] body = tooLong ? new byte[0] : http.getRequestBody().readNBytes(MAX_BYTES + 1);
        if (tooLong || body.length > MAX_BYTES) {
            throw new Refusal(413, "request_too_large", Message.of("provider.bodyTooLarge", MAX_MEGABYTES));
        }
        JsonNode json = Json.parse(body);
        if (!json.isObject()) {
            throw Refusal.invalid(Message.of("provider.bodyNotJson"));
        }
        return json;
    }

    void answer(int status, String json) throws IOException {
        byte[] body = json.getBytes(UTF_8);
        http.getResponseHeaders().set("Content-Type", "application/json");
        boolean bodiless = body.length == 0 || http.getRequestMethod().equals("HEAD");
        http.sendResponseHeaders(status, bodiless ? -1 : body.length);
        if (!bodiless) {
            send(json);
        }
    }

    /** Starts an answer whose length is not known yet. */
    void begin(String type) throws IOException {
        http.getResponseHeaders().set("Content-Type", type);
        http.getResponseHeaders().set("Cache-Control", "no-store");
        http.sendResponseHeaders(200, 0);
    }

    void send(String text) throws IOException {
        http.getResponseBody().write(text.getBytes(UTF_8));
        http.getResponseBody().flush();
    }
}
