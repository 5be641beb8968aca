package pct.system.log;

import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pct.rules.Rules;
import pct.rules.Section;

/** Finds what went wrong in a command's output. */
public final class Failures {
    private static final int MAX_ERROR_LINES = 40;
    private static final int MAX_LINE_CHARS = 2_000;
    private static final int EXCERPT_CHARS = 12_000;
    private static final int EXCERPT_END_LINES = 30;
    private static final int LINES_BEFORE = 2;
    private static final int LINES_AFTER = 12;

    private final Rules rules;

    public Failures(Rules rules) {
        this.rules = rules;
    }

    /** The error lines, without duplicates. If there are many, only the first and the last ones. */
    public List<String> errorLines(List<String> output) {
        List<String> all = errors(output).distinct().toList();
        return all.size() <= MAX_ERROR_LINES
                ? all
                : Stream.concat(all.stream().limit(MAX_ERROR_LINES / 2), Lines.last(all, MAX_ERROR_LINES / 2).stream())
                        .toList();
    }

    /** Whether every failure in the later output was already in the earlier one. */
    public boolean addsNothing(List<String> earlier, List<String> later) {
        return signature(earlier).containsAll(signature(later));
    }

    /** The part that helps to fix a failure: the end, and the first errors with the lines around them. */
    public String excerpt(List<String> output) {
        List<String> lines = output.stream().map(Failures::bounded).toList();
        Excerpt excerpt = new Excerpt(lines);
        int size = lines.size();
        for (int i = size - 1; i >= Math.max(0, size - EXCERPT_END_LINES); i--) {
            excerpt.add(i, EXCERPT_CHARS / 3);
        }
        for (int i = 0; i < size && excerpt.chars < EXCERPT_CHARS; i++) {
            if (isError(lines.get(i))) {
                IntStream.range(Math.max(0, i - LINES_BEFORE), Math.min(size, i + LINES_AFTER + 1))
                        .forEach(near -> excerpt.add(near, EXCERPT_CHARS));
            }
        }
        for (int i = size - 1; i >= 0; i--) {
            excerpt.add(i, EXCERPT_CHARS / 2);
        }
        return excerpt.text();
    }

    /** The fewest lines that have the same {@link #signature}. */
    public List<String> essence(List<String> output) {
        List<String> errors = errors(output).distinct().toList();
        return errors.isEmpty()
                ? Lines.last(output, EXCERPT_END_LINES).stream()
                        .map(Failures::bounded)
                        .toList()
                : errors;
    }

    /** The text of a failure, without the parts that differ from run to run. */
    public Set<String> signature(List<String> output) {
        Set<String> errors = withoutNoise(errors(output));
        return errors.isEmpty()
                ? withoutNoise(Lines.last(output, EXCERPT_END_LINES).stream().map(Failures::bounded))
                : errors;
    }

    private Set<String> withoutNoise(Stream<String> lines) {
        return lines.map(line -> rules.erase(Section.RUN_NOISE, line).strip())
                .filter(line -> !line.isEmpty())
                .collect(Collectors.toSet());
    }

    private Stream<String> errors(List<String> output) {
        return output.stream().map(Failures::bounded).filter(this::isError).map(String::strip);
    }

    private boolean isError(String line) {
        return rules.finds(Section.ERROR_LINES, line)
                && rules.finds(Section.ERROR_LINES, rules.erase(Section.NOT_ERROR_LINES, line));
    }

    private static String bounded(String line) {
        return Lines.shorten(line, MAX_LINE_CHARS);
    }

    private static final class Excerpt {
        private final List<String> lines;
        private final BitSet chosen = new BitSet();
        private int chars;

        Excerpt(List<String> lines) {
            this.lines = lines;
        }

        void add(int index, int budget) {
            if (chars < budget && !chosen.get(index)) {
                chosen.set(index);
                chars += lines.get(index).length() + 1;
            }
        }

        String text() {
            StringJoiner text = new StringJoiner("\n");
            chosen.stream().forEach(index -> {
                if (index > 0 && !chosen.get(index - 1)) {
                    text.add("[…]");
                }
                text.add(lines.get(index));
            });
            return text.toString();
        }
    }
}
