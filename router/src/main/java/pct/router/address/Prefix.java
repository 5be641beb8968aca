package pct.router.address;

import java.util.Optional;
import java.util.function.Supplier;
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

    /** The same, where an agent's bare name gives way to a project of that name. */
    public static Optional<Prefix> at(String speech, int start, Rules rules, Supplier<ProjectNames> projects) {
        return at(speech, start, rules)
                .filter(prefix -> prefix.open()
                        || !speech.startsWith(prefix.agent(), start)
                        || projects.get().endOfNameAt(speech, start) < 0);
    }
}
