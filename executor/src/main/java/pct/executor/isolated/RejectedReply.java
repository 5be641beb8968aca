package pct.executor.isolated;

import java.util.Optional;
import pct.executor.journal.ReportFiles;
import pct.executor.journal.TaskJournal;
import pct.executor.report.Placement;
import pct.executor.report.TaskReport;

/** Held work on a reply that the user has rejected, of a task whose earlier work had been delivered. That work stands again. */
record RejectedReply(SavedWork saved, TaskReport report) {
    private static final String STEP = "rejected-reply";

    /** Returns false if the task has no delivered work to go back to. */
    static boolean setAside(TaskJournal journal, ReportFiles files) {
        Optional<WorkspaceFiles.Before> before = journal.inEachPass(
                        WorkspaceFiles.Before.STEP, WorkspaceFiles.Before.class)
                .filter(it -> it.placement().state() != Placement.State.HELD)
                .reduce((earlier, later) -> later)
                .filter(it -> it.placement().state() == Placement.State.APPLIED);
        Optional<TaskReport> delivered =
                journal.reports().filter(TaskReport::isApplied).reduce((earlier, later) -> later);
        if (before.isEmpty() || delivered.isEmpty()) {
            return false;
        }
        journal.put(
                STEP,
                new RejectedReply(
                        SavedWork.of(journal).orElseThrow(), journal.report().orElseThrow()));
        before.get().saved().restoreIn(journal, before.get().placement());
        files.end(journal, delivered.get().with(before.get().placement()));
        return true;
    }

    static Optional<RejectedReply> of(TaskJournal journal) {
        return journal.find(STEP, RejectedReply.class)
                .filter(any -> journal.report().filter(TaskReport::isApplied).isPresent());
    }

    /** Makes it held work again. */
    void bringBack(TaskJournal journal, ReportFiles files) {
        saved.restoreIn(journal, report.placement().orElseThrow());
        files.end(journal, report);
    }
}
