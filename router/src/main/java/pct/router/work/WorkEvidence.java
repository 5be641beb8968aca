package pct.router.work;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pct.router.address.Piece;
import pct.router.address.ProjectNames;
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

/** Decides whether a piece of a message asks for coding work: by the rules, unless the weights are sure of the opposite. */
public record WorkEvidence(Rules rules, ProjectNames known) {
    /** In log-odds: below the first of each pair the rules' yes is overruled, and above the second their no. */
    private static final double NO_ORDER = -0.3;

    private static final double SURE_ORDER = 0.4;
    private static final double ONLY_TALK = -1.0;
    private static final double MORE_THAN_TALK = 0;

    /** The ids of the rules that show it; absent if the piece asks for none. */
    public Optional<List<String>> in(Piece piece) {
        Passage passage = piece.instruction();
        Optional<Hit> readOnly = rules.find(Section.READ_ONLY, passage.text().speech());
        if (readOnly.isPresent() && passage.mood() != Mood.NARRATION) {
            return Optional.of(List.of(readOnly.get().id()));
        }
        Topic topic = Topic.of(passage, rules);
        boolean byRules = new WorkRules(rules).findWorkIn(piece, topic);
        Optional<Weights> overruling = weightsFor(piece)
                .filter(weights -> byRules ? !isSurelyWork(piece, topic) : mayBeWork(piece))
                .filter(weights -> isWorkBy(weights, signsOf(piece, topic, byRules, rules), byRules) != byRules);
        if (byRules == overruling.isPresent()) {
            return Optional.empty();
        }
        return Optional.of(
                Stream.of(passage.rule().stream(), topic.rules().stream(), overruling.map(Weights::id).stream())
                        .flatMap(ids -> ids)
                        .toList());
    }

    /** None for a project that is unknown, or that may be only spoken of. */
    public static Optional<Weights> weightsFor(Piece piece) {
        if (piece.address().isEmpty()) {
            return Optional.of(Weights.ORDER);
        }
        return Optional.of(Weights.ADDRESSED)
                .filter(any -> piece.isKnown()
                        && piece.isSpokenTo()
                        && !piece.instruction().text().saysNothing());
    }

    public static Signs signsOf(Piece piece, Topic topic, boolean byRules, Rules rules) {
        Signs signs = Signs.of(piece.instruction().clauses(), topic, rules);
        return byRules ? signs.with("work") : signs;
    }

    private static boolean isWorkBy(Weights weights, Signs signs, boolean byRules) {
        double odds = signs.logOdds(weights);
        return weights == Weights.ORDER
                ? odds > (byRules ? NO_ORDER : SURE_ORDER)
                : odds > (byRules ? ONLY_TALK : MORE_THAN_TALK);
    }

    /** The weights have no say in what is plain, nor where the user's own words apply, which they do not know. */
    private boolean isSurelyWork(Piece piece, Topic topic) {
        Passage passage = piece.instruction();
        if (new GitOrders(rules).holdsNearMiss(passage.clauses())) {
            return true;
        }
        if (rules
                .all(
                        passage.text().speech(),
                        Section.CODE_TERMS,
                        Section.PRODUCT_TERMS,
                        Section.CODE_VERBS,
                        Section.VERBS)
                .stream()
                .anyMatch(hit -> !Rules.isDefault(hit.rule()))) {
            return true;
        }
        if (piece.address().isEmpty()) {
            return topic.weight() >= Topic.CERTAIN
                    && passage.clauses().stream().anyMatch(clause -> clause.purpose(rules) == Purpose.CHANGE)
                    && !passage.has(Mood.QUESTION);
        }
        return passage.clauses().stream().limit(1).anyMatch(Sense::isPlainOrder)
                || ((passage.has(Mood.REQUEST)
                                || !Collections.disjoint(
                                        passage.purposes(rules), Set.of(Purpose.PROBLEM, Purpose.PROPOSAL)))
                        && !rules.finds(Section.GOOD_NEWS, passage.text().speech()));
    }

    /**
     * The weights start no work on a mere ban. With no address, nor do they on a question or a story, or where another
     * project may be meant.
     */
    private boolean mayBeWork(Piece piece) {
        Passage passage = piece.instruction();
        String speech = passage.text().speech();
        if (piece.address().isPresent()) {
            return passage.mood() != Mood.NEGATED;
        }
        boolean mayAsk = passage.has(Mood.REQUEST) || !(passage.has(Mood.NEGATED) || passage.has(Mood.QUESTION));
        return mayAsk
                && !passage.clauses().stream().allMatch(clause -> clause.is(Mood.NARRATION))
                && IntStream.range(0, speech.length()).allMatch(at -> known.endOfNameAt(speech, at) < 0);
    }
}
