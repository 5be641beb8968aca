package pct.executor.report;

/**
 * A reviewer's last word on a task's change.
 *
 * @param rounds how often it has judged the change
 */
public record SecondOpinion(String agent, boolean approves, int rounds, String text) {}
