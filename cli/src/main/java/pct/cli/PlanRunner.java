package pct.cli;

import java.util.function.Function;
import pct.executor.report.PlanJson;
import pct.executor.report.PlanText;
import pct.executor.report.Report;
import pct.executor.report.ReportJson;
import pct.executor.report.ReportText;
import pct.executor.report.TaskReport;
import pct.executor.run.RunListener;
import pct.router.Plan;
import pct.router.Task;
import pct.rules.config.Settings;
import pct.rules.error.ExitCode;

/** What {@code run}, {@code route} and {@code auto} do with a plan: show it, or run it and show the report. */
record PlanRunner(Wiring wiring, Plan plan, boolean json) implements RunListener {
    /** Prints the plan, or why it does not run, and returns the exit code. */
    int show(Function<Plan, String> asText) {
        if (json) {
            wiring.console().result(PlanJson.shown(plan));
        } else {
            wiring.console().result(asText.apply(plan));
        }
        return plan.trigger().exitCode().number();
    }

    /** Runs the plan, unless it is a refusal, and returns the exit code. */
    int runAndShow(Settings flags) {
        if (!plan.runs()) {
            return show(PlanText::of);
        }
        Report report = run(flags);
        if (json) {
            wiring.console().result(ReportJson.of(report));
        } else {
            wiring.console().result(ReportText.of(report));
        }
        return (report.isSuccess() ? ExitCode.OK : ExitCode.TASK_FAILED).number();
    }

    Report run(Settings flags) {
        return wiring.executor().run(plan, flags, this, wiring.cancellation());
    }

    @Override
    public void progress(Task task, String line) {
        wiring.console().note("[" + task.target().name() + "] " + line);
    }

    @Override
    public void taskEnded(TaskReport report) {
        progress(report.task(), report.outcome().in(plan.language()));
    }
}
