package pct.executor.task;

/** What the tasks of a run share while one runner works on it. */
public record RunContext(Preflight preflight, Breakers breakers, RateLimits rateLimits) {
    public RunContext(Preflight preflight) {
        this(preflight, new Breakers(preflight.services().clock()), new RateLimits());
    }
}
