package pct.rules.yaml;

import pct.rules.error.PctException;

/** Where a value stands: its file, its line, and the dotted path of its key (empty at the top). */
record Location(String file, int line, String key) {
    Location child(String name) {
        return new Location(file, line, key.isEmpty() ? name : key + "." + name);
    }

    PctException problem(String message) {
        String where = file + ", line " + line + (key.isEmpty() ? "" : ", key `" + key + "`");
        return PctException.badInputText(
                where + ": " + message + (message.endsWith("?") || message.endsWith(".") ? "" : "."));
    }
}
