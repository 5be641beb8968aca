package pct.executor.report;

/** An agent has taken a task over from another, which could not work for this reason. */
public record HandOver(String from, String to, String reason) {}
