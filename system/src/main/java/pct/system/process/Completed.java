package pct.system.process;

/** A child process that has ended. */
public record Completed(int exitCode, String output, String errors) {
    public boolean succeeded() {
        return exitCode == 0;
    }

    /** The first thing that it complained of. */
    public String complaint() {
        return errors.strip().lines().findFirst().orElse("exit code " + exitCode);
    }
}
