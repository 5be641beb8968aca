package pct.system.process;

import pct.rules.message.Message;

/** A child process that has ended. */
public record Completed(int exitCode, String output, String errors) {
    public boolean succeeded() {
        return exitCode == 0;
    }

    /** The first line of its standard error, or its exit code if there is none. */
    public Message complaint() {
        return errors.strip()
                .lines()
                .findFirst()
                .map(line -> Message.of("system.errorLine", line))
                .orElseGet(() -> Message.of("system.exitCode", exitCode));
    }
}
