package pct.executor.journal;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pct.executor.report.Outcome;
import pct.executor.report.TaskReport;
import pct.forge.api.Comment;
import pct.router.followup.FollowUp;

/**
 * What a pull request needs, as one pass of its task is told. All of it is other people's text, so none of it becomes
 * part of the task's words, from which consent is read.
 *
 * @param order the id of the {@link SyncOrder} that has found it
 * @param conflicts whether the base has to be merged
 */
public record Repair(String order, List<FailedJob> failures, boolean conflicts, List<Comment> comments) {
    private static final String STEP = "repair";
    private static final String SETTLED = "settledComments";

    public record FailedJob(String name, String output) {}

    /** Gives it to a task that has ended, as a reply of pct's own. The run's runner calls this. */
    public void giveTo(TaskJournal journal, FollowUp reply) {
        journal.putInNextPass(STEP, this);
        new Replies(journal).add(reply);
    }

    public static boolean beganThisPass(TaskJournal journal) {
        return journal.has(STEP);
    }

    /** The latest, until a pass has succeeded with it or the user has rejected its work. */
    public static Optional<Repair> pending(TaskJournal journal) {
        return pendingPass(journal).flatMap(pass -> journal.inPass(pass, STEP, Repair.class));
    }

    /** Whether one is pending, and no commit has been delivered for it. */
    public static boolean isUndelivered(TaskJournal journal) {
        return pendingPass(journal)
                .filter(first -> IntStream.rangeClosed(first, journal.pass())
                        .noneMatch(pass -> Applied.in(journal, pass).isPresent()))
                .isPresent();
    }

    public static boolean isToMerge(TaskJournal journal) {
        return isUndelivered(journal) && pending(journal).orElseThrow().conflicts();
    }

    /** The same for all passes that work on the pending one. */
    public static String keyOfPending(TaskJournal journal) {
        return journal.runId() + "-" + journal.number() + "-"
                + pendingPass(journal).orElseThrow();
    }

    /** The comments that need no further pass. */
    public static Set<String> settledComments(TaskJournal journal) {
        Set<Comment> open = Set.copyOf(pending(journal).map(Repair::comments).orElse(List.of()));
        return Stream.concat(
                        journal.inEachPass(STEP, Repair.class)
                                .flatMap(repair -> repair.comments().stream())
                                .filter(not(open::contains))
                                .map(Comment::id),
                        journal.findLasting(SETTLED, String[].class).stream().flatMap(Stream::of))
                .collect(toSet());
    }

    /** For those that a worker of a cluster has settled. */
    public static void noteSettled(TaskJournal journal, Set<String> comments) {
        if (!comments.isEmpty()) {
            journal.putLasting(SETTLED, comments);
        }
    }

    /** How the repairs since the user's own last reply have ended. */
    public static List<Outcome> outcomes(TaskJournal journal) {
        List<Outcome> outcomes = new ArrayList<>();
        for (int pass = 1; pass <= journal.pass(); pass++) {
            if (journal.inPass(pass, STEP, Repair.class).isPresent()) {
                journal.reportOf(pass).map(TaskReport::outcome).ifPresent(outcomes::add);
            } else if (new Replies(journal).began(pass)) {
                outcomes.clear();
            } else if (!outcomes.isEmpty() && journal.reportOf(pass).isPresent()) {
                // The same repair was resumed or accepted.
                outcomes.set(outcomes.size() - 1, journal.reportOf(pass).get().outcome());
            }
        }
        return outcomes;
    }

    private static Optional<Integer> pendingPass(TaskJournal journal) {
        for (int pass = journal.pass();
                pass >= 1
                        && journal.reportOf(pass)
                                .filter(report -> report.succeeded() && !report.wasQuestion())
                                .isEmpty();
                pass--) {
            if (journal.inPass(pass, STEP, Repair.class).isPresent()) {
                return Optional.of(pass);
            }
        }
        return Optional.empty();
    }
}
