package pct.router.text;

import java.util.Collection;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pct.rules.Rules;
import pct.rules.Section;
import pct.rules.text.Folding;
import pct.rules.text.Spelling;

/** Tells a slip of the finger for one of some names from an ordinary word that is near one. */
public final class Typos {
    private static final int MIN_LATIN_CHARS = 3;
    private static final int TWO_SLIPS_FROM_CHARS = 6;
    private static final Pattern ENDING = Pattern.compile("(?:(?<!s)s|es|ed|ing|ers?|ly)$");

    private final Rules rules;
    private final List<Name> names;

    /** {@code letters} has a bit for each character, so that most names are ruled out without comparing them. */
    private record Name(String folded, long letters) {
        Name(String folded) {
            this(folded, folded.chars().mapToLong(character -> 1L << character).reduce(0, (a, b) -> a | b));
        }
    }

    public Typos(Rules rules, Collection<String> names) {
        this.rules = rules;
        this.names = names.stream().map(Folding::fold).map(Name::new).toList();
    }

    /** Whether a folded Latin word is one. */
    public boolean holds(String word) {
        Name typed = new Name(word);
        return names.stream().noneMatch(typed::equals)
                && names.stream().anyMatch(name -> isNear(typed, name))
                && !isOrdinary(word);
    }

    /** The end of a Chinese one that starts here, or -1. It differs from a name in one character. */
    public int endOfChineseAt(String text, int start) {
        for (Name name : names) {
            String wanted = name.folded();
            int end = start + wanted.length();
            // Many pairs of characters are near a short name, so there only a colon, 给 or the like shows that a name is
            // meant.
            if ((wanted.length() > 2
                            || (wanted.length() == 2
                                    && (text.startsWith(":", end)
                                            || text.substring(Math.max(0, start - 2), start)
                                                    .matches(".?[给在去为对] ?"))))
                    && end <= text.length()
                    && Character.isIdeographic(wanted.charAt(0))
                    && text.substring(start, end).chars().allMatch(Character::isIdeographic)
                    && IntStream.range(start, end)
                                    .filter(at -> text.charAt(at) != wanted.charAt(at - start))
                                    .count()
                            == 1
                    && !isListed(text.substring(start, end))
                    && WordBreaks.around(text, end - 1).end() == end
                    && WordBreaks.around(text, start).end() < end) {
                return end;
            }
        }
        return -1;
    }

    private static boolean isNear(Name typed, Name name) {
        int slips = name.folded().length() < TWO_SLIPS_FROM_CHARS ? 1 : 2;
        return Math.min(typed.folded().length(), name.folded().length()) >= MIN_LATIN_CHARS
                && Math.abs(typed.folded().length() - name.folded().length()) <= slips
                && Long.bitCount(typed.letters() ^ name.letters()) <= 2 * slips
                && Spelling.distance(typed.folded(), name.folded()) <= slips;
    }

    /** With an ending, "filing" may be "fil", "file" or "filing" in the lists. */
    public boolean isOrdinary(String word) {
        String stem = ENDING.matcher(word).replaceFirst("");
        String undoubled = stem.replaceFirst("^(.*?[aeiou])([^aeiou])\\2$", "$1$2");
        Stream<String> roots =
                Stream.of(stem, stem + "e", stem.replaceFirst("i$", "y"), undoubled, word.replaceFirst("s$", ""));
        return isListed(word)
                || (stem.length() >= MIN_LATIN_CHARS && !stem.equals(word) && roots.anyMatch(this::isListed));
    }

    private boolean isListed(String word) {
        return Stream.of(
                        Section.CODE_TERMS,
                        Section.PRODUCT_TERMS,
                        Section.EVERYDAY_TERMS,
                        Section.NOT_NAMES,
                        Section.VERBS,
                        Section.NOUN_VERBS,
                        Section.LEAD_INS,
                        Section.ORDINARY_WORDS)
                .flatMap(section -> rules.in(section).stream())
                .flatMap(rule -> rule.at(word, 0).stream())
                .anyMatch(
                        hit -> hit.end() == word.length() && hit.rule().regex().isEmpty());
    }
}
