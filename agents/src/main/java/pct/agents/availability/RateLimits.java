package pct.agents.availability;

import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** The rate limits that agents have reached. When one task reaches a limit, all the others wait too. */
public interface RateLimits {
    void put(String agent, Instant until);

    Optional<Instant> on(String agent, Instant now);

    /** For the tasks of this process. */
    static RateLimits inMemory() {
        Map<String, Instant> ends = new ConcurrentHashMap<>();
        return new RateLimits() {
            @Override
            public void put(String agent, Instant until) {
                ends.merge(agent, until, (one, other) -> one.isAfter(other) ? one : other);
            }

            @Override
            public Optional<Instant> on(String agent, Instant now) {
                return Optional.ofNullable(ends.get(agent)).filter(now::isBefore);
            }
        };
    }
}
