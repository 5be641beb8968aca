package pct.router.batch;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pct.rules.error.PctException;

/** The shape of a text file, line by line. It reads no words. */
record Outline(String file, List<Line> lines) {
    private static final int MAX_LINES = 200_000;
    private static final int TAB = 4;
    private static final Pattern SPACE = Pattern.compile("^[\\h\\p{Cf}]+|(?<![\\h\\p{Cf}])[\\h\\p{Cf}]++$");
    private static final Pattern MARKER = Pattern.compile(
            "(?:[-*+－＊]\\h+|[-－](?=\\p{IsHan})|[•·▪◦●①-⑳]\\h*|[(（]?\\p{Nd}{1,5}(?:[)）、]|[.．](?=\\h|\\p{IsHan}))\\h*)(?:\\[(?<box>[ xX])]\\h*)?");
    private static final Pattern RULE = Pattern.compile("[-=*_—~]{3,}+");
    private static final Pattern YAML = Pattern.compile(
            "(?:- +)?instruction:.*|defaults: *(?:\\{.*)?|[\\[{]|[\\[{]+ *\"(?:tasks|defaults|project|projects|instruction|id)\".*");

    enum Kind {
        PLAIN,
        ITEM,
        /** An item whose box is ticked. */
        DONE,
        COMMENT,
        /** Part of a fenced block. */
        CODE
    }

    /** {@code text} is without a list's marker, and {@code typed} with it. */
    record Line(int number, int indent, Kind kind, String text, String typed) {
        boolean isItem() {
            return kind == Kind.ITEM || kind == Kind.DONE;
        }

        boolean introduces() {
            return text.endsWith(":") || text.endsWith("：");
        }
    }

    static Outline of(String file, String text) {
        Outline outline = new Outline(file, new ArrayList<>());
        int number = 0;
        int openFence = 0;
        for (Iterator<String> all = text.lines().iterator(); all.hasNext(); ) {
            String raw = all.next();
            String typed = SPACE.matcher(raw).replaceAll("");
            number++;
            boolean fence = typed.startsWith("```") && typed.lastIndexOf("```") < 2;
            if (openFence > 0 || fence) {
                outline.lines.add(new Line(number, indentOf(raw), Kind.CODE, typed, typed));
                openFence = !fence ? openFence : openFence == 0 ? number : 0;
            } else if (!typed.isEmpty() && !RULE.matcher(typed).matches()) {
                outline.add(number, indentOf(raw), typed);
            }
            if (outline.lines.size() > MAX_LINES) {
                throw PctException.badInput(
                        file + " is over the limit of 10,000 tasks, or of 200,000 lines. Split it.");
            }
        }
        if (openFence > 0) {
            throw outline.problem(openFence, "this block of code has no end. Close it with ```");
        }
        return outline;
    }

    PctException problem(int line, String message) {
        return PctException.badInput(
                "%s, line %d: %s%s".formatted(file, line, message, message.endsWith(".") ? "" : "."));
    }

    private void add(int number, int indent, String typed) {
        Matcher marker = MARKER.matcher(typed);
        if ((indent == 0 || typed.contains("instruction:"))
                && YAML.matcher(typed).matches()) {
            throw problem(number, "this looks like YAML or JSON. Name the file .yaml or .json, or give --format");
        }
        if (typed.startsWith("#") || typed.startsWith("＃")) {
            lines.add(new Line(number, indent, Kind.COMMENT, typed, typed));
        } else if (!marker.lookingAt()) {
            lines.add(new Line(number, indent, Kind.PLAIN, typed, typed));
        } else if (marker.end() < typed.length()) {
            Kind kind = "x".equalsIgnoreCase(marker.group("box")) ? Kind.DONE : Kind.ITEM;
            lines.add(new Line(number, indent, kind, typed.substring(marker.end()), typed));
        }
    }

    private static int indentOf(String line) {
        return line.chars()
                .filter(character -> Character.getType(character) != Character.FORMAT)
                .takeWhile(character -> character == '\t' || Character.isSpaceChar(character))
                .map(character -> character == '\t' ? TAB : character == '\u3000' ? 2 : 1)
                .sum();
    }
}
