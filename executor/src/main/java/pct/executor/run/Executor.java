package pct.executor.run;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import pct.executor.report.Report;
import pct.executor.report.ReportJson;
import pct.executor.report.TaskReport;
import pct.executor.store.Ids;
import pct.executor.store.Json;
import pct.executor.store.PrivateFiles;
import pct.executor.terminal.Cancellation;
import pct.router.Plan;
import pct.router.Task;
import pct.rules.config.Settings;

/** Runs a plan's tasks one after another. A task that fails never holds up the next. */
public final class Executor {
    private final Toolkit toolkit;

    public Executor(Toolkit toolkit) {
        this.toolkit = toolkit;
    }

    /**
     * Runs a plan to its end, or until it is cancelled.
     *
     * @param flags the settings that outrank all others
     * @throws PctException before anything has started, if the set-up lets no task run
     */
    public Report run(Plan plan, Settings flags, RunListener listener, Cancellation cancellation) {
        Preflight preflight = new Preflight(toolkit, flags, plan.language());
        preflight.requireSomeReady(plan.tasks());

        cancellation.expect();
        toolkit.home().create();
        String runId = Ids.at(toolkit.clock().instant());
        Path folder = PrivateFiles.folder(toolkit.home().runs().resolve(runId));
        List<TaskReport> ended = new ArrayList<>();
        for (Task task : plan.tasks()) {
            save(new Report(runId, plan, Report.State.RUNNING, ended), folder);
            Path taskFolder = PrivateFiles.folder(folder.resolve(Integer.toString(ended.size() + 1)));
            TaskReport report = new TaskRunner(preflight, cancellation, listener, task, taskFolder).run();
            Json.write(report.file(), ReportJson.of(runId, report));
            ended.add(report);
            listener.taskEnded(report);
        }
        Report.State state = cancellation.isRequested() ? Report.State.CANCELLED : Report.State.FINISHED;
        return save(new Report(runId, plan, state, List.copyOf(ended)), folder);
    }

    private static Report save(Report report, Path folder) {
        Json.write(folder.resolve("report.json"), ReportJson.of(report));
        return report;
    }
}
