package pct.executor.journal;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.Optional;
import pct.executor.report.Placement;
import pct.executor.report.PullRequestLink;
import pct.executor.report.Report;
import pct.executor.report.ReportJson;
import pct.executor.report.TaskReport;
import pct.system.secret.Redactor;
import pct.system.state.Json;
import pct.system.state.PrivateFiles;

/** Writes reports as the JSON files in a run's folder. */
public record ReportFiles(Redactor redactor) {
    /** Ends a task's pass with a report that is redacted already. */
    public void end(TaskJournal journal, TaskReport report) {
        write(report.file(), ReportJson.of(journal.runId(), report));
        journal.end(report);
    }

    /** Changes what has become of an ended task's change. */
    public void place(TaskJournal journal, Placement.State state) {
        Placement placement = journal.placement().orElseThrow().as(state);
        journal.note(placement);
        journal.report().ifPresent(report -> end(journal, report.with(placement)));
    }

    /** Changes what is known of an ended task's pull request. Returns whether that is news. */
    public boolean note(TaskJournal journal, PullRequestLink link) {
        boolean isNews = !journal.report().flatMap(TaskReport::pullRequest).equals(Optional.of(link));
        if (isNews) {
            journal.note(link);
            journal.report().ifPresent(report -> end(journal, report.with(link)));
        }
        return isNews;
    }

    public Report save(Run run) {
        Report report = run.report();
        write(run.folder().resolve("report.json"), ReportJson.of(report));
        return report;
    }

    private void write(Path file, JsonNode json) {
        PrivateFiles.folder(requireNonNull(file.getParent()));
        Json.write(file, redactor.json(json));
    }
}
