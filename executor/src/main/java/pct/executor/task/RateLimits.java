package pct.executor.task;

import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** The limits that agents have reached. One task meets a limit, and all the others wait with it. */
public final class RateLimits {
    private final Map<String, Instant> ends = new ConcurrentHashMap<>();

    void put(String agent, Instant until) {
        ends.merge(agent, until, (one, other) -> one.isAfter(other) ? one : other);
    }

    Optional<Instant> on(String agent, Instant now) {
        return Optional.ofNullable(ends.get(agent)).filter(now::isBefore);
    }
}
