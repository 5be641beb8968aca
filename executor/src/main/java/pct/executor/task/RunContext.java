package pct.executor.task;

import pct.agents.availability.Breakers;
import pct.agents.availability.RateLimits;

/** What the tasks of a run share while one runner works on it. */
public record RunContext(Preflight preflight, Breakers breakers, RateLimits rateLimits, StartGate startGate) {}
