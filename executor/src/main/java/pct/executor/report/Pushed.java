package pct.executor.report;

/** Where a task's work went. */
public record Pushed(String remote, String branch, String commit) {}
