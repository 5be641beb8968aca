package pct.cluster.submit;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pct.cluster.flow.AllowedPush;
import pct.cluster.flow.TaskHome;
import pct.executor.journal.TaskJournal;

/** What the submitter knows of a task's work on the workers, over all its passes. */
record Whereabouts(Optional<TaskHome> home, List<AllowedPush> permits) {
    private static final String KEY = "whereabouts";

    static Whereabouts of(TaskJournal journal) {
        return journal.findLasting(KEY, Whereabouts.class).orElse(new Whereabouts(Optional.empty(), List.of()));
    }

    static void note(TaskJournal journal, Optional<TaskHome> home, List<AllowedPush> permits) {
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
