package pct.cli.print;

import pct.executor.report.Report;
import pct.executor.report.TaskReport;
import pct.executor.report.TaskState;
import pct.rules.message.Language;
import pct.system.log.Lines;

/** Progress as one line for each update. */
final class ProgressLines implements ProgressView {
    private final Console console;
    private Language language = Language.ENGLISH;
    private int total;
    private long ended;

    ProgressLines(Console console) {
        this.console = console;
    }

    @Override
    public synchronized void began(Report report) {
        language = report.plan().language();
        total = report.tasks().size();
        ended = report.tasks().stream().filter(TaskReport.class::isInstance).count();
    }

    @Override
    public synchronized void changed(int number, TaskState state) {
        if (state instanceof TaskReport report) {
            ended = Math.min(total, ended + 1);
            print(
                    state,
                    report.outcome().in(language)
                            + (total == 1 ? "" : language.say("progress.position", ended, total)));
        } else {
            ((TaskState.Open) state).activity().ifPresent(activity -> print(state, activity.line()));
        }
    }

    @Override
    public void failed(RuntimeException problem) {
        console.trace(problem);
    }

    @Override
    public void close() {}

    private void print(TaskState state, String line) {
        console.note("[" + Lines.oneLine(state.task().target().name()) + "] " + line);
    }
}
