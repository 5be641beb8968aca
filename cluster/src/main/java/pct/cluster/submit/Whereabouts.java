package pct.cluster.submit;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pct.cluster.flow.Home;
import pct.cluster.flow.Permit;
import pct.executor.journal.TaskJournal;

/** What the submitter knows of a task's work on the workers, over all its passes. */
record Whereabouts(Optional<Home> home, List<Permit> permits) {
    private static final String KEY = "whereabouts";

    static Whereabouts of(TaskJournal journal) {
        return journal.findLasting(KEY, Whereabouts.class).orElse(new Whereabouts(Optional.empty(), List.of()));
    }

    static void note(TaskJournal journal, Optional<Home> home, List<Permit> permits) {
        Whereabouts known = of(journal);
        Whereabouts now = new Whereabouts(
                home.or(known::home),
                Stream.concat(known.permits.stream(), permits.stream())
                        .distinct()
                        .toList());
        if (!now.equals(known)) {
            journal.putLasting(KEY, now);
        }
    }
}
