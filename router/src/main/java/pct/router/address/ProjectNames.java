package pct.router.address;

import java.util.Collection;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pct.router.text.Text;
import pct.router.text.Typos;
import pct.rules.Rules;
import pct.rules.text.WordList;

/** The names of the projects, and the typos for them. A typo reads as an address wherever its name would. */
public final class ProjectNames {
    private static final Pattern LATIN_WORD = Pattern.compile("[a-z][\\w.-]{1,62}\\w(?![\\w/])");

    private final WordList known;
    private final Typos typos;

    public ProjectNames(Rules rules, Collection<String> names) {
        this.known = new WordList(names);
        this.typos = new Typos(rules, names);
    }

    /** The end of the longest name that starts here, or -1. {@code api-v2}, {@code api.py} and {@code docs/index} are other things. */
    public int endOfNameAt(String text, int start) {
        int end = known.endOfWordAt(text, start);
        boolean goesOn = end > 0
                && end + 1 < text.length()
                && "-./".indexOf(text.charAt(end)) >= 0
                && WordList.isLatin(text.charAt(end + 1));
        return goesOn ? -1 : end;
    }

    /** The same for a typo. A word in capitals is an abbreviation. */
    int endOfTypoAt(Text message, String text, int start) {
        Matcher word = LATIN_WORD.matcher(text).region(start, text.length());
        if (WordList.isInsideWord(text, start) || !word.lookingAt()) {
            return start < text.length() && Character.isIdeographic(text.charAt(start))
                    ? typos.endOfChineseAt(text, start)
                    : -1;
        }
        return typos.holds(word.group())
                        && !message.slice(start, word.end()).plain().matches("[A-Z\\d]{3,4}s?")
                ? word.end()
                : -1;
    }

    /** Whether a folded name is also a word that people use for other things, as "api" is. */
    boolean isOrdinary(String name) {
        return typos.isOrdinary(name);
    }
}
