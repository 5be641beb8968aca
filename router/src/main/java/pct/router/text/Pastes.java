package pct.router.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import pct.rules.Hit;
import pct.rules.Rules;
import pct.rules.Section;

/**
 * Finds the logs, stack traces and scripts that stand in a message with no fence. One line that is surely a program's
 * makes its paragraph a program's too, except for its first line and where the writer plainly speaks again.
 */
record Pastes(Rules rules) {
    /** Stands for each character of a paste. No rule takes it for a letter or for a quotation. */
    static final char PASTED = '\uE000';

    /** Words that follow an error's name this closely are the error's own. */
    private static final int MIN_MESSAGE_CHARS = 6;

    private static final Pattern LABEL = Pattern.compile("[^ :\\n]{1,64}: ?");

    private record Line(int start, String text, Optional<Hit> mark) {}

    /** Blanks the pastes in folded text. {@code speech} is the same text with its quotations blanked. */
    String hide(String folded, String speech) {
        char[] text = folded.toCharArray();
        List<Line> lines = linesOf(folded, speech);
        boolean inPaste = false;
        boolean inScript = false;
        boolean labelled = LABEL.matcher(folded).lookingAt();
        boolean[] pasteFollows = pasteFollows(lines);
        for (int i = 0; i < lines.size(); i++) {
            Line line = lines.get(i);
            boolean opensParagraph = i == 0 || lines.get(i - 1).text().isBlank();
            if (line.text().isBlank()) {
                // A fence holds all of the script.
                inScript &= folded.startsWith(line.text() + "\n", line.start());
                // git sets the command that it suggests apart, and indents it.
                inPaste = inScript
                        || (inPaste
                                && folded.startsWith(
                                        "  ", line.start() + line.text().length() + 1));
            } else if (line.mark().isPresent()) {
                Hit mark = line.mark().get();
                int end = endOfPaste(line.text(), mark, i == 0 || mark.start() > 0);
                Arrays.fill(text, line.start() + mark.start(), line.start() + end, PASTED);
                inPaste = end == line.text().length();
                if (!inPaste) {
                    text[line.start() + end - 1] = line.text().charAt(end) == ';' ? PASTED : ',';
                }
                inScript = inPaste && (inScript || line.text().startsWith("#!", mark.start()));
            } else if ((inPaste || (pasteFollows[i] && !opensParagraph))
                    && !isWritersOwn(line.text(), inPaste && pasteFollows[i], labelled)) {
                Arrays.fill(text, line.start(), line.start() + line.text().length(), PASTED);
            } else {
                inPaste = rules.finds(Section.PASTE_HEADINGS, line.text());
                inScript = inPaste && line.text().matches(".*(?:script|脚本).*");
            }
        }
        return new String(text);
    }

    /** For each line, whether a later one in its paragraph is surely a program's from its start. */
    private static boolean[] pasteFollows(List<Line> lines) {
        boolean[] follows = new boolean[lines.size()];
        for (int i = lines.size() - 2; i >= 0; i--) {
            Line next = lines.get(i + 1);
            follows[i] = !next.text().isBlank()
                    && (follows[i + 1]
                            || next.mark().filter(hit -> hit.start() == 0).isPresent());
        }
        return follows;
    }

    /** A line within a fence or a quotation is data already, and counts as empty. */
    private List<Line> linesOf(String folded, String speech) {
        List<Line> lines = new ArrayList<>();
        int start = 0;
        for (String line : folded.split("\n", -1)) {
            int from = start;
            boolean quoted = (from > 0 && speech.charAt(from - 1) != '\n')
                    || line.strip().matches("(?s)(?:```|~~~).*");
            lines.add(new Line(
                    from,
                    quoted ? "" : line,
                    rules.all(quoted ? "" : line, Section.PASTED_LINES).stream()
                            .filter(hit -> speech.charAt(from + hit.start()) == line.charAt(hit.start()))
                            .findFirst()));
            start += line.length() + 1;
        }
        return lines;
    }

    /** The writer may go on in the same line: {@code TypeError: x is null, can you fix it}. */
    private int endOfPaste(String line, Hit mark, boolean typed) {
        // In a line that the writer began, a semicolon may start another task.
        int semicolon = mark.start() > 0 && line.substring(0, mark.start()).matches("[^\\d\\[]*")
                ? line.indexOf(';', mark.end())
                : -1;
        IntStream resumptions = rules.all(line, Section.OWN_WORDS).stream()
                .mapToInt(Hit::start)
                .filter(start -> start >= mark.end() + MIN_MESSAGE_CHARS
                        || (start >= mark.end() && line.charAt(start - 1) == ';'))
                .filter(start -> Character.isIdeographic(line.charAt(start))
                        ? !Character.isIdeographic(line.charAt(start - 1))
                        : line.substring(Math.max(0, start - 3), start).matches(".*(?:[,;.)\\]'\"!—]|-) +|.*[,;]"));
        int lastClause = Math.max(line.lastIndexOf(", "), line.lastIndexOf(". ")) + 2;
        IntStream endings = IntStream.concat(
                rules.all(line, Section.OWN_ENDINGS).stream().mapToInt(Hit::start),
                IntStream.of(lastClause).filter(start -> forbids(line.substring(start))));
        return IntStream.concat(resumptions, endings.filter(start -> typed && start > mark.start() + 1))
                .filter(start -> semicolon < 0 || start < semicolon)
                .min()
                .orElse(semicolon < 0 ? line.length() : semicolon);
    }

    private boolean isWritersOwn(String line, boolean amidPaste, boolean labelled) {
        Matcher label = LABEL.matcher(line);
        boolean addresses = labelled
                && label.lookingAt()
                && rules.at(Section.VERBS, line, label.end()).isPresent();
        char first = line.charAt(0);
        boolean speaks =
                Character.isIdeographic(first) ? !line.contains("您") : Character.isLetter(first) && forbids(line);
        return rules.finds(Section.OWN_WORDS, line) || addresses || (!amidPaste && speaks);
    }

    /** Where a ban may be the writer's, it is. */
    private boolean forbids(String words) {
        return rules.finds(
                words, Section.BYPASS, Section.ANALYSIS_ONLY, Section.NOT_YET, Section.WRITING_BANS, Section.CODE_BANS);
    }
}
