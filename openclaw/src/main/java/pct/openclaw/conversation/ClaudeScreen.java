package pct.openclaw.conversation;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import pct.system.log.Lines;
import pct.system.log.Markdown;
import pct.terminal.engine.Screen;

/** What an interactive Claude Code shows. No hook reports a dialog, an Escape or the content of the input box. */
record ClaudeScreen(Screen screen) {
    private static final int SHOWN_LINES = 12;
    private static final Pattern DIM = Pattern.compile("\u001b\\[(\\d+;)*2m");

    /** The footer, which is below the input box, says how to interrupt. */
    boolean isBusy() {
        return IntStream.range(screen.row() + 1, screen.rows().size())
                .anyMatch(row -> text(row).contains("esc to interrupt"));
    }

    /** The cursor is at the start of an ordinary box of one line, which holds at most a dim hint. A shell's box has a ! for the ❯. */
    boolean hasEmptyBox() {
        int row = screen.row();
        return screen.column() == 2
                && text(row - 1).startsWith("─")
                && text(row + 1).startsWith("─")
                && text(row).startsWith("❯")
                && (text(row).matches("❯\\h*")
                        || DIM.matcher(screen.rows().get(row)).find());
    }

    boolean isAsking() {
        return screen.text()
                .toLowerCase(Locale.ROOT)
                .matches("(?s).*(enter to (confirm|continue)|❯ (1\\.|no\\b|yes\\b)).*");
    }

    /** The last lines of a screen's text, to be quoted in a chat. */
    static String excerpt(String text) {
        List<String> lines = text.lines()
                .map(String::strip)
                .filter(line -> !line.matches("[─╌\\h]*"))
                .toList();
        return Markdown.block(Lines.last(lines, SHOWN_LINES)).stream()
                .map(line -> "\n" + line)
                .collect(joining());
    }

    private String text(int row) {
        return row < 0 || row >= screen.rows().size()
                ? ""
                : String.join("", Lines.of(screen.rows().get(row)));
    }
}
