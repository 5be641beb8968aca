package pct.router.mood;

import java.util.Optional;
import pct.rules.Rules;
import pct.rules.Section;

/** What a clause is for, as far as its words make that plain. */
public enum Purpose {
    /** An order to add, change, mend or remove. */
    CHANGE,
    /** An order to analyse or review. */
    REVIEW,
    /** An order to have a look. */
    LOOK,
    /** An order to find a cause. Whoever gives it may want the fix too. */
    INQUIRY,
    /** An order whose verb does not tell. */
    ORDER,
    /** It says how things should be. */
    WISH,
    /** A question whether something could be changed. */
    PROPOSAL,
    QUESTION,
    /** A bug report, or a pasted error. */
    PROBLEM,
    /** Thanks, praise, a ban, or news of what was done. */
    TALK,
    /** Any other statement or phrase. */
    UNCLEAR;

    static Purpose of(Sense clause, Rules rules) {
        String words = clause.whole().speech();
        return switch (clause.mood()) {
            case REQUEST -> ofRequest(clause, rules);
            case QUESTION -> rules.finds(Section.PROPOSALS, words) ? PROPOSAL : QUESTION;
            case NEGATED -> rules.finds(Section.COMPLAINTS, words) ? PROBLEM : TALK;
            case NARRATION, REMARK, UNMARKED -> {
                if (rules.finds(Section.GOOD_NEWS, words) && !rules.finds(Section.COMPLAINTS, words)) {
                    yield TALK;
                }
                if (rules.finds(Section.COMPLAINTS, words)
                        || (!clause.is(Mood.NARRATION) && rules.finds(Section.PROBLEMS, words))
                        || (clause.whole().holdsPaste()
                                && rules.finds(
                                        Section.PASTED_ERRORS, clause.whole().original()))) {
                    yield PROBLEM;
                }
                yield clause.is(Mood.NARRATION) || clause.affirmed().length() == 0 ? TALK : UNCLEAR;
            }
        };
    }

    private static Purpose ofRequest(Sense clause, Rules rules) {
        Optional<Section> verb = clause.verb().map(hit -> hit.rule().section());
        if (verb.equals(Optional.of(Section.REVIEW_VERBS))) {
            return clause.verb().orElseThrow().start() > 0
                            && rules.finds(Section.COMPLAINTS, clause.whole().speech())
                    ? PROBLEM
                    : REVIEW;
        }
        if (verb.equals(Optional.of(Section.LOOKING))) {
            return rules.finds(Section.PROBLEMS, clause.whole().speech()) ? INQUIRY : LOOK;
        }
        if (verb.equals(Optional.of(Section.INQUIRY_VERBS))) {
            return INQUIRY;
        }
        if (clause.isWish()) {
            return WISH;
        }
        String words = clause.affirmed().speech();
        return (verb.isPresent() || rules.finds(Section.FRONTING, words)) && !rules.finds(Section.VAGUE_ORDERS, words)
                ? CHANGE
                : ORDER;
    }
}
