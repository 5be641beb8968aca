package pct.terminal.interactive;

import com.fasterxml.jackson.databind.node.ObjectNode;
import pct.rules.error.ExitCode;
import pct.system.state.Json;

/** What a call comes to. The keys are clrun's, with more. */
public record Response(ObjectNode json, ExitCode exitCode) {
    static Response of(ObjectNode json) {
        return new Response(json, ExitCode.OK);
    }

    public static Response error(String error, ObjectNode hints) {
        return new Response(Json.object().put("error", error).set("hints", hints), ExitCode.BAD_INPUT);
    }
}
