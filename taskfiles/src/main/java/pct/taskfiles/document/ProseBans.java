package pct.taskfiles.document;

import static java.util.stream.Collectors.joining;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import pct.rules.Hit;
import pct.rules.Rules;
import pct.rules.Section;
import pct.rules.text.Folding;

/** Finds what a document's prose forbids. It errs on the side of a ban, which costs the user no more than a message. */
public record ProseBans(Rules rules) {
    private static final int MAX_BAN_CHARS = 200;

    public enum Ban {
        COMMIT,
        PUSH,
        FORCE_PUSH,
        PUSH_TO_MAIN,
        PULL_REQUEST,
        WRITING,
        /** It allows changes to documents and tests. */
        CODE,
        STARTING
    }

    /** Each kind of ban on git work, with the first line that has it. */
    public Map<Ban, Line> onGit(List<Line> lines) {
        List<String> folded =
                lines.stream().map(line -> Folding.fold(line.typed())).toList();
        Map<Ban, Line> bans = new EnumMap<>(Ban.class);
        find(lines, folded, this::onPushing, bans, Section.PROSE_PUSH_BANS);
        find(lines, folded, words -> Ban.COMMIT, bans, Section.PROSE_COMMIT_BANS);
        find(lines, folded, words -> Ban.PULL_REQUEST, bans, Section.PROSE_PULL_REQUEST_BANS);
        return bans;
    }

    /** The same for bans on the work itself. Code and descriptions such as "without changing the code" are none. */
    public Map<Ban, Line> onWork(List<Line> lines) {
        List<String> said = lines.stream()
                .map(line -> line.isCode()
                        ? ""
                        : rules.erase(Words.plain(line.text()), Section.NOT_BANS, Section.PROSE_NON_BANS))
                .toList();
        Map<Ban, Line> bans = new EnumMap<>(Ban.class);
        find(
                lines,
                said,
                words -> Ban.WRITING,
                bans,
                Section.WRITING_BANS,
                Section.ANALYSIS_ONLY,
                Section.PROSE_WRITING_BANS);
        find(lines, said, words -> Ban.CODE, bans, Section.CODE_BANS);
        find(lines, said, words -> Ban.STARTING, bans, Section.HOLD_PHRASES);
        return bans;
    }

    /** Whether a line forbids changes, pull requests or starting, and says nothing else. */
    public boolean isAllOf(String line) {
        String words = Words.plain(line);
        String rest = words.length() > MAX_BAN_CHARS
                ? words
                : rules.erase(
                        words,
                        Section.WRITING_BANS,
                        Section.ANALYSIS_ONLY,
                        Section.PROSE_WRITING_BANS,
                        Section.CODE_BANS,
                        Section.PROSE_PULL_REQUEST_BANS,
                        Section.HOLD_PHRASES);
        return !rest.equals(words)
                && rules.erase(Section.BAN_FILLERS, rest).codePoints().noneMatch(Character::isLetterOrDigit);
    }

    /** {@code texts} has the words of each of the {@code lines}. */
    private void find(
            List<Line> lines,
            List<String> texts,
            Function<String, Ban> kind,
            Map<Ban, Line> bans,
            Section... sections) {
        String text = texts.stream().map(line -> line.replace('\n', ' ')).collect(joining("\n"));
        for (Hit hit : rules.all(text, sections)) {
            bans.computeIfAbsent(
                    kind.apply(text.substring(hit.start(), hit.end())),
                    ban -> lines.get((int) text.chars()
                            .limit(hit.end() - 1L)
                            .filter(each -> each == '\n')
                            .count()));
        }
    }

    /** "Never force-push" and "do not push to main" allow other pushes. */
    private Ban onPushing(String words) {
        if (rules.finds(Section.PROSE_WIDE_BANS, words)) {
            return Ban.PUSH;
        }
        if (rules.finds(Section.FORCE_PUSH, words)) {
            return Ban.FORCE_PUSH;
        }
        return rules.finds(Section.MAIN_BRANCHES, words) ? Ban.PUSH_TO_MAIN : Ban.PUSH;
    }
}
