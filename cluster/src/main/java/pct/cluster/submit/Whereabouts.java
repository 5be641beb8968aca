package pct.cluster.submit;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pct.agents.turn.Usage;
import pct.cluster.flow.AllowedPush;
import pct.cluster.flow.TaskHome;
import pct.executor.journal.TaskJournal;
import pct.executor.report.Work;

/**
 * What the submitter knows of a task's work on the workers, over all its passes.
 *
 * @param reporter the part that has given the latest report
 * @param usedElsewhere the tokens that other parts had reported before that one
 */
record Whereabouts(
        Optional<TaskHome> home,
        List<AllowedPush> permits,
        Optional<TaskHome> reporter,
        Optional<Usage> usedElsewhere) {
    private static final String KEY = "whereabouts";

    static Whereabouts of(TaskJournal journal) {
        return journal.findLasting(KEY, Whereabouts.class)
                .orElse(new Whereabouts(Optional.empty(), List.of(), Optional.empty(), Optional.empty()));
    }

    static void note(TaskJournal journal, Optional<TaskHome> home, List<AllowedPush> permits) {
        Whereabouts known = of(journal);
        new Whereabouts(
                        home.or(known::home),
                        Stream.concat(known.permits.stream(), permits.stream())
                                .distinct()
                                .toList(),
                        known.reporter,
                        known.usedElsewhere)
                .keepIn(journal);
    }

    /** Call it before a part's report is written. Returns the tokens that this report lacks. */
    static Optional<Usage> noteReporter(TaskJournal journal, TaskHome part) {
        Whereabouts known = of(journal);
        if (!known.reporter.equals(Optional.of(part))) {
            Optional<Usage> used = journal.reports()
                    .flatMap(report -> report.work().flatMap(Work::usage).stream())
                    .reduce((earlier, later) -> later);
            new Whereabouts(known.home, known.permits, Optional.of(part), used).keepIn(journal);
        }
        return of(journal).usedElsewhere;
    }

    private void keepIn(TaskJournal journal) {
        if (!equals(of(journal))) {
            journal.putLasting(KEY, this);
        }
    }
}
