package pct.executor.task;

import static java.util.function.Predicate.not;

import io.github.resilience4j.circuitbreaker.CircuitBreaker;
import io.github.resilience4j.circuitbreaker.CircuitBreakerConfig;
import io.github.resilience4j.core.IntervalFunction;
import java.time.Clock;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import pct.agents.turn.Fault;
import pct.executor.report.Outcome;
import pct.executor.report.Verdict;
import pct.executor.verify.AgentRun;

/**
 * A circuit breaker for each agent, so that one that cannot work is not tried on every remaining project. After a while
 * it lets one task through, and if that one gets an answer, the others follow.
 */
public final class Breakers {
    private static final Duration FIRST_PAUSE = Duration.ofMinutes(5);
    private static final Duration LONGEST_PAUSE = Duration.ofHours(1);

    private final CircuitBreakerConfig config;
    private final Map<String, CircuitBreaker> breakers = new ConcurrentHashMap<>();
    private final Map<String, String> causes = new ConcurrentHashMap<>();

    Breakers(Clock clock) {
        // A failure to start or an outage may belong to one project or one moment, so it takes two in a row.
        config = CircuitBreakerConfig.custom()
                .slidingWindow(2, 2, CircuitBreakerConfig.SlidingWindowType.COUNT_BASED)
                .failureRateThreshold(100)
                .waitIntervalFunctionInOpenState(IntervalFunction.ofExponentialBackoff(FIRST_PAUSE, 2, LONGEST_PAUSE))
                .permittedNumberOfCallsInHalfOpenState(1)
                .clock(clock)
                .build();
    }

    /** A task that has begun always goes on, because its agent may still be at work. */
    Permit ask(Optional<String> agent, boolean hasBegun) {
        Optional<CircuitBreaker> breaker = agent.filter(name -> !hasBegun).map(this::breaker);
        return breaker.filter(not(CircuitBreaker::tryAcquirePermission)).isPresent()
                ? new Permit(Optional.empty(), agent.map(causes::get))
                : new Permit(breaker, Optional.empty());
    }

    /** One task's permission to use its agent. If it is closed with no turn recorded, another task can use it. */
    final class Permit implements AutoCloseable {
        private Optional<CircuitBreaker> unused;
        private final Optional<String> refusal;

        private Permit(Optional<CircuitBreaker> unused, Optional<String> refusal) {
            this.unused = unused;
            this.refusal = refusal;
        }

        /** The earlier failure for which the agent is not to be tried now. */
        Optional<String> refusal() {
            return refusal;
        }

        /** Records the result of the task's last turn. */
        void note(AgentRun turn, Verdict verdict) {
            unused = Optional.empty();
            CircuitBreaker breaker = breaker(turn.agent());
            Optional<Fault.Kind> fault = turn.reply()
                    .fault()
                    .map(Fault::kind)
                    .filter(kind -> verdict.outcome() == Outcome.BLOCKED
                            && turn.breach().isEmpty());
            if (fault.isEmpty()) {
                breaker.onSuccess(0, TimeUnit.SECONDS);
                return;
            }
            causes.put(turn.agent(), verdict.reason());
            if (fault.get() == Fault.Kind.CANNOT_START || fault.get() == Fault.Kind.TRANSIENT) {
                breaker.onError(0, TimeUnit.SECONDS, new IllegalStateException(verdict.reason()));
            } else if (breaker.getState() != CircuitBreaker.State.OPEN) {
                breaker.transitionToOpenState();
            }
        }

        @Override
        public void close() {
            unused.ifPresent(CircuitBreaker::releasePermission);
        }
    }

    private CircuitBreaker breaker(String agent) {
        return breakers.computeIfAbsent(agent, name -> CircuitBreaker.of(name, config));
    }
}
