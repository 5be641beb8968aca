package pct.terminal.tmux;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A pane as tmux lists it.
 *
 * @param pid of the pane's first process
 * @param dead whether that process has ended, and tmux.conf keeps the pane
 * @param owner the owner id that pct put on the session; empty for anyone else's
 */
public record Pane(
        String id, long pid, boolean dead, String sessionId, boolean attached, String owner, String sessionName) {

    static final String FORMAT = "#{pane_id}|#{pane_pid}|#{pane_dead}|#{session_id}|#{session_attached}|#{"
            + Tmux.OWNER_OPTION + "}|#{session_name}";

    private static final Pattern LINE =
            Pattern.compile("(%\\d+)\\|(\\d+)\\|(\\d?)\\|(\\$\\d+)\\|(\\d*)\\|([^|]*)\\|(.*)");

    public Pane ownedBy(String mark) {
        return new Pane(id, pid, dead, sessionId, attached, mark, sessionName);
    }

    /** Other lines are ignored, because a hook in tmux.conf may print anything. */
    static List<Pane> parse(String output) {
        return output.lines()
                .map(LINE::matcher)
                .filter(Matcher::matches)
                .map(line -> new Pane(
                        line.group(1),
                        Long.parseLong(line.group(2)),
                        line.group(3).equals("1"),
                        line.group(4),
                        !line.group(5).matches("0?"),
                        line.group(6),
                        line.group(7)))
                .toList();
    }
}
