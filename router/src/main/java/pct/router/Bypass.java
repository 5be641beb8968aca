package pct.router;

import static java.util.function.Predicate.not;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pct.router.mood.Mood;
import pct.router.mood.Purpose;
import pct.router.mood.Sense;
import pct.router.mood.Verbs;
import pct.router.text.Text;
import pct.rules.Hit;
import pct.rules.Rules;
import pct.rules.Section;

/** Finds phrases that say that nothing in the whole message should be run. */
final class Bypass {
    private static final int LONG_CLAUSES = 10;

    /** In a message with more, a vague ban and a word of talk are rarely about each other. */
    private static final int FEW_CLAUSES = 6;

    private final Rules rules;
    private final String speech;
    private final List<Sense> clauses;

    private Bypass(Rules rules, Text message, List<Order> orders) {
        this.rules = rules;
        this.speech = rules.erase(Section.NOT_BANS, message.speech());
        this.clauses = orders.stream()
                .flatMap(order -> order.piece().instruction().clauses().stream())
                .toList();
    }

    /** The ids of the rules that stop the message; none if it may run. */
    static List<String> in(Text message, List<Order> orders, Rules rules) {
        Bypass bypass = new Bypass(rules, message, orders);
        return rules
                .find(Section.BYPASS, message.speech())
                .map(List::of)
                .orElseGet(() -> bypass.impliedUnlessOverruled())
                .stream()
                .map(Hit::id)
                .distinct()
                .toList();
    }

    private List<Hit> impliedUnlessOverruled() {
        List<Hit> phrases = isReadOnlyTask() ? List.of() : implied();
        boolean explicit =
                phrases.stream().anyMatch(hit -> hit.isIn(Section.ANALYSIS_ONLY) || hit.isIn(Section.NOT_YET));
        return phrases.isEmpty() || (!explicit && Bans.areNone(phrases, clauses, rules)) ? List.of() : phrases;
    }

    /** 先只读分析，不改代码 forbids changes and still asks for a task. */
    private boolean isReadOnlyTask() {
        return find(Section.READ_ONLY).isPresent() && clauses.stream().noneMatch(Sense::asksForChange);
    }

    /**
     * Bypasses that need more than one phrase. "Don't change anything" alone may limit a review, or withdraw a request.
     */
    private List<Hit> implied() {
        Optional<Hit> analysisOnly = find(Section.ANALYSIS_ONLY);
        Stream<Sense> changes = clauses.stream().filter(clause -> clause.purpose(rules) == Purpose.CHANGE);
        // In a long list of changes, other such words are about one of them.
        if (clauses.size() >= LONG_CLAUSES && changes.count() > 1) {
            return analysisOnly.or(() -> find(Section.NOT_YET)).stream().toList();
        }
        boolean asks = clauses.stream().anyMatch(clause -> clause.is(Mood.REQUEST));
        List<Hit> handsOff = rules.all(speech, Section.HANDS_OFF);
        if (handsOff.size() > 1) {
            return handsOff.subList(0, 2);
        }
        Optional<Hit> ban = handsOff.stream()
                .findFirst()
                .or(() -> find(Section.VAGUE_BANS).filter(hit -> asks && clauses.size() <= FEW_CLAUSES));
        Optional<Hit> talk = ban.flatMap(hit -> talk());
        if (talk.isPresent()) {
            return List.of(ban.orElseThrow(), talk.get());
        }
        return analysisOnly
                .or(() -> find(Section.TALK_ONLY).filter(hit -> asks || ban.isPresent()))
                .or(() -> find(Section.NOT_YET).filter(hit -> asks))
                .stream()
                .toList();
    }

    private Optional<Hit> talk() {
        return rules.all(speech, Section.TALK).stream()
                .filter(hit -> !startsWork(hit.end()))
                .findFirst();
    }

    /** In "don't touch it, just add a test", what follows "just" is work. */
    private boolean startsWork(int at) {
        boolean verb =
                new Verbs(rules).at(speech, at).filter(not(Verbs::onlyLooks)).isPresent();
        return (verb && rules.at(Section.TALK, speech, at).isEmpty())
                || rules.at(Section.FRONTING, speech, at).isPresent();
    }

    private Optional<Hit> find(Section section) {
        return rules.find(section, speech);
    }
}
