package pct.cli.run;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import pct.executor.journal.Request;
import pct.executor.journal.Run;
import pct.executor.journal.Runs;
import pct.executor.report.PlanJson;
import pct.executor.report.PlanText;
import pct.executor.report.Report;
import pct.openclaw.ChatText;
import pct.router.Plan;
import pct.router.Wish;
import pct.rules.error.ExitCode;
import pct.system.waiting.FolderWatch;

/** What {@code run}, {@code route}, {@code auto} and {@code batch} do with a plan: show it, or run it and show the report. */
final class PlanRunner {
    private final RunDriver base;
    private final WorkOptions options;
    private final Plan plan;
    private final Optional<Request.Batch> batch;

    PlanRunner(RunDriver base, Plan plan, WorkOptions options) {
        this(base, plan, options, Optional.empty());
    }

    PlanRunner(RunDriver base, Plan plan, WorkOptions options, Optional<Request.Batch> batch) {
        this.batch = batch;
        this.base = base;
        this.options = options;
        this.plan = options.continued ? plan.with(Wish.CONTINUE) : plan;
    }

    /** Prints the plan, or why it does not run, and returns the exit code. */
    int show(Function<Plan, String> asText) {
        options.json.print(base.console(), PlanJson.shown(plan), asText.apply(plan));
        return plan.trigger().exitCode().number();
    }

    /** Runs the plan, unless it is a refusal, and returns the exit code. */
    int run() {
        return run(base.printing(options.json), RunDriver::exitCode);
    }

    /** The same, for a message from a chat. Where the report is to go there, a detached run is only acknowledged. */
    int run(ChatOptions chat) {
        if (!plan.runs()) {
            return show(PlanText::of);
        }
        Runs.Admission admission = admit(chat.filesForRun(base.user().environment()));
        if (chat.conversation != null && admission.isNew()) {
            base.runs().chats().note(chat.conversation, admission.run());
        }
        boolean acknowledges = chat.replyTo != null && options.detach && !options.json.wanted;
        RunDriver driver = acknowledges
                ? base.printingWith(report -> base.console().result(ChatText.started(report, admission.isNew())))
                : base.printing(options.json);
        return see(admission, driver, RunDriver::exitCode);
    }

    /** The same, for a command with a report and exit codes of its own. */
    int run(RunDriver driver, ToIntFunction<Report> exitCode) {
        if (!plan.runs()) {
            return show(PlanText::of);
        }
        return see(admit(folder -> {}), driver, exitCode);
    }

    private Runs.Admission admit(Consumer<Path> addFiles) {
        return base.runs()
                .start(new Request(plan, options.settings(), Optional.empty(), batch), options.messageId(), addFiles);
    }

    private int see(Runs.Admission admission, RunDriver driver, ToIntFunction<Report> exitCode) {
        try (Run run = admission.run()) {
            if (!admission.isNew()) {
                base.console().inform(base.console().say("run.repeatedMessage", run.id()));
            }
            if (options.detach) {
                if (admission.isNew()) {
                    base.runs().detach(run);
                }
                driver.show(run);
                return ExitCode.OK.number();
            }
            if (admission.isNew()) {
                return exitCode.applyAsInt(driver.work(run));
            }
            driver.follow(run, FolderWatch.NO_LIMIT);
            return exitCode.applyAsInt(driver.show(run));
        }
    }
}
