package pct.executor.terminal;

import java.util.List;

/** Turns the lines of a program's machine-readable output into lines for people. */
public interface Narrator {
    /** What to show for one line; often nothing. */
    List<String> narrate(String line);
}
