package pct.router.mood;

import java.util.Optional;
import pct.router.text.Joint;
import pct.router.text.Text;
import pct.rules.Hit;
import pct.rules.Rules;
import pct.rules.Section;

/**
 * A clause with its mood.
 *
 * @param affirmed its words, after the lead-ins and before any negation
 * @param denied its words after a negation
 * @param verb that makes it a request; its position is in {@code affirmed}
 * @param firm whether more than the verb shows it to be an order: politeness, 把 or 一下
 * @param rule the rule that decided its mood
 */
public record Sense(
        Joint joint,
        Mood mood,
        Text whole,
        Text affirmed,
        Text denied,
        Optional<Hit> verb,
        boolean firm,
        Optional<Hit> rule) {
    public boolean is(Mood other) {
        return mood == other;
    }

    boolean isWish() {
        return !firm && rule.filter(hit -> hit.isIn(Section.WISHES)).isPresent();
    }

    public Purpose purpose(Rules rules) {
        return Purpose.of(this, rules);
    }

    /** Whether it is an order beyond doubt. A verb in the middle of a Chinese clause, or a wish, may only lead up to a question. */
    public boolean isPlainOrder() {
        return is(Mood.REQUEST)
                && (firm || (verb.filter(hit -> hit.start() == 0).isPresent() && !isWish()));
    }

    /** Whether it asks for work other than looking. */
    public boolean asksForChange() {
        return is(Mood.REQUEST) && verb.filter(Verbs::onlyLooks).isEmpty();
    }

    /** The same words in the mood of a neighbour that governs them. */
    Sense governedBy(Sense other) {
        return other.is(Mood.NEGATED)
                ? new Sense(
                        joint, Mood.NEGATED, whole, affirmed.slice(0, 0), affirmed, Optional.empty(), false, other.rule)
                : new Sense(joint, other.mood, whole, affirmed, denied, Optional.empty(), false, other.rule);
    }
}
