package pct.terminal.engine;

import java.util.List;

/** Turns the lines of a program's machine-readable output into lines for people. */
public interface OutputReader {
    /** What to show for one line; often nothing. */
    List<String> describe(String line);
}
