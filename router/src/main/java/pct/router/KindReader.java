package pct.router;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import pct.router.mood.GitOrders;
import pct.router.mood.Mood;
import pct.router.mood.Passage;
import pct.router.mood.Purpose;
import pct.router.mood.Sense;
import pct.router.mood.Signs;
import pct.router.mood.Topic;
import pct.rules.Hit;
import pct.rules.Rules;
import pct.rules.Section;
import pct.rules.Weights;

/** Decides a task's kind. It says change or read-only only where the words are plain, and otherwise leaves it open. */
final class KindReader {
    /** In log-odds. Between these two, about a sixth of real turns stay open. */
    private static final double SURE_CHANGE = 2.0;

    private static final double SURE_ANSWER = -2.5;

    /** Above this, about half of the lone questions wanted a change. */
    private static final double DOUBTFUL_QUESTION = -1.5;

    /** A git task runs in the checkout itself, so the weights must be surer of it than of other work. */
    private static final double SURE_GIT_ALONE = 1.5;

    private static final double SURE_OTHER_WORK = -0.5;

    private static final int THANKS_CHARS = 40;

    private final Rules rules;
    private final Set<String> fired;
    private final List<Sense> clauses;
    private final List<Purpose> purposes = new ArrayList<>();
    private final List<Sense> changes = new ArrayList<>();
    private boolean git;
    private boolean check;
    private boolean namesWork;

    /** Whether it plainly orders a change to software. */
    private boolean ordersCode;

    /** Whether it asks for more than git work or a check. */
    private boolean otherWork;

    KindReader(Rules rules, Set<String> fired, List<Sense> clauses) {
        this.clauses = clauses;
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
            ordersCode |= clause.isPlainOrder() && topic > 0 && !aboutGit;
        }
        if (purpose != Purpose.TALK) {
            purposes.add(purpose);
        }
    }

    /** For a task that may write. {@code speech} is all that the writer says. */
    TaskKind kind(String speech) {
        if (git && !check && !purposes.isEmpty() && !ordersCode && !(namesWork && clauses.size() == 2)) {
            return weighedGitKind();
        }
        if (git || check) {
            return namesWork || otherWork || (check && has(Purpose.PROBLEM))
                    ? TaskKind.CHANGE
                    : git ? TaskKind.GIT : TaskKind.CHECK;
        }
        return plainKind(speech).map(this::unlessInDoubt).orElseGet(this::weighedKind);
    }

    @SuppressWarnings("ReferenceEquality") // The first equals of a record takes a twentieth of a short call.
    private boolean isLast(Sense clause) {
        return clause == clauses.get(clauses.size() - 1);
    }

    private Optional<TaskKind> plainKind(String speech) {
        // "Why is it slow? Fix it" ends on what is wanted.
        boolean endsOnOrder = clauses.size() <= 2 && changes.stream().anyMatch(it -> it.isPlainOrder() && isLast(it));
        if (endsOnOrder
                || hasOnly(Purpose.CHANGE, Purpose.PROBLEM)
                || (namesWork && clauses.size() == 1)
                || hasOnly(Purpose.WISH)
                || fires(Section.APPROVALS, speech)) {
            return Optional.of(TaskKind.CHANGE);
        }
        boolean looks = has(Purpose.LOOK, Purpose.REVIEW) && hasOnly(Purpose.LOOK, Purpose.REVIEW, Purpose.QUESTION);
        boolean thanks = purposes.isEmpty()
                && speech.length() <= THANKS_CHARS
                && !rules.finds(Section.PROBLEMS, speech)
                && fires(Section.GOOD_NEWS, speech);
        if (looks || thanks || purposes.equals(List.of(Purpose.QUESTION))) {
            return Optional.of(TaskKind.READ_ONLY);
        }
        // It may be git work that gives no consent, and then there is nothing to edit.
        boolean aboutGit = hasOnly(Purpose.ORDER, Purpose.UNCLEAR)
                && (rules.finds(Section.GIT_TALK, speech) || new GitOrders(rules).holdsNearMiss(clauses));
        return aboutGit ? Optional.of(TaskKind.OPEN) : Optional.empty();
    }

    /** A question's form or a bare phrase is weaker evidence than an order, and the weights may leave it open. */
    private TaskKind unlessInDoubt(TaskKind plain) {
        boolean isDoubtful = plain == TaskKind.READ_ONLY
                ? purposes.equals(List.of(Purpose.QUESTION)) && oddsOfChange() > DOUBTFUL_QUESTION
                : has(Purpose.UNCLEAR, Purpose.CHANGE)
                        && changes.stream().noneMatch(Sense::isPlainOrder)
                        && oddsOfChange() < SURE_CHANGE;
        if (isDoubtful) {
            fired.add(Weights.CHANGE.id());
        }
        return isDoubtful ? TaskKind.OPEN : plain;
    }

    private double oddsOfChange() {
        return Bans.signsWithoutGitBans(clauses, rules).logOdds(Weights.CHANGE);
    }

    private TaskKind weighedGitKind() {
        fired.add(Weights.GIT_ALONE.id());
        double needed = namesWork || otherWork ? SURE_GIT_ALONE : SURE_OTHER_WORK;
        return Signs.of(clauses, rules).logOdds(Weights.GIT_ALONE) > needed ? TaskKind.GIT : TaskKind.CHANGE;
    }

    /** The weights may not make a plain order read-only, nor a search for a cause or a proposal a change. */
    private TaskKind weighedKind() {
        if (changes.isEmpty() && has(Purpose.INQUIRY, Purpose.PROPOSAL)) {
            return TaskKind.OPEN;
        }
        double odds = oddsOfChange();
        boolean ordered = changes.stream().anyMatch(Sense::isPlainOrder);
        if (odds > SURE_CHANGE && ordered) {
            return TaskKind.CHANGE;
        }
        if (ordered || (odds >= SURE_ANSWER && odds <= SURE_CHANGE)) {
            return TaskKind.OPEN;
        }
        fired.add(Weights.CHANGE.id());
        return odds > SURE_CHANGE ? TaskKind.CHANGE : TaskKind.READ_ONLY;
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
                        .anyMatch(it -> it.isPlainOrder()
                                && rules.finds(Section.NOT_CODE, it.affirmed().speech()));
        if (otherOrder) {
            return false;
        }
        Optional<String> ban = rules.find(Section.CODE_BANS, speech)
                .or(() -> rules.find(Section.HANDS_OFF, speech).filter(hit -> changes.isEmpty()))
                .map(Hit::id)
                .or(() -> Optional.of(Weights.BAN.id()).filter(id -> Bans.isWeighedAsOne(clauses, speech, rules)));
        ban.ifPresent(fired::add);
        return ban.isPresent();
    }

    private boolean hasOnly(Purpose... allowed) {
        return !purposes.isEmpty() && Set.of(allowed).containsAll(purposes);
    }

    private boolean has(Purpose... wanted) {
        return Stream.of(wanted).anyMatch(purposes::contains);
    }

    private boolean fires(Section section, String words) {
        return IntentReader.fires(rules, fired, section, words);
    }
}
