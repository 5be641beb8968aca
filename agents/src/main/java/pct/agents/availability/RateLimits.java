package pct.agents.availability;

import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** The rate limits that agents have reached. When one task reaches a limit, all the others wait too. */
public final class RateLimits {
    private final Map<String, Instant> ends = new ConcurrentHashMap<>();

    public void put(String agent, Instant until) {
        ends.merge(agent, until, (one, other) -> one.isAfter(other) ? one : other);
    }

    public Optional<Instant> on(String agent, Instant now) {
        return Optional.ofNullable(ends.get(agent)).filter(now::isBefore);
    }
}
