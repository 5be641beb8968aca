package pct.router;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pct.router.mood.Mood;
import pct.router.mood.Verbs;
import pct.router.text.Text;
import pct.rules.Hit;
import pct.rules.Rules;
import pct.rules.Section;

/** Finds the words with which a message says, of all of itself, that nothing is to be done. */
record Bypass(Rules rules) {
    /** The ids of the rules that stop the message; none if it may run. */
    List<String> in(Text message, List<Order> orders) {
        String speech = message.speech();
        Optional<Hit> outright = rules.find(Section.BYPASS, speech);
        if (outright.isPresent() || rules.find(Section.READ_ONLY, speech).isPresent()) {
            return ids(outright.stream());
        }
        Optional<Hit> analysisOnly = rules.find(Section.ANALYSIS_ONLY, speech);
        if (analysisOnly.isPresent()) {
            return ids(analysisOnly.stream());
        }
        // "Don't change anything" alone may bound a review, or withdraw an earlier request.
        List<Hit> handsOff = rules.all(speech, Section.HANDS_OFF);
        boolean asks =
                orders.stream().anyMatch(order -> order.piece().instruction().has(Mood.REQUEST));
        Optional<Hit> decisive = (handsOff.isEmpty()
                                && !(asks
                                        && rules.find(Section.VAGUE_BANS, speech)
                                                .isPresent())
                        ? Optional.<Hit>empty()
                        : talkIn(speech))
                .or(() -> handsOff.stream().skip(1).findFirst())
                .or(() -> asks || !handsOff.isEmpty() ? rules.find(Section.TALK_ONLY, speech) : Optional.empty())
                .or(() -> asks ? rules.find(Section.NOT_YET, speech) : Optional.empty());
        return decisive.isEmpty()
                ? List.of()
                : ids(Stream.concat(handsOff.stream().limit(1), decisive.stream())
                        .distinct());
    }

    /** In "don't touch it, just add a test", what follows "just" is work. */
    private Optional<Hit> talkIn(String speech) {
        Verbs verbs = new Verbs(rules);
        return rules.all(speech, Section.TALK).stream()
                .filter(hit -> rules.at(Section.FRONTING, speech, hit.end()).isEmpty()
                        && verbs.at(speech, hit.end())
                                .filter(verb -> !verb.isIn(Section.REVIEW_VERBS)
                                        && rules.at(Section.TALK, speech, verb.start())
                                                .isEmpty())
                                .isEmpty())
                .findFirst();
    }

    private static List<String> ids(Stream<Hit> hits) {
        return hits.map(Hit::id).toList();
    }
}
