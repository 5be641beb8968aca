package pct.router.mood;

import java.util.Optional;
import pct.router.text.Joint;
import pct.router.text.Text;
import pct.rules.Hit;
import pct.rules.Section;

/**
 * A clause with its mood.
 *
 * @param affirmed its words, after the lead-ins and before any negation
 * @param denied its words after a negation
 * @param verb that makes it a request; its position is in {@code affirmed}
 * @param firm whether more than the verb shows it to be an order: politeness, 把 or 一下
 * @param rule the id of the rule that decided its mood
 */
public record Sense(
        Joint joint,
        Mood mood,
        Text whole,
        Text affirmed,
        Text denied,
        Optional<Hit> verb,
        boolean firm,
        Optional<String> rule) {
    public boolean is(Mood other) {
        return mood == other;
    }

    /** Whether it asks for work other than a review. */
    public boolean asksForChange() {
        return is(Mood.REQUEST)
                && verb.filter(hit -> hit.isIn(Section.REVIEW_VERBS)).isEmpty();
    }

    /** The same words in the mood of a neighbour that governs them. */
    Sense governedBy(Sense other) {
        return other.is(Mood.NEGATED)
                ? new Sense(
                        joint, Mood.NEGATED, whole, affirmed.slice(0, 0), affirmed, Optional.empty(), false, other.rule)
                : new Sense(joint, other.mood, whole, affirmed, denied, Optional.empty(), false, other.rule);
    }
}
