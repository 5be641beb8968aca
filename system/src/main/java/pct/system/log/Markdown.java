package pct.system.log;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Formats text as Markdown code, so that it is not read as markup, a link or a mention. */
public final class Markdown {
    private static final Pattern BACKTICKS = Pattern.compile("`+");

    private Markdown() {}

    /** As one short line. */
    public static String code(String text) {
        String line = Lines.oneLine(text);
        String fence = fence(line, 1);
        return line.isEmpty() || line.contains("`") ? fence + " " + line + " " + fence : fence + line + fence;
    }

    /** The lines of a fenced block, or no lines for empty input. */
    public static List<String> block(List<String> lines) {
        String fence = fence(String.join("\n", lines), 3);
        return lines.isEmpty()
                ? lines
                : Stream.of(List.of(fence + "text"), lines, List.of(fence))
                        .flatMap(List::stream)
                        .toList();
    }

    /** Longer than any run of backticks in the text, so that the text cannot close it. */
    private static String fence(String text, int least) {
        return "`"
                .repeat(BACKTICKS
                        .matcher(text)
                        .results()
                        .mapToInt(run -> run.group().length() + 1)
                        .reduce(least, Math::max));
    }
}
