package pct.router;

import java.util.List;
import pct.router.mood.Mood;
import pct.router.mood.Purpose;
import pct.router.mood.Sense;
import pct.router.mood.Signs;
import pct.rules.Hit;
import pct.rules.Rules;
import pct.rules.Section;
import pct.rules.Weights;

/** What the weights add to the rules about bans, which people word in endless ways. */
final class Bans {
    /** In log-odds. */
    private static final double SURE_BAN = 0.8;

    private static final double SURELY_NONE = -2.5;

    /** In a longer message, a ban's few words weigh too little for a low sum to mean that there is none. */
    private static final int SHORT_CLAUSES = 4;

    private Bans() {}

    static boolean isWeighedAsOne(List<Sense> clauses, String speech, Rules rules) {
        return rules.finds(Section.RESTRAINTS, speech)
                && signsWithoutGitBans(clauses, rules).logOdds(Weights.BAN) > SURE_BAN;
    }

    /** "Don't push yet" has all the words of a ban, and is none on writing. */
    static Signs signsWithoutGitBans(List<Sense> clauses, Rules rules) {
        return Signs.of(
                clauses.stream().filter(clause -> !bansGitWork(clause, rules)).toList(), rules);
    }

    private static boolean bansGitWork(Sense clause, Rules rules) {
        return clause.is(Mood.NEGATED)
                && rules.finds(
                        clause.denied().speech(), Section.COMMIT_VERBS, Section.PUSH_VERBS, Section.PULL_REQUEST);
    }

    /** Whether phrases that often stop a message only limit an order here. A ban on writing among them still holds, and so does any rule of the user's. */
    static boolean areNone(List<Hit> phrases, List<Sense> clauses, Rules rules) {
        return clauses.size() <= SHORT_CLAUSES
                && clauses.stream().anyMatch(clause -> clause.isPlainOrder() && clause.purpose(rules) == Purpose.CHANGE)
                && phrases.stream().allMatch(hit -> Rules.isDefault(hit.rule()))
                && Signs.of(clauses, rules).logOdds(Weights.BAN) < SURELY_NONE;
    }
}
