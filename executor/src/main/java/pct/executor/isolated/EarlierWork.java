package pct.executor.isolated;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pct.executor.journal.ReportFiles;
import pct.executor.journal.Run;
import pct.executor.journal.Runs;
import pct.executor.journal.TaskJournal;
import pct.executor.report.Placement;
import pct.executor.step.Assignment;
import pct.executor.step.TaskContext;
import pct.router.Plan;
import pct.router.Task;
import pct.router.Wish;
import pct.workspace.change.Change;
import pct.workspace.git.Commits;

/** Work that a pass goes on from: the task's own, else that of the task it continues, or of those that it needs. */
record EarlierWork(TaskJournal journal, SavedWork saved, Placement placement) {
    static List<EarlierWork> of(Assignment assignment, TaskContext context, Plan plan) {
        TaskJournal journal = context.journal();
        Optional<EarlierWork> own = in(journal)
                .filter(it -> it.isHeld()
                        || it.isApplied()
                        || assignment.acceptance().isPresent()
                        || (assignment.followsUp() && it.placement().state() != Placement.State.EMPTY));
        if (own.isPresent()) {
            return List.of(own.get());
        }
        Stream<TaskJournal> needed = IntStream.range(0, plan.tasks().size())
                .filter(index -> isNeeded(plan.tasks().get(index), assignment.task()))
                .mapToObj(index -> journal.ofTask(index + 1));
        Stream<TaskJournal> continued =
                LastChange.of(assignment.project()).filter(any -> assignment.asks(Wish.CONTINUE)).stream()
                        .flatMap(last -> journalOf(last, context).stream());
        return Stream.concat(needed, continued)
                .flatMap(other -> in(other).stream())
                .filter(it -> !it.belongsTo(journal))
                .toList();
    }

    static Optional<EarlierWork> in(TaskJournal journal) {
        return SavedWork.of(journal)
                .flatMap(saved -> journal.placement().map(placement -> new EarlierWork(journal, saved, placement)));
    }

    boolean belongsTo(TaskJournal task) {
        return journal.folder().equals(task.folder());
    }

    boolean isHeld() {
        return placement.state() == Placement.State.HELD;
    }

    boolean isApplied() {
        return placement.state() == Placement.State.APPLIED;
    }

    /** The branch that has its commits, if they did not go to the checkout's. */
    Optional<String> deliveredBranch() {
        return placement
                .branch()
                .filter(any -> isApplied()
                        && !saved.destination().isCheckout()
                        && !placement.commits().isEmpty());
    }

    /** Its delivered commits that lead to a tip, or what a rebase has made of them. */
    List<String> commitsUpTo(String tip, Commits commits) {
        return commits.matching(
                commits.reachable(List.of(tip), saved.head().stream().toList()), placement.commits());
    }

    /** What it has left uncommitted in the checkout, with the uncommitted work that it was built on. */
    Change leftInCheckout() {
        return isApplied() && placement.commits().isEmpty() ? saved.whole() : saved.included();
    }

    /** Notes that another task holds this work now. A run that is at work just now keeps its own claim to it. */
    void handOver(TaskContext to) {
        ReportFiles files = new ReportFiles(to.services().redactor());
        if (journal.runId().equals(to.journal().runId())) {
            files.place(journal, Placement.State.CONTINUED);
            return;
        }
        try (Run run = runsOf(to).open(journal.runId())) {
            if (run.claim()) {
                files.place(run.task(journal.number()), Placement.State.CONTINUED);
                files.save(run);
            }
        }
    }

    private static boolean isNeeded(Task other, Task by) {
        return other.target().equals(by.target())
                && other.listing().id().filter(by.listing().needs()::contains).isPresent();
    }

    private static Optional<TaskJournal> journalOf(LastChange last, TaskContext context) {
        if (last.runId().equals(context.journal().runId())) {
            return Optional.of(context.journal().ofTask(last.task()));
        }
        Runs runs = runsOf(context);
        return Optional.of(last.runId())
                .filter(runs::has)
                .map(id -> runs.open(id).task(last.task()))
                .filter(task -> task.report().isPresent());
    }

    private static Runs runsOf(TaskContext context) {
        return new Runs(context.services().home(), context.services().clock());
    }
}
