package pct.executor.journal;

import java.util.stream.IntStream;
import pct.rules.config.TokenLimits;

/** The tokens that a run's tasks have used, turn by turn, and the limits that the user has given it since it began. */
public record TokenLedger(TaskJournal journal, int tasksInRun) {
    private static final String USED = "tokens";
    private static final String LIMITS = "maxTokens";
    private static final String ELSEWHERE = "tokensElsewhere";

    /** The caller must hold the run's claim. */
    public static void replaceLimits(Run run, TokenLimits limits) {
        if (!limits.equals(TokenLimits.NONE)) {
            run.afterwards().putLasting(LIMITS, limits.over(givenLater(run.afterwards())));
        }
    }

    /** For a run that is one task of a larger one: what the other tasks have used. */
    public static void noteElsewhere(Run run, long tokens) {
        run.afterwards().putLasting(ELSEWHERE, tokens);
    }

    public TokenLimits limitsOver(TokenLimits settings) {
        return givenLater(journal.ofTask(0)).over(settings);
    }

    /** A resumed pass counts up from zero again, and must not lower what other tasks see. */
    public void note(long usedInThisPass) {
        if (usedInThisPass > journal.find(USED, Long.class).orElse(0L)) {
            journal.put(USED, usedInThisPass);
        }
    }

    public long ofTask() {
        return usedBy(journal);
    }

    public long ofRun() {
        return IntStream.rangeClosed(1, tasksInRun)
                        .mapToObj(journal::ofTask)
                        .mapToLong(TokenLedger::usedBy)
                        .sum()
                + journal.ofTask(0).findLasting(ELSEWHERE, Long.class).orElse(0L);
    }

    private static long usedBy(TaskJournal task) {
        return task.inEachPass(USED, Long.class).mapToLong(Long::longValue).sum();
    }

    private static TokenLimits givenLater(TaskJournal ofRun) {
        return ofRun.findLasting(LIMITS, TokenLimits.class).orElse(TokenLimits.NONE);
    }
}
