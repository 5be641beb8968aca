package pct.router.address;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pct.router.text.Text;
import pct.rules.Rules;
import pct.rules.Section;
import pct.rules.text.Folding;
import pct.rules.text.WordList;

/**
 * Finds a project that is clearly named in a text with no address. Such a text must not silently run in another
 * project.
 */
public record StrayNames(Rules rules, ProjectNames known) {
    private static final int LOOK_BACK = 80;
    private static final Pattern OPENING_LABEL = Pattern.compile("([^\\s:]+): ");
    private static final Pattern PATH_LABEL =
            Pattern.compile("(?:(?:~|\\.\\.)?/(?:[^\\s:/]{1,99}/){0,30}|(?=[^\\s:/]{1,99}/:))([^\\s:/]{1,99})/?:");

    /** As typed, in their order. One that is only referred to, as in "like the api repo", does not count. */
    public List<String> in(Text message) {
        String text = message.speech();
        List<String> names = new ArrayList<>();
        Matcher label = PATH_LABEL.matcher(text);
        if (label.lookingAt() && known.endOfNameAt(text, label.start(1)) == label.end(1)) {
            names.add(message.slice(label.start(1), label.end(1)).plain());
        }
        // "api: python main.py" is also a line of a Procfile, and so it is hidden as a paste.
        Matcher opening = OPENING_LABEL.matcher(
                message.slice(0, Math.min(LOOK_BACK, text.length())).plain());
        if (opening.lookingAt() && message.slice(0, 1).holdsPaste()) {
            String name = Folding.fold(opening.group(1));
            if (known.endOfNameAt(name, 0) == name.length()) {
                names.add(opening.group(1));
            }
        }
        for (int start = 0; start < text.length(); start++) {
            int end = known.endOfNameAt(text, start);
            boolean isTypo = end < 0 && WordList.isLatin(text.charAt(start));
            end = isTypo ? known.endOfTypoAt(message, text, start) : end;
            if (end > 0
                    && (isMarked(text, start, end) || standsAsName(text, start, end, isTypo))
                    && !isReferredTo(text, start)) {
                names.add(message.slice(start, end).plain());
            }
            start = Math.max(start, end - 1);
        }
        return names;
    }

    private boolean isMarked(String text, int start, int end) {
        return (start == 0 || "-./".indexOf(text.charAt(start - 1)) < 0)
                && rules.at(Section.PROJECT_NOUNS, text, text.startsWith(" ", end) ? end + 1 : end)
                        .isPresent();
    }

    /** "The api" may be a part of this project, and "the wbe" is nothing else. */
    private boolean standsAsName(String text, int start, int end, boolean isTypo) {
        boolean isWhole = end + 1 >= text.length()
                || !WordList.isLatin(text.charAt(end + 1))
                || text.charAt(end) != ' '
                || rules.at(text, end + 1, Section.AND, Section.THEN, Section.LEAD_INS, Section.POLITENESS)
                        .isPresent()
                || rules.at(Section.AFTER_NAMES, text, end).isPresent();
        String before = text.substring(Math.max(0, start - LOOK_BACK), start);
        boolean owns = rules.at(Section.OWNED_PARTS, text, end).isPresent()
                || (rules.at(Section.PARTS_OF_ANY_PROJECT, text, end).isPresent()
                        && !known.isOrdinary(text.substring(start, end)));
        return !before.matches("(?s).*[-./@_]")
                && ((owns && beginsWord(before))
                        || (isWhole
                                && rules.finds(
                                        Section.BEFORE_NAMES,
                                        isTypo ? before.replaceFirst("(?:the|my|our) $", "") : before)));
    }

    /** In 积分商城的图标, the name only ends a longer word. */
    private boolean beginsWord(String before) {
        return !before.matches("(?s).*\\p{IsHan}")
                || rules.all(before, Section.VERBS, Section.CODE_VERBS).stream()
                        .anyMatch(verb -> verb.end() == before.length());
    }

    private boolean isReferredTo(String text, int start) {
        String before = text.substring(Math.max(0, start - LOOK_BACK), start).stripTrailing();
        return rules.finds(Section.REFERENCES, before)
                || rules.finds(
                        Section.REFERENCES,
                        rules.erase(Section.DETERMINERS, before + " ").stripTrailing());
    }
}
