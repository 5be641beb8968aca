package pct.rules.config;

import pct.rules.error.PctException;

/** What the user said about the check. Where they said nothing, it is detected. */
public sealed interface CheckSetting {
    /** Run this line of shell. */
    record Shell(String command) implements CheckSetting {}

    /** Run no check. */
    record Off() implements CheckSetting {}

    static CheckSetting command(String command) {
        // A shell runs an empty line with success, which would verify anything.
        if (command.isBlank()) {
            throw PctException.badInput("config.emptyCheck");
        }
        return new Shell(command);
    }
}
