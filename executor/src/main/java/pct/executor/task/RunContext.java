package pct.executor.task;

import pct.executor.report.RunListener;
import pct.system.waiting.Cancellation;

/** What the tasks of a run share while one runner works on it. */
public record RunContext(
        Preflight preflight,
        Breakers breakers,
        RateLimits rateLimits,
        RunListener listener,
        Cancellation cancellation) {}
