package pct.openclaw;

import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import pct.executor.journal.Run;
import pct.executor.journal.SyncOrder;
import pct.executor.report.Report;
import pct.executor.report.TaskReport;
import pct.system.state.Ids;
import pct.system.state.Lock;

/** Whether a run's report has been sent to its chat. The report itself is stored with the run. */
public enum SendStatus {
    /** The run has not ended, or its runner is still trying. */
    PENDING,
    DELIVERED,
    UNDELIVERED;

    /** Absent for a run that came from no chat. */
    public static Optional<SendStatus> of(Run run, Report report) {
        if (ReplyTo.of(run).isEmpty()) {
            return Optional.empty();
        }
        // Check the lock before the receipt, so that a sender that finishes meanwhile is not reported as having given
        // up.
        boolean trying = report.state() == Report.State.RUNNING || Lock.isHeld(lockOf(run, report));
        return Optional.of(Files.exists(receiptOf(run, report)) ? DELIVERED : trying ? PENDING : UNDELIVERED);
    }

    /** The name in JSON. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    static Path lockOf(Run run, Report report) {
        return run.folder().resolve("courier-" + keyOf(run, report) + ".lock");
    }

    static Path receiptOf(Run run, Report report) {
        return run.folder().resolve("delivered-" + keyOf(run, report));
    }

    /**
     * Identifies a report, since a resumed run has another one to send. The key names stored files, so it must not
     * depend on fields that a later version may add.
     */
    static String keyOf(Run run, Report report) {
        // A run may be interrupted again and again before any task ends.
        String interruption =
                report.state() == Report.State.INTERRUPTED ? run.changedAt().toString() : "";
        return Ids.of(report.state().name()
                + interruption
                + SyncOrder.latest(run).map(SyncOrder::id).orElse("")
                + report.tasks().stream()
                        .map(task -> task instanceof TaskReport ended
                                ? " " + ended.outcome().label() + " "
                                        + ended.duration().toMillis()
                                : " open")
                        .collect(joining()));
    }
}
