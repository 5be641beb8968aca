package pct.taskfiles.document;

import static java.util.stream.Collectors.joining;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import pct.rules.Hit;
import pct.rules.Rules;
import pct.rules.Section;
import pct.rules.text.Folding;

/** Finds what a document's prose forbids. It errs on the side of a ban, which costs the user no more than a message. */
public record GitBans(Rules rules) {
    public enum Ban {
        COMMIT,
        PUSH,
        FORCE_PUSH,
        PUSH_TO_MAIN
    }

    /** Each kind of ban, with the first line that has it. */
    public Map<Ban, Line> in(List<Line> lines) {
        String text = lines.stream()
                .map(line -> Folding.fold(line.typed()).replace('\n', ' '))
                .collect(joining("\n"));
        Map<Ban, Line> bans = new EnumMap<>(Ban.class);
        for (Section section : List.of(Section.PROSE_PUSH_BANS, Section.PROSE_COMMIT_BANS)) {
            for (Hit hit : rules.all(text, section)) {
                bans.computeIfAbsent(
                        section == Section.PROSE_COMMIT_BANS
                                ? Ban.COMMIT
                                : onPushing(text.substring(hit.start(), hit.end())),
                        ban -> lines.get((int) text.chars()
                                .limit(hit.end() - 1L)
                                .filter(each -> each == '\n')
                                .count()));
            }
        }
        return bans;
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
