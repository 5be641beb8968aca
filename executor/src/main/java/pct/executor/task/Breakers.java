package pct.executor.task;

import io.github.resilience4j.circuitbreaker.CircuitBreaker;
import io.github.resilience4j.circuitbreaker.CircuitBreakerConfig;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import pct.agents.turn.Fault;
import pct.executor.report.Outcome;
import pct.executor.verify.AgentRun;
import pct.executor.verify.Verdict;
import pct.rules.error.PctException;
import pct.system.waiting.FolderWatch;

/** A circuit breaker for each agent, so that one that cannot work is not tried on every remaining project. */
public final class Breakers {
    /** A failure to start or an outage may belong to one project or one moment, so it takes two in a row. */
    private static final CircuitBreakerConfig TWO_IN_A_ROW = CircuitBreakerConfig.custom()
            .slidingWindow(2, 2, CircuitBreakerConfig.SlidingWindowType.COUNT_BASED)
            .failureRateThreshold(100)
            .waitDurationInOpenState(FolderWatch.NO_LIMIT)
            .build();

    private final Map<String, CircuitBreaker> breakers = new ConcurrentHashMap<>();
    private final Map<String, String> causes = new ConcurrentHashMap<>();

    /** Why an agent is not to be tried again in this run. */
    Optional<String> objectionTo(String agent) {
        return Optional.ofNullable(causes.get(agent))
                .filter(cause -> !breaker(agent).tryAcquirePermission());
    }

    /** Takes note of a task's last turn. */
    void note(AgentRun turn, Verdict verdict) {
        CircuitBreaker breaker = breaker(turn.agent());
        Optional<Fault.Kind> fault = turn.reply()
                .fault()
                .map(Fault::kind)
                .filter(kind ->
                        verdict.outcome() == Outcome.BLOCKED && turn.breach().isEmpty());
        if (fault.isEmpty()) {
            breaker.onSuccess(0, TimeUnit.SECONDS);
            return;
        }
        causes.put(turn.agent(), verdict.reason());
        if (fault.get() == Fault.Kind.CANNOT_START || fault.get() == Fault.Kind.TRANSIENT) {
            breaker.onError(0, TimeUnit.SECONDS, PctException.badInputText(verdict.reason()));
        } else {
            breaker.transitionToForcedOpenState();
        }
    }

    private CircuitBreaker breaker(String agent) {
        return breakers.computeIfAbsent(agent, name -> CircuitBreaker.of(name, TWO_IN_A_ROW));
    }
}
