package pct.executor.task;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import pct.executor.check.Check;
import pct.executor.check.CheckRun;
import pct.executor.deliver.TaskWorkspace;
import pct.executor.report.Activity;
import pct.executor.step.Assignment;
import pct.executor.step.Services;
import pct.executor.step.StepRunner;
import pct.executor.step.TaskContext;
import pct.rules.message.Language;
import pct.system.log.Log;
import pct.system.process.Ending;
import pct.system.state.Lock;
import pct.system.state.PrivateFiles;
import pct.system.waiting.FolderWatch;
import pct.terminal.engine.Step;
import pct.workspace.project.Workspace;

/** Runs a task's check in its workspace. */
final class CheckSteps {
    private final Assignment assignment;
    private final TaskContext context;
    private final Services services;
    private final StepRunner steps;
    private final TaskWorkspace workspace;
    private boolean hasFoundTests;

    private record RecordedCheck(Ending ending, Log log) {}

    CheckSteps(Assignment assignment, TaskContext context, StepRunner steps, TaskWorkspace workspace) {
        this.assignment = assignment;
        this.context = context;
        this.services = context.services();
        this.steps = steps;
        this.workspace = workspace;
    }

    /** Whether any run so far has found tests to run. */
    boolean hasFoundTests() {
        return hasFoundTests;
    }

    /**
     * If an earlier pass has changed the project, its baseline is reused. A new one would count that pass's failures as
     * having existed before the task.
     */
    Optional<CheckRun> baseline(Check check) {
        String name = "0-check";
        if (!workspace.changes().isEmpty()) {
            return context.journal()
                    .inEachPass(name, RecordedCheck.class)
                    .filter(run -> !run.ending().isCancellation())
                    .findFirst()
                    .map(run -> read(check, run));
        }
        return Optional.of(run(check, TaskWorkspace.View.START, name));
    }

    CheckRun run(Check check, TaskWorkspace.View view, String name) {
        Language language = assignment.language();
        String heading = switch (view) {
            case START -> language.say("progress.baselineCheck");
            case RESULT -> language.say("progress.check");
            case WITH_USERS_WORK -> language.say("progress.checkWithUsersWork");
        };
        Workspace folder = workspace.workspace();
        Step step = new Step(
                services.redactor().text(language.say("progress.checkCommand", heading, check.command())),
                new Check(folder.inward(check.command()), check.detected())
                        .launch(services.bash(), folder.folder(), workspace.environment(services.environment())),
                assignment.settings().checkTimeoutOrDefault());
        workspace.show(view, name);
        return read(
                check,
                oneAtATime(() -> steps.run(
                        Activity.Stage.CHECK,
                        name,
                        check.command(),
                        step,
                        RecordedCheck.class,
                        (job, ending) -> new RecordedCheck(ending, job.log()))));
    }

    /** A project's tests may use a fixed port or database, so its tasks take turns. */
    private RecordedCheck oneAtATime(Supplier<RecordedCheck> check) {
        Path folder = PrivateFiles.folder(assignment.project().stateFolder());
        Path file = folder.resolve("check.lock");
        if (Lock.isHeld(file)) {
            context.showProgress(Activity.Stage.WAITING, assignment.language().say("progress.waitingForCheck"));
            FolderWatch.await(folder, FolderWatch.NO_LIMIT, () -> context.isCancelled() || !Lock.isHeld(file));
        }
        if (context.isCancelled()) {
            return check.get();
        }
        try (Lock turn = Lock.take(file)) {
            return check.get();
        }
    }

    private CheckRun read(Check check, RecordedCheck recorded) {
        CheckRun run = CheckRun.of(check, recorded.ending(), recorded.log().ends(), services.rules());
        hasFoundTests |= run.result() != CheckRun.Result.NOTHING_RAN;
        return run;
    }
}
