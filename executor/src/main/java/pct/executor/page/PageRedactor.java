package pct.executor.page;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import pct.executor.page.FileDiff.Kind;
import pct.executor.page.FileDiff.Line;
import pct.executor.report.LocalPaths;
import pct.system.log.Lines;
import pct.system.secret.Redactor;

/** Takes secrets and local paths out of text. It must see the text before that is cut or escaped. */
record PageRedactor(Redactor secrets, LocalPaths paths) {
    /** So far beyond what is shown that a secret which begins there is whole. */
    private static final int SEARCHED_LINE_CHARS = 8 * DiffBudget.LINE_CHARS;

    /** A hunk may show the middle of a private key, without the first or last line by which the redactor knows one. */
    private static final Pattern KEY_LINE =
            Pattern.compile("\\s*+(?=.{0,76}[a-z])(?=.{0,76}[A-Z])(?=.{0,76}\\d)[A-Za-z0-9+/=]{64,76}\\s*");

    /** Prose or a program's output, without escape sequences. */
    String prose(String text) {
        return paths.inProse(secrets.text(String.join("\n", Lines.of(text))));
    }

    /** A name in a repository, which keeps its odd characters. */
    String name(String text) {
        return secrets.text(text);
    }

    /** A secret may span lines, between which a diff puts the other side's. So each side is redacted as one text. */
    List<Line> diff(List<Line> lines) {
        Iterator<String> before = side(lines, Kind.REMOVED);
        Iterator<String> after = side(lines, Kind.ADDED);
        List<Line> redacted = new ArrayList<>();
        for (Line line : lines) {
            String text = switch (line.kind()) {
                case REMOVED -> before.next();
                case ADDED -> after.next();
                case CONTEXT -> stricter(searched(line), before.next(), after.next());
                case GAP, NO_NEWLINE -> "";
            };
            String lineEnd = line.text().endsWith("\r") ? "\r" : "";
            redacted.add(line.with((KEY_LINE.matcher(text).matches() ? Redactor.MARK : paths.inCode(text)) + lineEnd));
        }
        return redacted;
    }

    private Iterator<String> side(List<Line> lines, Kind own) {
        return secrets.lines(lines.stream()
                        .filter(line -> line.kind() == own || line.kind() == Kind.CONTEXT)
                        .map(PageRedactor::searched)
                        .toList())
                .iterator();
    }

    private static String searched(Line line) {
        String text = line.text();
        return Lines.shorten(text.endsWith("\r") ? text.substring(0, text.length() - 1) : text, SEARCHED_LINE_CHARS);
    }

    private static String stricter(String original, String one, String other) {
        if (one.equals(original)) {
            return other;
        }
        return other.equals(original) || other.equals(one) ? one : Redactor.MARK;
    }
}
