package pct.taskfiles.document;

import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import pct.taskfiles.document.Line.Box;
import pct.taskfiles.document.Line.Kind;

/**
 * Tells a Markdown plan from a plain list of messages. Either may be saved under the other's name, or piped in.
 *
 * @param isAddress whether words before a colon surely say in which project to work
 * @param isProjectHeading whether a heading does
 */
public record MarkdownSigns(Predicate<String> isAddress, Predicate<String> isProjectHeading) {
    private static final Pattern LABEL_END = Pattern.compile("[:：](?!\\**$|//)");

    /** {@code named} is whether the file's name says that it is Markdown. */
    public boolean areIn(List<Line> lines, boolean named) {
        int frontMatter = MarkdownFile.frontMatter(lines);
        List<Line> body = lines.stream()
                .skip(frontMatter)
                .filter(line -> !line.isBlank() && !line.isCode())
                .toList();
        boolean boxes = body.stream().anyMatch(line -> line.box() != Box.NONE);
        if (named && boxes) {
            return true;
        }
        if (body.stream().anyMatch(line -> isMessage(line) || PlainTextFile.looksLikeYaml(line))) {
            return false;
        }
        return body.stream().anyMatch(line -> line.box() == Box.OPEN || MarkdownFile.isDelimiterRow(line))
                || (boxes && isFinishedChecklist(body))
                || ((named || frontMatter > 0) && body.stream().anyMatch(this::isItemOrSection));
    }

    /** A line such as {@code api: fix the tests}, outside any list. */
    private boolean isMessage(Line line) {
        String[] parts = LABEL_END.split(line.text(), 2);
        return line.is(Kind.PLAIN) && line.indent() == 0 && parts.length == 2 && isAddress.test(parts[0]);
    }

    private boolean isItemOrSection(Line line) {
        return line.is(Kind.ITEM) || (line.typed().startsWith("##") && !isProjectHeading.test(line.text()));
    }

    /** The prose of a plan must not run once its last box is ticked. In a plain list, a tick only strikes an item out. */
    private static boolean isFinishedChecklist(List<Line> body) {
        return body.stream().anyMatch(line -> line.is(Kind.HASH))
                && IntStream.range(1, body.size()).noneMatch(at -> areMixedNeighbours(body.get(at - 1), body.get(at)));
    }

    private static boolean areMixedNeighbours(Line above, Line line) {
        return above.is(Kind.ITEM)
                && line.is(Kind.ITEM)
                && above.indent() == line.indent()
                && above.number() + 1 == line.number()
                && (above.box() == Box.NONE) != (line.box() == Box.NONE);
    }
}
