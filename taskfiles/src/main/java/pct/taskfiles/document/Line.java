package pct.taskfiles.document;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pct.rules.error.PctException;
import pct.rules.message.Message;

/**
 * One line of a text file.
 *
 * @param typed without the space around it
 * @param text also without a list's marker and checkbox
 */
public record Line(int number, int indent, Kind kind, Box box, String text, String typed) {
    private static final int MAX_LINES = 200_000;
    private static final int TAB = 4;
    private static final Pattern SPACE = Pattern.compile("^[\\h\\p{Cf}]+|(?<![\\h\\p{Cf}])[\\h\\p{Cf}]++$");
    private static final Pattern MARKER = Pattern.compile(
            "[-*+－＊](?:\\h+|(?=\\[.?]))|[-－](?=\\p{IsHan})|[•·▪◦●①-⑳]\\h*|[(（]?\\p{Nd}{1,5}(?:[)）、]|[.．](?=\\h|\\p{IsHan}))\\h*");
    /** Kiro puts a star after the box of an optional task. */
    private static final Pattern BOX = Pattern.compile(
            "(?:[\\[［【](?:(?<open>\\h{0,3})|\\h?(?<ticked>[xXｘ×✓✔√])\\h?|[-~/>!?])[\\]］】](?:\\\\?\\*(?=\\h))?(?!\\(|[:：]|(?<=[xX]])$)|(?<square>[☐⬜])\\uFE0F?)\\h*");

    /** Some write the dash after the box. */
    private static final Pattern DASH = Pattern.compile("^-(?:\\h+|$)");

    private static final Pattern STRUCK = Pattern.compile("~~.*~~|[✅✔☑☒].*");
    private static final Pattern FENCE = Pattern.compile("`{3,}+(?!.*`)");
    private static final Pattern HTML_COMMENT = Pattern.compile("(?ms)^\\h*+<!--.*?(?:-->|\\z)");

    public enum Kind {
        PLAIN,
        ITEM,
        /** It starts with #: a comment in plain text, a heading in Markdown. */
        HASH,
        /** Part of a fenced block. */
        CODE,
        /** It opens or closes a fenced block. */
        FENCE
    }

    public enum Box {
        NONE,
        OPEN,
        TICKED,
        /** Such as {@code [-]}, which is "in progress" to some tools and "cancelled" to others. */
        OTHER
    }

    /** Every line of a text, with HTML comments blanked. {@code file} identifies it in error messages. */
    public static List<Line> all(String file, String text) {
        String visible =
                HTML_COMMENT.matcher(text).replaceAll(comment -> comment.group().replaceAll("[^\\r\\n]", ""));
        List<Line> lines = new ArrayList<>();
        int openFence = 0;
        for (Iterator<String> all = visible.lines().iterator(); all.hasNext(); ) {
            if (lines.size() == MAX_LINES) {
                throw PctException.badInput("taskfile.tooManyLines", file);
            }
            Line line = of(lines.size() + 1, all.next());
            if (openFence == 0 && line.typed.contains("\033")) {
                throw PctException.badInput("error.atLine", file, line.number, Message.of("taskfile.colourCodes"));
            }
            Matcher fence = FENCE.matcher(line.typed);
            if (fence.lookingAt() && fence.end() >= openFence) {
                openFence = openFence == 0 ? fence.end() : 0;
                lines.add(line.as(Kind.FENCE));
            } else {
                lines.add(openFence > 0 ? line.as(Kind.CODE) : line);
            }
        }
        return lines;
    }

    public static Line of(int number, String raw) {
        String typed = SPACE.matcher(raw).replaceAll("");
        Matcher marker = MARKER.matcher(typed);
        int start = marker.lookingAt() ? marker.end() : 0;
        Matcher box = BOX.matcher(typed).region(start, typed.length());
        boolean boxed = box.lookingAt();
        Kind kind = boxed || start > 0
                ? Kind.ITEM
                : typed.startsWith("#") || typed.startsWith("＃") ? Kind.HASH : Kind.PLAIN;
        return new Line(
                number,
                indentOf(raw),
                kind,
                boxOf(boxed ? box : null),
                boxed ? DASH.matcher(typed.substring(box.end())).replaceFirst("") : typed.substring(start),
                typed);
    }

    /** A line and those that continue it, which keep their indentation relative to one another. */
    public static String join(String opening, List<Line> more) {
        int margin = more.stream()
                .filter(line -> !line.isBlank())
                .mapToInt(Line::indent)
                .min()
                .orElse(0);
        return Stream.concat(
                        Stream.of(opening),
                        more.stream().map(line -> line.isBlank() ? "" : " ".repeat(line.indent - margin) + line.typed))
                .collect(joining("\n"));
    }

    public static List<Line> withoutComments(List<Line> lines) {
        return lines.stream().filter(line -> !line.is(Kind.HASH)).toList();
    }

    /** The lines as they were typed, with an empty line wherever some are left out. */
    public static String written(List<Line> lines) {
        StringBuilder text = new StringBuilder();
        int previous = 0;
        for (Line line : lines) {
            text.append(line.number > previous + 1 ? "\n\n" : "\n")
                    .append(" ".repeat(line.isBlank() ? 0 : line.indent))
                    .append(line.typed);
            previous = line.number;
        }
        return text.toString().strip();
    }

    public boolean is(Kind other) {
        return kind == other;
    }

    public boolean isBlank() {
        return typed.isEmpty();
    }

    public boolean isCode() {
        return kind == Kind.CODE || kind == Kind.FENCE;
    }

    /** Ticked, or struck through. */
    public boolean isDone() {
        return box == Box.TICKED || (!isCode() && STRUCK.matcher(text).matches());
    }

    /** Done, or with a box that is not open. */
    public boolean isClosed() {
        return isDone() || box == Box.OTHER;
    }

    public boolean introduces() {
        return text.endsWith(":") || text.endsWith("：");
    }

    private Line as(Kind code) {
        return new Line(number, indent, code, Box.NONE, typed, typed);
    }

    private static Box boxOf(@Nullable Matcher box) {
        if (box == null) {
            return Box.NONE;
        }
        if (box.group("open") != null || box.group("square") != null) {
            return Box.OPEN;
        }
        return box.group("ticked") != null ? Box.TICKED : Box.OTHER;
    }

    private static int indentOf(String line) {
        return line.chars()
                .filter(character -> Character.getType(character) != Character.FORMAT)
                .takeWhile(character -> character == '\t' || Character.isSpaceChar(character))
                .map(character -> character == '\t' ? TAB : character == '\u3000' ? 2 : 1)
                .sum();
    }
}
