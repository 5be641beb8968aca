package pct.router.mood;

import java.util.Collection;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pct.rules.Hit;
import pct.rules.Rules;
import pct.rules.Section;
import pct.rules.message.Language;

/**
 * Tells a request to a programmer from an errand by many weak signs. An errand is short and names everyday things. The
 * points are a logistic regression's weights, doubled and rounded; docs/routing.md names the data.
 */
final class WorkTalk {
    private static final int ENOUGH = 9;
    private static final int LONG_WORDS = 18;
    private static final int MANY_CLAUSES = 4;

    /** Three Chinese characters make about two words. */
    private static final Pattern WORD = Pattern.compile("\\w+|\\p{IsHan}(?:(?<=\\p{IsHan}{2})\\p{IsHan})?");

    private WorkTalk() {}

    static boolean soundsLike(Passage passage, Collection<Hit> terms, boolean holdsCode, Rules rules) {
        String speech = passage.text().speech();
        long talk = rules.all(speech, Section.WORK_TALK).stream()
                .map(hit -> hit.partOf(speech))
                .distinct()
                .count();
        long product = count(terms, Section.PRODUCT_TERMS);
        long everyday = count(terms, Section.EVERYDAY_TERMS);
        long code = terms.size() - product - everyday + (holdsCode ? 1 : 0);
        long words = WORD.matcher(passage.text().folded())
                .results()
                .limit(2 * LONG_WORDS + 1)
                .count();
        Set<Purpose> purposes = passage.purposes(rules);
        long points = 5 * Math.min(code, 2)
                + 4 * Math.min(product, 3)
                - 4 * Math.min(everyday, 3)
                + 2 * Math.min(talk, 3)
                + (words > 2 * LONG_WORDS ? 7 : words > LONG_WORDS ? 4 : 0)
                + (passage.clauses().size() >= MANY_CLAUSES
                        ? 3
                        : passage.clauses().size() > 1 ? 1 : 0)
                + (speech.indexOf('\uFFFC') >= 0 ? 3 : 0)
                + (purposes.contains(Purpose.PROBLEM) ? 3 : 0)
                + (Stream.of(Purpose.CHANGE, Purpose.WISH, Purpose.REVIEW).anyMatch(purposes::contains)
                        ? 3
                        : purposes.contains(Purpose.INQUIRY) ? 0 : 1)
                - (Language.of(speech) == Language.CHINESE ? 2 : 0);
        return points >= ENOUGH && code + product + talk > 0;
    }

    private static long count(Collection<Hit> terms, Section section) {
        return terms.stream().filter(hit -> hit.isIn(section)).count();
    }
}
