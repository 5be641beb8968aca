package pct.cli.print;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import pct.system.log.Lines;

/**
 * The terminal's alternate screen, on standard error. Frames are drawn there, because a row of the main screen cannot
 * be erased once a resize or a typed line has pushed it into the scrollback.
 */
public final class FullScreen {
    private static final int MAX_NOTES = 3;

    private final PrintWriter err;
    private final List<String> notes = new ArrayList<>();
    private boolean inUse;
    private boolean entered;

    FullScreen(PrintWriter err) {
        this.err = err;
    }

    /** Replaces the last frame. {@code rows} is the terminal's height. */
    synchronized void draw(List<String> lines, int rows) {
        // A terminal with no alternate screen keeps what it showed only if that is scrolled away.
        StringBuilder out = new StringBuilder(entered ? "" : "\033[?1049h" + "\n".repeat(rows));
        // Line wrapping is off while drawing, in case the terminal shows a character wider than expected.
        out.append("\033[H\033[?7l");
        lines.forEach(line -> out.append("\033[2K").append(line).append('\n'));
        err.append(out).append("\033[J\033[?7h").flush();
        inUse = true;
        entered = true;
    }

    synchronized boolean isEntered() {
        return entered;
    }

    /** Goes back to the main screen, until the next frame. */
    synchronized void leave() {
        if (entered) {
            err.append("\033[H\033[J\033[?1049l").flush();
            entered = false;
        }
    }

    /** Prints a line on the main screen, where it stays. */
    synchronized void println(String text) {
        leave();
        err.println(text);
        if (inUse) {
            notes.add(Lines.oneLine(text));
            notes.subList(0, Math.max(0, notes.size() - MAX_NOTES)).clear();
        }
    }

    /** The latest lines that frames have hidden. */
    synchronized List<String> notes() {
        return List.copyOf(notes);
    }
}
