package pct.rules.yaml;

import pct.rules.error.PctException;
import pct.rules.message.Message;

/** The location of a value: its file, its line, and the dotted path of its key (empty at the top level). */
record Location(String file, int line, String key) {
    Location child(String name) {
        return new Location(file, line, key.isEmpty() ? name : key + "." + name);
    }

    PctException problem(Message complaint) {
        return key.isEmpty()
                ? PctException.badInput("error.atLine", file, line, complaint)
                : PctException.badInput("yaml.atKey", file, line, key, complaint);
    }

    PctException problem(String messageKey, Object... values) {
        return problem(Message.of(messageKey, values));
    }
}
