package pct.router;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import pct.router.address.Address;
import pct.router.address.Piece;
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
import pct.rules.message.Language;

/** Decides whether a piece of a message asks for coding work: by the rules, unless the weights are sure of the opposite. */
record WorkEvidence(Rules rules) {
    /** In log-odds: below the first of each pair the rules' yes is overruled, and above the second their no. */
    private static final double NO_ORDER = -1.0;

    private static final double SURE_ORDER = 0.7;
    private static final double ONLY_TALK = -1.0;
    private static final double MORE_THAN_TALK = 0;

    /** The ids of the rules that show it; absent if the piece asks for none. */
    Optional<List<String>> in(Piece piece) {
        Passage passage = piece.instruction();
        Optional<Hit> readOnly = rules.find(Section.READ_ONLY, passage.text().speech());
        if (readOnly.isPresent() && passage.mood() != Mood.NARRATION) {
            return Optional.of(List.of(readOnly.get().id()));
        }
        Topic topic = Topic.of(passage, rules);
        boolean byRules = isWorkByRules(piece, topic);
        Optional<Weights> overruling = weightsFor(piece).filter(weights -> !isBeyondDoubt(piece, topic) && overrule(weights, piece, topic, byRules));
        if (byRules == overruling.isPresent()) {
            return Optional.empty();
        }
        return Optional.of(Stream.of(passage.rule().stream(), topic.rules().stream(), overruling.map(Weights::id).stream()).flatMap(ids -> ids).toList());
    }

    /** None for a project that is unknown, or that may be only spoken of. */
    static Optional<Weights> weightsFor(Piece piece) {
        if (piece.address().isEmpty()) {
            return Optional.of(Weights.ORDER);
        }
        return Optional.of(Weights.ADDRESSED).filter(any -> piece.isKnown() && piece.isSpokenTo() && !piece.instruction().text().saysNothing());
    }

    Signs signsOf(Piece piece) {
        Topic topic = Topic.of(piece.instruction(), rules);
        return signsOf(piece, topic, isWorkByRules(piece, topic));
    }

    private Signs signsOf(Piece piece, Topic topic, boolean byRules) {
        Signs signs = Signs.of(piece.instruction().clauses(), topic, rules);
        if (byRules) {
            signs.shape().add("#work");
        }
        return signs;
    }

    private boolean overrule(Weights weights, Piece piece, Topic topic, boolean byRules) {
        double odds = signsOf(piece, topic, byRules).logOdds(weights);
        boolean addressed = weights == Weights.ADDRESSED;
        return byRules ? odds < (addressed ? ONLY_TALK : NO_ORDER) : odds > (addressed ? MORE_THAN_TALK : SURE_ORDER);
    }

    /** The weights do not know the words that users add to the rules, so they have no say in a plain order about software. */
    private boolean isBeyondDoubt(Piece piece, Topic topic) {
        List<Sense> clauses = piece.instruction().clauses();
        return clauses.stream().anyMatch(clause -> GitWishes.nearMissIn(clause, rules).isPresent())
                || (!clauses.isEmpty() && clauses.get(0).isPlainOrder() && (piece.address().isPresent() || (topic.weight() >= Topic.CERTAIN && clauses.get(0).purpose(rules) == Purpose.CHANGE)));
    }

    private boolean isWorkByRules(Piece piece, Topic topic) {
        Passage passage = piece.instruction();
        if (passage.mood() == Mood.REQUEST) {
            return isAboutSoftware(piece, topic) && (piece.isSpokenTo() || !onlyLeadsToQuestion(passage));
        }
        return isWorkWithNoOrder(piece, topic) || passage.clauses().stream().anyMatch(clause -> GitWishes.nearMissIn(clause, rules).isPresent());
    }

private boolean isAboutSoftware(Piece piece, Topic topic) {
        // 给商城项目增加生日提醒 is software, whatever its words are about.
        if (piece.isKnown() && piece.isSpokenTo()) {
            return true;
        }
        Set<Purpose> purposes = piece.instruction().purposes(rules);
        int needed = purposes.contains(Purpose.CHANGE) ? 1 : purposes.contains(Purpose.WISH) ? 2 : Topic.CERTAIN;
        return topic.weight() + weightOfAddress(piece) >= needed;
    }

    private static boolean onlyLeadsToQuestion(Passage passage) {
        return passage.has(Mood.QUESTION) && passage.clauses().stream().noneMatch(Sense::isPlainOrder);
    }

    /** A known project is evidence of software. An unknown one is weaker evidence, and weakest if it may be a 装修项目. */
    private static int weightOfAddress(Piece piece) {
        if (piece.address().isEmpty()) {
            return 0;
        }
        return piece.isKnown()
                ? Topic.CERTAIN + 1
                : Language.of(String.join("", piece.names())) == Language.CHINESE ? 1 : Topic.CERTAIN;
    }

    /** After an address, all runs but news, thanks, bans and questions: {@code api: rate limiting on /login}. */
    private boolean isWorkWithNoOrder(Piece piece, Topic topic) {
        Passage passage = piece.instruction();
        if (piece.address().isEmpty()
                || passage.text().saysNothing()
                || (!piece.isKnown() && (!piece.isSpokenTo() || topic.weight() < 1))) {
            return false;
        }
        Set<Purpose> purposes = passage.purposes(rules);
        if (reportsOrProposes(piece)) {
            return true;
        }
        if (!purposes.equals(Set.of(Purpose.UNCLEAR))
                || rules.finds(Section.GOOD_NEWS, passage.text().speech())) {
            return false;
        }
        return (piece.isSpokenTo() && (!passage.has(Mood.REMARK) || topic.weight() > 0))
                || (piece.has(Address.Form.SUBJECT) && topic.weight() > 0 && !passage.has(Mood.REMARK));
    }

    /** The last word counts: a problem that good news follows is over. */
    boolean reportsOrProposes(Piece piece) {
        Set<Purpose> purposes = piece.instruction().purposes(rules);
        return purposes.contains(Purpose.PROPOSAL)
                || (purposes.contains(Purpose.PROBLEM)
                        && (piece.isSpokenTo()
                                || !(purposes.contains(Purpose.QUESTION)
                                        || piece.instruction().clauses().stream()
                                                .anyMatch(clause -> clause.is(Mood.NEGATED)
                                                        && clause.denied().length() > 0))));
    }
}
