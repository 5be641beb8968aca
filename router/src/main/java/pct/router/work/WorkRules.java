package pct.router.work;

import java.util.Set;
import pct.router.address.Address;
import pct.router.address.Piece;
import pct.router.mood.GitOrders;
import pct.router.mood.Mood;
import pct.router.mood.Passage;
import pct.router.mood.Purpose;
import pct.router.mood.Sense;
import pct.router.mood.Topic;
import pct.rules.Rules;
import pct.rules.Section;
import pct.rules.message.Language;

/** Whether a piece of a message asks for coding work, as far as grammar and the rules' words tell. */
public record WorkRules(Rules rules) {
    public boolean findWorkIn(Piece piece, Topic topic) {
        Passage passage = piece.instruction();
        if (passage.mood() == Mood.REQUEST) {
            return isAboutSoftware(piece, topic) && (piece.isSpokenTo() || !onlyLeadsToQuestion(passage));
        }
        return isWorkWithNoOrder(piece, topic) || new GitOrders(rules).holdsNearMiss(passage.clauses());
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
    public boolean reportsOrProposes(Piece piece) {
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
