package pct.checks.review;

import static java.util.Objects.requireNonNullElse;
import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.toSet;

import java.util.Collections;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pct.checks.results.TestResult;
import pct.router.Intent;
import pct.router.Wish;
import pct.rules.Rules;
import pct.rules.Section;

/** What a task's words say about its tests. */
public record Instruction(String text, Intent intent, Rules rules) {
    private static final Pattern WORD = Pattern.compile("[A-Z]?[a-z]{2,}|[A-Z]{3,}|(?=(\\p{IsHan}{2}))");
    /** "Add search" has nothing to do with a test of adding. A name such as BigComma is no verb. */
    private static final Pattern LEADING_VERB =
            Pattern.compile("(?i)(?:^|[,.;:] |\\b(?:and|then|please) )\\s*(?!please )[a-z](?-i:[a-z]*|[A-Z]*) ");

    private static final int STEM_CHARS = 6;

    /** Whether it names a test's file, or shares a word with the test's name. */
    public boolean concerns(TestResult test) {
        return Stream.of(test.fullName().split("[ /]", -1))
                        .anyMatch(word -> word.matches(".+\\.\\w{2,4}") && text.contains(word))
                || !Collections.disjoint(subjects(), keywords(test.name()));
    }

    boolean asks(Wish wish) {
        return intent.asks(wish);
    }

    boolean names(String file) {
        return text.contains(file.substring(file.lastIndexOf('/') + 1));
    }

    /** The stems of the words that say what it is about. */
    Set<String> subjects() {
        return keywords(LEADING_VERB.matcher(text).replaceAll(" "));
    }

    /** The stems of a text's words, also of those inside an identifier. For Chinese, each pair of characters. */
    Set<String> keywords(String words) {
        Set<String> common = Set.copyOf(rules.words(Section.COMMON_WORDS));
        return WORD.matcher(words)
                .results()
                .map(word -> requireNonNullElse(word.group(1), word.group()).toLowerCase(Locale.ROOT))
                .filter(not(common::contains))
                .map(word -> word.length() > 3 ? word.replaceFirst("(?:ing|ed|es|s|e)$", "") : word)
                .filter(word -> word.length() > 2 || word.charAt(0) > 0x7F)
                .map(word -> word.substring(0, Math.min(word.length(), STEM_CHARS)))
                .collect(toSet());
    }
}
