package pct.terminal.engine;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pct.terminal.tmux.Tmux;

/**
 * What a pane shows.
 *
 * @param text its history and its rows, with wrapped lines joined
 * @param rows the visible ones, with the sequences that give their styles
 * @param row of the cursor, from 0
 */
public record Screen(String text, List<String> rows, int row, int column, String tty) {
    private static final Pattern CURSOR = Pattern.compile("(?m)^(\\d+),(\\d+),(/\\S+)\n");

    /** From {@link Tmux#picture}. */
    static Optional<Screen> parse(String picture) {
        Matcher cursor = CURSOR.matcher(picture);
        if (!cursor.lookingAt()) {
            return Optional.empty();
        }
        String[] parts = picture.substring(cursor.end()).split(Tmux.DIVIDER + "\n", 2);
        return Optional.of(new Screen(
                parts[1],
                parts[0].lines().toList(),
                Integer.parseInt(cursor.group(2)),
                Integer.parseInt(cursor.group(1)),
                cursor.group(3)));
    }
}
