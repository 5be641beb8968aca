package pct.system.log;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** Raw terminal output as the plain lines that a person would have seen. */
public final class Lines {
    private static final Pattern ESCAPE =
            Pattern.compile("\\e(?:\\[[0-?]*+[ -/]*+[@-~]|[\\]P^_k][^\\a\\e\\n]*+(?:\\a|\\e\\\\)?|[ -/]*+[0-~])?");
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}&&[^\\t]]");

    private static final int SHORT_LINE_CHARS = 200;

    private static final int QUOTED_LINES = 20;

    private Lines() {}

    /** Without escape sequences, overwritten text, control characters or blank lines at the end. */
    public static List<String> of(String raw) {
        List<String> lines = new ArrayList<>();
        for (String line : raw.split("\n", -1)) {
            lines.add(plain(line));
        }
        while (!lines.isEmpty() && lines.get(lines.size() - 1).isBlank()) {
            lines.remove(lines.size() - 1);
        }
        return lines;
    }

    public static List<String> last(List<String> lines, int count) {
        return lines.subList(Math.max(0, lines.size() - count), lines.size());
    }

    /** The end of a command's output, indented. */
    public static String indentedEnd(String output) {
        return last(of(output), QUOTED_LINES).stream()
                .map(line -> "  " + line + "\n")
                .collect(joining());
    }

    /** Text as one short line. */
    public static String oneLine(String text) {
        return shorten(String.join(" ", of(text)).strip(), SHORT_LINE_CHARS);
    }

    /** At most {@code limit} characters; a cut is marked, and never splits a character. */
    public static String shorten(String text, int limit) {
        return text.codePointCount(0, text.length()) <= limit
                ? text
                : text.substring(0, text.offsetByCodePoints(0, limit - 1)) + "…";
    }

    static String plain(String line) {
        int end = line.length();
        while (end > 0 && line.charAt(end - 1) == '\r') {
            end--;
        }
        String text = line.substring(0, end);
        if (!hasControl(text)) {
            return text;
        }
        // A progress bar redraws its line after each carriage return; the last drawing stays.
        String drawn =
                Arrays.stream(ESCAPE.matcher(text).replaceAll("").split("\r")).reduce("", (earlier, later) -> later);
        return CONTROL.matcher(withoutErased(drawn)).replaceAll("");
    }

    private static boolean hasControl(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (Character.isISOControl(text.charAt(i)) && text.charAt(i) != '\t') {
                return true;
            }
        }
        return false;
    }

    private static String withoutErased(String text) {
        StringBuilder kept = new StringBuilder();
        text.codePoints().forEach(character -> {
            if (character != '\b') {
                kept.appendCodePoint(character);
            } else if (!kept.isEmpty()) {
                kept.setLength(kept.offsetByCodePoints(kept.length(), -1));
            }
        });
        return kept.toString();
    }
}
