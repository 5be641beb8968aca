package pct.openclaw.provider;

import com.fasterxml.jackson.databind.JsonNode;
import pct.system.state.Json;

/** A request that gets an HTTP error, in OpenAI's form. */
final class Refusal extends RuntimeException {
    private final int status;
    private final String code;

    Refusal(int status, String code, String message) {
        super(message);
        this.status = status;
        this.code = code;
    }

    static Refusal invalid(String message) {
        return new Refusal(400, "invalid_request", message);
    }

    int status() {
        return status;
    }

    JsonNode json() {
        return Json.object()
                .set(
                        "error",
                        Json.object()
                                .put("message", getMessage())
                                .put("type", "invalid_request_error")
                                .put("code", code));
    }
}
