package pct.cli.run;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import pct.executor.Planner;
import pct.executor.RunService;
import pct.executor.isolated.LastChange;
import pct.executor.journal.Request;
import pct.executor.journal.Run;
import pct.executor.journal.Runs;
import pct.executor.onboarding.Previews;
import pct.executor.report.LocalPaths;
import pct.executor.report.PlanJson;
import pct.executor.report.PlanText;
import pct.executor.report.Report;
import pct.openclaw.ChatText;
import pct.openclaw.Unreported;
import pct.router.Plan;
import pct.router.followup.FollowUp;
import pct.rules.error.ExitCode;
import pct.system.waiting.FolderWatch;

/** What {@code run}, {@code route}, {@code auto} and {@code batch} do with a plan: show it, or run it and show the report. */
final class PlanRunner {
    private final RunDriver driver;
    private final WorkOptions options;
    private final Plan plan;
    private final Optional<Request.Batch> batch;

    PlanRunner(RunDriver driver, Plan plan, WorkOptions options) {
        this(driver, plan, options, Optional.empty());
    }

    PlanRunner(RunDriver driver, Plan plan, WorkOptions options, Optional<Request.Batch> batch) {
        this.batch = batch;
        this.driver = driver;
        this.options = options;
        this.plan = plan.mapIntents(options::addTo);
    }

    /** Prints the plan, or why it does not run, and returns the exit code. */
    int show() {
        options.json.print(driver.console(), PlanJson.shown(plan), PlanText.of(plan));
        return plan.trigger().exitCode().number();
    }

    /** Prints the plan with what would run for each task, and returns the exit code. */
    int preview() {
        if (batch.flatMap(Request.Batch::server).isPresent()) {
            // What would run depends on the workers.
            driver.runs().requireReadyForCluster(request());
            return show();
        }
        Previews previews = driver.runs().previews();
        if (options.json.wanted) {
            driver.console().result(previews.json(plan, options.settings()));
        } else {
            driver.console().result(previews.text(plan, options.settings()));
        }
        return plan.trigger().exitCode().number();
    }

    /** "Commit it" is a reply to the project's last task, while that one's change waits for it. Returns the exit code if so. */
    Optional<Integer> replyToLastChange(Planner planner) {
        RunService runs = driver.runs();
        return lastChange(planner).map(last -> {
            FollowUp words = planner.followUps().read(plan.tasks().get(0).instruction());
            try (Run run = runs.find(last.runId())) {
                return driver.printing(options.json)
                        .reply(
                                run,
                                last.task(),
                                words.mapIntent(options::addTo),
                                options.messageId(),
                                options.detach,
                                options.follow.limit());
            }
        });
    }

    Optional<LastChange> lastChange(Planner planner) {
        return driver.runs().lastChangeMeantBy(plan, planner).filter(any -> !options.inPlace);
    }

    /** Runs the plan, unless it is a refusal, and returns the exit code. */
    int run() {
        return run(driver.printing(options.json), RunDriver::exitCode);
    }

    /** Runs a message from a chat. If the report will be sent to that chat, a detached run is only acknowledged. */
    int run(ChatOptions chat) {
        if (!plan.runs()) {
            return show();
        }
        Runs.Admission admission = admit(chat.filesForRun(driver.user().environment()));
        if (chat.replyTo != null && admission.isNew()) {
            new Unreported(driver.user().home()).add(admission.run());
        }
        if (chat.conversation != null && admission.isNew()) {
            driver.runs().chats().note(chat.conversation, admission.run());
        }
        boolean acknowledges = chat.replyTo != null && options.detach && !options.json.wanted;
        RunDriver printing = acknowledges
                ? driver.printingWith(report -> driver.console()
                        .result(LocalPaths.of(driver.user(), report.plan().repositories())
                                .inProse(ChatText.started(report, admission.isNew()))))
                : driver.printing(options.json);
        return runOrFollow(admission, printing, RunDriver::exitCode);
    }

    /** The same, for a command with a report and exit codes of its own. */
    int run(RunDriver printing, ToIntFunction<Report> exitCode) {
        if (!plan.runs()) {
            return show();
        }
        return runOrFollow(admit(folder -> {}), printing, exitCode);
    }

    private Runs.Admission admit(Consumer<Path> addFiles) {

        return driver.runs().start(request(), options.messageId(), addFiles);
    }

    private Request request() {
        return new Request(
                plan,
                options.settings(),
                Optional.empty(),
                batch,
                driver.calledAs().isOlderScript(),
                options.follow.limit());
    }

    private int runOrFollow(Runs.Admission admission, RunDriver printing, ToIntFunction<Report> exitCode) {
        try (Run run = admission.run()) {
            if (!admission.isNew()) {
                driver.console().inform(driver.console().say("run.repeatedMessage", run.id()));
            }
            if (options.detach) {
                if (admission.isNew()) {
                    driver.runs().detach(run);
                }
                printing.show(run);
                return ExitCode.OK.number();
            }
            if (admission.isNew()) {
                return exitCode.applyAsInt(printing.work(run));
            }
            return exitCode.applyAsInt(printing.follow(run, FolderWatch.NO_LIMIT));
        }
    }
}
