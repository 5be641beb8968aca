package pct.router.address;

import java.util.Optional;
import pct.rules.Rules;
import pct.rules.Section;

/**
 * An agent's name at the start of a message or of one of its tasks.
 *
 * @param open whether the message runs even while routing is off
 */
public record Prefix(String agent, int end, boolean open, String rule) {
    public static Optional<Prefix> at(String speech, int start, Rules rules) {
        return rules.at(Section.OPEN_PREFIXES, speech, start)
                .or(() -> rules.at(Section.PREFIXES, speech, start))
                .map(hit -> new Prefix(
                        speech.substring(hit.groupStart(), hit.groupEnd()),
                        hit.end(),
                        hit.isIn(Section.OPEN_PREFIXES),
                        hit.id()));
    }
}
