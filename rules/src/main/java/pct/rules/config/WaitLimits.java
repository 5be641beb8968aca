package pct.rules.config;

import java.time.Duration;
import pct.rules.yaml.YamlNode;

/**
 * How long a task waits for an agent that is temporarily unavailable.
 *
 * @param limitWait the longest that one task waits for rate and usage limits, in total
 * @param backOff the first pause after a transient failure; each further one is twice as long
 */
public record WaitLimits(Duration limitWait, Duration backOff) {
    /** How many times a task backs off before it gives up. */
    public static final int BACK_OFFS = 5;

    static WaitLimits read(YamlNode config) {
        return new WaitLimits(
                config.get("limitWait").optional(WaitLimits::zeroOrMore).orElse(Duration.ofHours(6)),
                config.get("backOff")
                        .optional(node -> node.as(Quantities::duration))
                        .orElse(Duration.ofSeconds(2)));
    }

    static Duration zeroOrMore(YamlNode node) {
        return node.as(Quantities::durationOrZero);
    }
}
