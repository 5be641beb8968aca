package pct.executor.page;

import static pct.executor.page.Html.tag;
import static pct.executor.page.Html.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import pct.executor.page.FileDiff.Kind;
import pct.executor.page.FileDiff.Line;
import pct.rules.message.Language;
import pct.system.log.Lines;

/** A file's redacted lines as rows. Where one line replaces another, the part that differs is marked. */
final class DiffRows {
    private final List<Line> lines;
    private final Language language;
    private final boolean mixesLineEnds;

    private DiffRows(List<Line> lines, Language language) {
        this.lines = lines;
        this.language = language;
        this.mixesLineEnds = lines.stream()
                        .filter(line -> line.kind().isText())
                        .map(line -> line.text().endsWith("\r"))
                        .distinct()
                        .count()
                > 1;
    }

    static Html of(List<Line> lines, Language language) {
        return new DiffRows(lines, language).all();
    }

    private Html all() {
        List<Html> rows = new ArrayList<>();
        for (int start = 0; start < lines.size(); ) {
            int middle = endOf(Kind.REMOVED, start);
            int end = Math.max(start + 1, endOf(Kind.ADDED, middle));
            int removed = middle - start;
            for (int i = start; i < end; i++) {
                Optional<Line> counterpart = removed == end - middle
                        ? Optional.of(lines.get(i < middle ? i + removed : i - removed))
                        : Optional.empty();
                rows.add(row(lines.get(i), counterpart));
            }
            start = end;
        }
        boolean wide = lines.stream().anyMatch(line -> line.number() > 999);
        return tag(wide ? "div.diff.wide" : "div.diff", rows);
    }

    private int endOf(Kind kind, int from) {
        int end = from;
        while (end < lines.size() && lines.get(end).kind() == kind) {
            end++;
        }
        return end;
    }

    private Html row(Line line, Optional<Line> counterpart) {
        String shown = shown(line);
        Html content = counterpart.map(other -> marked(shown, shown(other))).orElseGet(() -> text(shown));
        return switch (line.kind()) {
            case CONTEXT -> Html.numbered("div", line.number(), content);
            case ADDED -> Html.numbered("ins", line.number(), content);
            case REMOVED -> Html.numbered("del", line.number(), content);
            case GAP -> tag("p.gap", "⋯");
            case NO_NEWLINE -> tag("p", language.say("page.noNewline"));
        };
    }

    /** A carriage return at the end is shown only if some lines lack it, since that may be the whole change. */
    private String shown(Line line) {
        String text = line.text();
        return Lines.shorten(
                text.endsWith("\r") ? text.substring(0, text.length() - 1) + (mixesLineEnds ? "␍" : "") : text,
                DiffBudget.LINE_CHARS);
    }

    /** Marks what lies between the start and the end that both lines share, in whole words. */
    private static Html marked(String line, String other) {
        int shared = Math.min(line.length(), other.length());
        int head = 0;
        while (head < shared && line.charAt(head) == other.charAt(head)) {
            head++;
        }
        while (splitsWord(line, head) || splitsWord(other, head)) {
            head--;
        }
        int tail = 0;
        while (tail < shared - head
                && line.charAt(line.length() - 1 - tail) == other.charAt(other.length() - 1 - tail)) {
            tail++;
        }
        while (splitsWord(line, line.length() - tail) || splitsWord(other, other.length() - tail)) {
            tail--;
        }
        String start = line.substring(0, head);
        String end = line.substring(line.length() - tail);
        return (start + end).strip().length() < 3
                ? text(line)
                : Html.join(List.of(text(start), tag("mark", line.substring(head, line.length() - tail)), text(end)));
    }

    private static boolean splitsWord(String line, int at) {
        return at > 0
                && at < line.length()
                && (Character.isLowSurrogate(line.charAt(at))
                        || (isWordPart(line.charAt(at - 1)) && isWordPart(line.charAt(at))));
    }

    private static boolean isWordPart(char character) {
        return Character.isLetterOrDigit(character) && !Character.isIdeographic(character);
    }
}
