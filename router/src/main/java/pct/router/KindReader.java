package pct.router;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import pct.router.mood.Mood;
import pct.router.mood.Passage;
import pct.router.mood.Purpose;
import pct.router.mood.Sense;
import pct.router.mood.Topic;
import pct.rules.Rules;
import pct.rules.Section;

/** Decides a task's kind. It says change or read-only only where the words are plain, and otherwise leaves it open. */
final class KindReader {
    private static final int MUCH_ELSE = 2;
    private static final int MANY_ORDERS = 3;
    private static final int THANKS_CHARS = 40;

    private final Rules rules;
    private final Set<String> fired;
    private final List<Purpose> purposes = new ArrayList<>();
    private final List<Sense> changes = new ArrayList<>();
    private boolean git;
    private boolean check;
    private boolean namesWork;

    /** Whether it asks for more than git work or a check. */
    private boolean otherWork;

    private boolean endsOnHowQuestion;

    /** The position in {@code purposes} of the last one. */
    private int plainOrder = -1;

    KindReader(Rules rules, Set<String> fired) {
        this.rules = rules;
        this.fired = fired;
    }

    void addGitWork() {
        git = true;
    }

    void addCheck() {
        check = true;
    }

    /** A clause that is neither of those. */
    void add(Sense clause) {
        Purpose purpose = clause.purpose(rules);
        int topic =
                Topic.of(new Passage(clause.whole(), List.of(clause)), rules).weight();
        boolean aboutGit = rules.finds(Section.GIT_TALK, clause.whole().speech());
        otherWork |= switch (purpose) {
            case CHANGE, INQUIRY -> true;
            case WISH -> topic >= 0 && !aboutGit;
            case ORDER -> !aboutGit;
            case UNCLEAR -> rules.finds(Section.REQUESTS, clause.affirmed().speech());
            case PROBLEM -> topic > 0 && !aboutGit;
            default -> false;
        };

        // A bare phrase such as "dark mode" is the work itself.
        namesWork |= purpose == Purpose.UNCLEAR && clause.is(Mood.UNMARKED) && !git && !check && !aboutGit && topic > 0;
        if (purpose == Purpose.CHANGE || purpose == Purpose.WISH) {
            changes.add(clause);
            plainOrder = clause.isPlainOrder() ? purposes.size() : plainOrder;
        }
        if (purpose != Purpose.TALK) {
            endsOnHowQuestion = purpose == Purpose.QUESTION
                    && rules.finds(Section.HOW_QUESTIONS, clause.whole().speech());
            purposes.add(purpose);
        }
    }

    /** For a task that may write. {@code speech} is all that the writer says. */
    TaskKind kind(String speech) {
        if (git || check) {
            return namesWork || otherWork || (check && has(Purpose.PROBLEM))
                    ? TaskKind.CHANGE
                    : git ? TaskKind.GIT : TaskKind.CHECK;
        }
        if (endsOnHowQuestion && plainOrder < 0 && !has(Purpose.ORDER, Purpose.INQUIRY, Purpose.PROPOSAL)) {
            return TaskKind.READ_ONLY;
        }
        if (!changes.isEmpty()) {
            return isOnlyRaised() ? TaskKind.OPEN : TaskKind.CHANGE;
        }
        if (has(Purpose.ORDER, Purpose.INQUIRY, Purpose.PROPOSAL)) {
            boolean mends = has(Purpose.PROBLEM) && !has(Purpose.INQUIRY, Purpose.PROPOSAL, Purpose.QUESTION);
            return mends ? TaskKind.CHANGE : TaskKind.OPEN;
        }
        if (has(Purpose.QUESTION, Purpose.LOOK, Purpose.REVIEW)) {
            return mayWantMore() ? TaskKind.OPEN : TaskKind.READ_ONLY;
        }
        if (has(Purpose.PROBLEM) || namesWork || fires(Section.APPROVALS, speech)) {
            return TaskKind.CHANGE;
        }
        return purposes.isEmpty()
                        && speech.length() <= THANKS_CHARS
                        && !rules.finds(Section.PROBLEMS, speech)
                        && fires(Section.GOOD_NEWS, speech)
                ? TaskKind.READ_ONLY
                : TaskKind.OPEN;
    }

    /** A question that comes with a problem, or that much else follows, may be only a part of the request. */
    private boolean mayWantMore() {
        int after = purposes.size() - 1 - last(Purpose.QUESTION, Purpose.LOOK, Purpose.REVIEW);
        return after > MUCH_ELSE || (!has(Purpose.REVIEW) && (has(Purpose.PROBLEM) || after == MUCH_ELSE));
    }

    /** Whether a change may only be under discussion. "Why is it slow? Fix it" is no discussion. */
    private boolean isOnlyRaised() {
        long orders = changes.stream().filter(Sense::isPlainOrder).count();
        boolean asksMuch = Collections.frequency(purposes, Purpose.QUESTION) > orders;
        return (orders < MANY_ORDERS && (asksMuch || last(Purpose.QUESTION) > plainOrder))
                || (plainOrder < 0 && has(Purpose.REVIEW, Purpose.LOOK, Purpose.INQUIRY));
    }

    private int last(Purpose... wanted) {
        return Stream.of(wanted).mapToInt(purposes::lastIndexOf).max().orElseThrow();
    }

    /**
     * A ban on all writing always holds. One on code leaves room for an order about something else, such as the docs.
     * "Don't change it" may be about one part, so it holds only if no change is ordered.
     */
    boolean forbidsWriting(String words) {
        String speech = rules.erase(Section.NOT_BANS, words);
        if (Stream.of(Section.READ_ONLY, Section.BYPASS, Section.ANALYSIS_ONLY, Section.WRITING_BANS)
                .anyMatch(section -> fires(section, speech))) {
            return true;
        }
        boolean otherOrder = git
                || check
                || changes.stream()
                        .anyMatch(it ->
                                rules.finds(Section.NOT_CODE, it.affirmed().speech()));
        return !otherOrder
                && (fires(Section.CODE_BANS, speech) || (changes.isEmpty() && fires(Section.HANDS_OFF, speech)));
    }

    private boolean has(Purpose... wanted) {
        return Stream.of(wanted).anyMatch(purposes::contains);
    }

    private boolean fires(Section section, String words) {
        return IntentReader.fires(rules, fired, section, words);
    }
}
