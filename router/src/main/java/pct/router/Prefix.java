package pct.router;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import pct.rules.Rule;
import pct.rules.Rules;
import pct.rules.Section;

/**
 * An agent's name at the start of a message.
 *
 * @param open whether it passes while routing is off
 */
record Prefix(String agent, int end, boolean open, String rule) {
    static Optional<Prefix> of(Text message, Rules rules) {
        for (Section section : List.of(Section.OPEN_PREFIXES, Section.PREFIXES)) {
            for (Rule rule : rules.in(section)) {
                Matcher match = rule.pattern().matcher(message.speech());
                if (match.lookingAt() && match.group("agent") != null) {
                    return Optional.of(
                            new Prefix(match.group("agent"), match.end(), section == Section.OPEN_PREFIXES, rule.id()));
                }
            }
        }
        return Optional.empty();
    }
}
