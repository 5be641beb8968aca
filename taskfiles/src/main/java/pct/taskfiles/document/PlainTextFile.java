package pct.taskfiles.document;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import pct.rules.error.PctException;
import pct.rules.message.Message;
import pct.taskfiles.document.Line.Kind;

/** Picks the lines of a plain text file that say something, and refuses those that cannot be read as messages. */
public final class PlainTextFile {
    private static final Pattern RULE = Pattern.compile("[-=*_—~]{3,}+");
    private static final Pattern YAML = Pattern.compile(
            "(?:- +)?instruction:.*|defaults: *(?:\\{.*)?|[\\[{]|[\\[{]+ *\"(?:tasks|defaults|project|projects|instruction|id)\".*");

    private PlainTextFile() {}

    public static List<Line> parse(String name, List<Line> all) {
        List<Line> lines = new ArrayList<>();
        Optional<Line> openFence = Optional.empty();
        for (Line line : all) {
            if (line.isCode()) {
                openFence = line.is(Kind.CODE) ? openFence : openFence.isEmpty() ? Optional.of(line) : Optional.empty();
                lines.add(line);
            } else if (!line.text().isEmpty() && !RULE.matcher(line.typed()).matches()) {
                requireMessage(name, line, lines);
                lines.add(line);
            }
        }
        if (openFence.isPresent()) {
            throw problem(name, openFence.get(), "taskfile.unclosedCodeBlock");
        }
        return lines;
    }

    /** Whether it has the form of a heading, whatever its words. */
    public static boolean isHeading(Line line) {
        return line.indent() == 0
                && (line.is(Kind.HASH)
                        ? line.text().startsWith("##")
                        : line.is(Kind.PLAIN)
                                && (line.introduces() || line.text().matches("[\\[【].*[\\]】]")));
    }

    /** A section ends at a heading of its own rank or a higher one. One that is {@code onlyList} ends with its list. */
    public static boolean endsSection(Line heading, Line line, boolean onlyList) {
        return (isHeading(line) && rank(line) <= rank(heading))
                || (onlyList && line.is(Kind.PLAIN) && line.indent() == 0);
    }

    private static int rank(Line heading) {
        return heading.is(Kind.HASH) ? heading.text().replaceFirst("[^#].*", "").length() : Block.LABEL;
    }

    /** Whether a line belongs to the message that {@code opening} starts. */
    public static boolean continues(Line opening, Line line) {
        boolean inList = opening.is(Kind.ITEM) || opening.isDone();
        if (line.isCode() || line.is(Kind.HASH)) {
            return line.isCode() || line.indent() > 0;
        }
        return (line.is(Kind.ITEM) || line.isDone())
                ? line.indent() > opening.indent() || (!inList && opening.introduces())
                : line.indent() > (inList ? opening.indent() : 0);
    }

    static boolean looksLikeYaml(Line line) {
        return (line.indent() == 0 || line.typed().contains("instruction:"))
                && YAML.matcher(line.typed()).matches();
    }

    private static void requireMessage(String name, Line line, List<Line> above) {
        String typed = line.typed();
        if (looksLikeYaml(line)) {
            throw problem(name, line, "taskfile.looksLikeYaml");
        }
        if (line.indent() == 0 && typed.startsWith("|") && typed.endsWith("|")) {
            throw problem(name, line, "taskfile.tableAmongMessages");
        }
        if (isOrphan(line, above)) {
            throw problem(name, line, "taskfile.indentedAfterComment");
        }
    }

    private static PctException problem(String name, Line line, String key) {
        return PctException.badInput("error.atLine", name, line.number(), Message.of(key));
    }

    /** When a task is commented out, its continuation lines must not be attached to another task. */
    private static boolean isOrphan(Line line, List<Line> lines) {
        int before = lines.size() - 1;
        if (line.indent() == 0
                || line.is(Kind.HASH)
                || before < 0
                || !lines.get(before).is(Kind.HASH)
                || lines.get(before).indent() > 0
                || lines.get(before).text().startsWith("##")) {
            return false;
        }
        while (before > 0 && lines.get(before).is(Kind.HASH)) {
            before--;
        }
        Line above = lines.get(before);
        return !line.is(Kind.ITEM) || !(above.introduces() || (above.is(Kind.ITEM) && above.indent() >= line.indent()));
    }
}
