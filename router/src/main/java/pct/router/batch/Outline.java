package pct.router.batch;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pct.rules.error.PctException;
import pct.rules.message.Message;

/** The structure of a text file, line by line. It does not interpret the words. */
record Outline(String file, List<Line> lines) {
    private static final int MAX_LINES = 200_000;
    private static final int TAB = 4;
    private static final Pattern SPACE = Pattern.compile("^[\\h\\p{Cf}]+|(?<![\\h\\p{Cf}])[\\h\\p{Cf}]++$");
    private static final Pattern MARKER = Pattern.compile(
            "(?:[-*+－＊]\\h+|[-－](?=\\p{IsHan})|[•·▪◦●①-⑳]\\h*|[(（]?\\p{Nd}{1,5}(?:[)）、]|[.．](?=\\h|\\p{IsHan}))\\h*)(?:\\[(?<box>[ xX])]\\h*)?");
    private static final Pattern STRUCK = Pattern.compile("~~.*~~|[✅✔☑].*");
    private static final Pattern HTML_COMMENT = Pattern.compile("(?ms)^\\h*+<!--.*?(?:-->|\\z)");
    private static final Pattern RULE = Pattern.compile("[-=*_—~]{3,}+");
    private static final Pattern YAML = Pattern.compile(
            "(?:- +)?instruction:.*|defaults: *(?:\\{.*)?|[\\[{]|[\\[{]+ *\"(?:tasks|defaults|project|projects|instruction|id)\".*");

    enum Kind {
        PLAIN,
        ITEM,
        /** An item that is ticked or struck through. */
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

        boolean looksLikeHeading() {
            return introduces() || text.matches("[一二三四五六七八九十]{1,3}、.*");
        }

        boolean introduces() {
            return text.endsWith(":") || text.endsWith("：");
        }
    }

    static Outline of(String file, String text) {
        Outline outline = new Outline(file, new ArrayList<>());
        int number = 0;
        int openFence = 0;
        for (Iterator<String> all = withoutHtmlComments(text).lines().iterator(); all.hasNext(); ) {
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
                throw PctException.badInput("taskfile.tooManyLines", file);
            }
        }
        if (openFence > 0) {
            throw outline.problem(openFence, Message.of("taskfile.unclosedCodeBlock"));
        }
        return outline;
    }

    PctException problem(int line, Message complaint) {
        return PctException.badInput("error.atLine", file, line, complaint);
    }

    private void add(int number, int indent, String typed) {
        Matcher marker = MARKER.matcher(typed);
        if ((indent == 0 || typed.contains("instruction:"))
                && YAML.matcher(typed).matches()) {
            throw problem(number, Message.of("taskfile.looksLikeYaml"));
        }
        if (typed.contains("\033") || (indent == 0 && typed.startsWith("|") && typed.endsWith("|"))) {
            throw problem(number, Message.of("taskfile.tableOrColour"));
        }
        boolean marked = marker.lookingAt();
        String text = marked ? typed.substring(marker.end()) : typed;
        Kind kind = marked ? Kind.ITEM : Kind.PLAIN;
        if (typed.startsWith("#") || typed.startsWith("＃")) {
            kind = Kind.COMMENT;
        } else if ((marked && "x".equalsIgnoreCase(marker.group("box")))
                || STRUCK.matcher(text).matches()) {
            kind = Kind.DONE;
        }
        Line line = new Line(number, indent, kind, text, typed);
        if (isOrphan(line)) {
            throw problem(number, Message.of("taskfile.indentedAfterComment"));
        }
        if (!text.isEmpty()) {
            lines.add(line);
        }
    }

    /** When a task is commented out, its continuation lines must not be attached to another task. */
    private boolean isOrphan(Line line) {
        int before = lines.size() - 1;
        if (line.indent() == 0
                || line.kind() == Kind.COMMENT
                || before < 0
                || lines.get(before).kind() != Kind.COMMENT
                || lines.get(before).indent() > 0
                || lines.get(before).text().startsWith("##")) {
            return false;
        }
        while (before > 0 && lines.get(before).kind() == Kind.COMMENT) {
            before--;
        }
        Line above = lines.get(before);
        return !line.isItem() || !(above.introduces() || (above.isItem() && above.indent() >= line.indent()));
    }

    /** The lines keep their numbers. */
    private static String withoutHtmlComments(String text) {
        return HTML_COMMENT.matcher(text).replaceAll(comment -> comment.group().replaceAll("[^\\r\\n]", ""));
    }

    private static int indentOf(String line) {
        return line.chars()
                .filter(character -> Character.getType(character) != Character.FORMAT)
                .takeWhile(character -> character == '\t' || Character.isSpaceChar(character))
                .map(character -> character == '\t' ? TAB : character == '\u3000' ? 2 : 1)
                .sum();
    }
}
