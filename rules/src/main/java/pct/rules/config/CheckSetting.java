package pct.rules.config;

/** What the user said about the check. Where they said nothing, it is detected. */
public sealed interface CheckSetting {
    /** Run this line of shell. */
    record Shell(String command) implements CheckSetting {}

    /** Run no check. */
    record Off() implements CheckSetting {}

    static CheckSetting command(String command) {
        // A shell runs an empty line with success, which would verify anything.
        if (command.isBlank()) {
            throw new IllegalArgumentException("the check is empty. Give a command, or use --no-check");
        }
        return new Shell(command);
    }
}
