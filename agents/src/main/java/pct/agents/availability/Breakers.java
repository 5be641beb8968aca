package pct.agents.availability;

import io.github.resilience4j.circuitbreaker.CircuitBreaker;
import io.github.resilience4j.circuitbreaker.CircuitBreakerConfig;
import io.github.resilience4j.core.IntervalFunction;
import java.time.Clock;
import java.time.Duration;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import pct.agents.turn.Fault;

/**
 * A circuit breaker for each agent, so that one that cannot work is not tried on every remaining project. After a while it lets
 * one task through, and if that one gets an answer, the others follow.
 */
public final class Breakers {
    private static final Duration FIRST_PAUSE = Duration.ofMinutes(5);
    private static final Duration LONGEST_PAUSE = Duration.ofHours(1);

    private final CircuitBreakerConfig config;
    private final Map<String, CircuitBreaker> breakers = new ConcurrentHashMap<>();
    private final Map<String, Cause> causes = new ConcurrentHashMap<>();

    /** An agent's failure, and the reason that its task has given. */
    public record Cause(Fault fault, String reason) {}

    public Breakers(Clock clock) {
        // A failure to start or an outage may belong to one project or one moment, so it takes two in a row.
        config = CircuitBreakerConfig.custom()
                .slidingWindow(2, 2, CircuitBreakerConfig.SlidingWindowType.COUNT_BASED)
                .failureRateThreshold(100)
                .waitIntervalFunctionInOpenState(IntervalFunction.ofExponentialBackoff(FIRST_PAUSE, 2, LONGEST_PAUSE))
                .permittedNumberOfCallsInHalfOpenState(1)
                .clock(clock)
                .build();
    }

    /** Whether some agent is not being tried just now. */
    public boolean isAnyOpen() {
        return breakers.values().stream().anyMatch(breaker -> breaker.getState() == CircuitBreaker.State.OPEN);
    }

    public Permits forTask() {
        return new Permits();
    }

    /** One task's permissions to use agents. Closing them passes on those under which no turn was noted. */
    public final class Permits implements AutoCloseable {
        private final Set<String> granted = new HashSet<>();
        private final Set<String> unused = new HashSet<>();

        private Permits() {}

        /** Asks for an agent. Returns the earlier failure for which it is not to be tried now. */
        public Optional<Cause> refusal(String agent) {
            if (!granted.contains(agent) && breaker(agent).tryAcquirePermission()) {
                granted.add(agent);
                unused.add(agent);
            }
            return Optional.ofNullable(causes.get(agent)).filter(cause -> !granted.contains(agent));
        }

        public void noteAnswer(String agent) {
            granted.add(agent);
            unused.remove(agent);
            breaker(agent).onSuccess(0, TimeUnit.SECONDS);
        }

        /** For a fault that the task has given up waiting for. */
        public void noteFault(String agent, Fault fault, String reason) {
            unused.remove(agent);
            causes.put(agent, new Cause(fault, reason));
            CircuitBreaker breaker = breaker(agent);
            if (fault.kind() == Fault.Kind.CANNOT_START || fault.kind() == Fault.Kind.TRANSIENT) {
                breaker.onError(0, TimeUnit.SECONDS, new IllegalStateException(reason));
            } else if (breaker.getState() != CircuitBreaker.State.OPEN) {
                breaker.transitionToOpenState();
            }
        }

        @Override
        public void close() {
            unused.forEach(agent -> breaker(agent).releasePermission());
        }
    }

    private CircuitBreaker breaker(String agent) {
        return breakers.computeIfAbsent(agent, name -> CircuitBreaker.of(name, config));
    }
}
