package pct.terminal.interactive;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import pct.system.state.Json;

/**
 * A question that a program is showing.
 *
 * @param current the position of the option that the cursor is on
 * @param scrolls whether there are more options than are shown
 * @param height how many lines it takes
 */
record Prompt(Kind kind, String message, List<Option> options, Optional<Integer> current, boolean scrolls, int height) {
    enum Kind {
        TEXT,
        PASSWORD,
        CONFIRM,
        SELECT,
        MULTI_SELECT;

        String label() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    record Option(String label, boolean ticked) {}

    static Prompt line(Kind kind, String message, int height) {
        return new Prompt(kind, message, List.of(), Optional.empty(), false, height);
    }

    List<String> labels() {
        return options.stream().map(Option::label).toList();
    }

    Optional<String> currentLabel() {
        return current.map(labels()::get);
    }

    ObjectNode json() {
        ObjectNode json = Json.object().put("kind", kind.label()).put("message", message);
        if (!options.isEmpty()) {
            json.set("options", Json.strings(labels()));
        }
        currentLabel().ifPresent(label -> json.put("current", label));
        if (kind == Kind.MULTI_SELECT) {
            json.set(
                    "selected",
                    Json.strings(options.stream()
                            .filter(Option::ticked)
                            .map(Option::label)
                            .toList()));
        }
        return scrolls ? json.put("more_options", true) : json;
    }
}
