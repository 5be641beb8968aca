package pct.rules.yaml;

import pct.rules.error.PctException;

/** Where a value stands: its file, its line, and the dotted path of its key (empty at the top). */
record Place(String file, int line, String key) {
    Place child(String name) {
        return new Place(file, line, key.isEmpty() ? name : key + "." + name);
    }

    PctException problem(String message) {
        String where = file + ", line " + line + (key.isEmpty() ? "" : ", key `" + key + "`");
        return PctException.badInput(
                where + ": " + message + (message.endsWith("?") || message.endsWith(".") ? "" : "."));
    }
}
