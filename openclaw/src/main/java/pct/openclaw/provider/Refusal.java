package pct.openclaw.provider;

import com.fasterxml.jackson.databind.JsonNode;
import pct.rules.message.Language;
import pct.rules.message.Message;
import pct.system.state.Json;

/** A request that gets an HTTP error, in OpenAI's form. */
final class Refusal extends RuntimeException {
    private final int status;
    private final String code;
    private final Message detail;

    Refusal(int status, String code, Message detail) {
        super(code);
        this.status = status;
        this.code = code;
        this.detail = detail;
    }

    static Refusal invalid(Message detail) {
        return new Refusal(400, "invalid_request", detail);
    }

    Refusal causedBy(Throwable cause) {
        initCause(cause);
        return this;
    }

    int status() {
        return status;
    }

    JsonNode json(Language language) {
        return Json.object()
                .set(
                        "error",
                        Json.object()
                                .put("message", detail.in(language))
                                .put("type", "invalid_request_error")
                                .put("code", code));
    }
}
