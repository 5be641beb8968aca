package pct.router.mood;

import java.util.List;
import java.util.Optional;
import pct.router.text.Typos;
import pct.rules.Hit;
import pct.rules.Rules;
import pct.rules.Section;
import pct.rules.message.Language;

/**
 * Finds an order to commit or to push. People word it in endless ways, but from few words. So beside the fixed forms, a
 * clause is one if it has such a verb, and all its other words are those of talk about git.
 */
public record GitOrders(Rules rules) {
    /** Where a remote, a branch or the like is named, this many letters and Chinese characters may be unknown. */
    private static final int UNKNOWN_LETTERS = 14;

    private static final int LETTERS_IN_A_CHARACTER = 3;
    private static final Section[] UNRELATED = {
        Section.PROBLEMS, Section.GOOD_NEWS, Section.PRODUCT_TERMS, Section.CODE_TERMS
    };

    public Optional<Hit> commitIn(String clause) {
        return commitWordsIn(clause).filter(hit -> !rules.finds(Section.NOT_GIT_ORDERS, clause));
    }

    public Optional<Hit> pushIn(String clause) {
        return pushWordsIn(clause).filter(hit -> !rules.finds(Section.NOT_GIT_ORDERS, clause));
    }

    /** For a ban, which holds whatever would keep the same words from being an order. */
    public Optional<Hit> commitWordsIn(String clause) {
        return find(Section.COMMIT, Section.COMMIT_VERBS, clause);
    }

    public Optional<Hit> pushWordsIn(String clause) {
        return find(Section.PUSH, Section.PUSH_VERBS, clause);
    }

    private Optional<Hit> find(Section forms, Section verbs, String clause) {
        return rules.find(forms, clause).or(() -> rules.find(verbs, clause).filter(verb -> isAllGitTalk(clause, verb)));
    }

    private boolean isAllGitTalk(String clause, Hit verb) {
        String order = clause.substring(
                0,
                rules.all(clause, Section.GIT_REASONS).stream()
                        .mapToInt(Hit::start)
                        .filter(start -> start >= verb.end())
                        .findFirst()
                        .orElse(clause.length()));
        String unknown =
                rules.erase(order, Section.COMMIT_VERBS, Section.PUSH_VERBS, Section.GIT_ORDER_WORDS, Section.LEAD_INS);
        int letters = unknown.chars()
                .filter(Character::isLetter)
                .map(letter -> Character.isIdeographic(letter) ? LETTERS_IN_A_CHARACTER : 1)
                .sum();
        return letters == 0
                || (letters <= UNKNOWN_LETTERS
                        && rules.finds(Section.GIT_PLACES, order)
                        && !rules.finds(unknown, UNRELATED)
                        && !rules.finds(unknown, Verbs.ALL));
    }

    /** The word, as typed, of a clause that is an order to commit or push but for a typo. */
    public Optional<String> nearMissIn(Sense clause) {
        String words = clause.affirmed().speech();
        return rules.find(Section.GIT_MISSPELLINGS, words)
                .filter(hit -> clause.verb().isEmpty() && !clause.is(Mood.QUESTION))
                .filter(hit -> Language.of(hit.partOf(words)) == Language.CHINESE
                        || new Typos(rules, List.of("commit", "push")).holds(hit.partOf(words)))
                .map(hit -> clause.affirmed()
                        .slice(hit.groupStart(), hit.groupEnd())
                        .plain());
    }

    public boolean holdsNearMiss(List<Sense> clauses) {
        return clauses.stream().anyMatch(clause -> nearMissIn(clause).isPresent());
    }
}
