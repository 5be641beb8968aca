package pct.cli.print;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Set;
import pct.rules.error.ExitCode;
import pct.rules.error.PctException;
import pct.rules.message.Language;
import pct.system.state.Json;

/** Prints a failure as one message, and with {@code --json} as one JSON value too. */
public record ErrorPrinter(Console console, List<String> args) {
    /** The commands that make a plan. */
    public static final Set<String> PLANNING = Set.of("run", "route", "auto", "batch");

    /** Returns the exit code. */
    public int print(Exception failure) {
        return print(failure, console.language());
    }

    /** The same with the message in a given language. The JSON is always in English. */
    public int print(Exception failure, Language language) {
        PctException problem = PctException.from(failure);
        console.inform(problem.message().in(language));
        console.trace(failure);
        if (wantsJson(args)) {
            console.result(PLANNING.contains(args.get(0)) ? refusal(problem) : withError(Json.document(), problem));
        }
        return problem.exitCode().number();
    }

    /** Read from the raw arguments, because they may be what could not be parsed. */
    public static boolean wantsJson(List<String> args) {
        return args.stream().takeWhile(arg -> !arg.equals("--")).anyMatch("--json"::equals);
    }

    /** The failure as the JSON of a refused plan. */
    public static ObjectNode refusal(PctException problem) {
        ObjectNode json = Json.document()
                .put("decision", "refused")
                .put("triggerReason", problem.exitCode() == ExitCode.MISSING_TOOL ? "missingTool" : "badInput")
                .put("detectedMultiProject", false);
        json.putArray("tasks");
        return withError(json, problem);
    }

    private static ObjectNode withError(ObjectNode json, PctException problem) {
        return json.put("success", false).put("error", problem.getMessage());
    }
}
