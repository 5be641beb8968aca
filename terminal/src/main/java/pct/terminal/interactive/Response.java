package pct.terminal.interactive;

import com.fasterxml.jackson.databind.node.ObjectNode;
import pct.rules.error.ExitCode;
import pct.system.state.Json;

/** The result of a call. The keys are a superset of clrun's. Agents read it, so its texts are not translated. */
public record Response(ObjectNode json, ExitCode exitCode) {
    static Response of(ObjectNode json) {
        return new Response(json, ExitCode.OK);
    }

    public static Response error(String error, ObjectNode hints) {
        return new Response(Json.object().put("error", error).set("hints", hints), ExitCode.BAD_INPUT);
    }
}
