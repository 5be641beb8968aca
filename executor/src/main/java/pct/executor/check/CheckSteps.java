package pct.executor.check;

import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import pct.checks.Check;
import pct.checks.CheckRun;
import pct.checks.CommandRun;
import pct.checks.results.Detail;
import pct.checks.results.TestReader;
import pct.checks.results.TestResults;
import pct.checks.setup.PythonEnvironments;
import pct.executor.journal.StoredValues;
import pct.executor.report.Activity;
import pct.executor.step.ConfinedSteps;
import pct.executor.step.Services;
import pct.executor.step.WorkFolder;
import pct.rules.config.Environment;
import pct.system.process.Ending;
import pct.system.state.PrivateFiles;
import pct.terminal.engine.Job;
import pct.workspace.git.LocalFiles;

/** Runs a check's commands, each as a step, and reads their results. */
final class CheckSteps {
    private final ConfinedSteps confined;
    private final Services services;
    private final Check check;
    private Optional<CommandRun> cancelled = Optional.empty();

    private record Read(Optional<TestResults> tests) {}

    CheckSteps(ConfinedSteps confined, Check check) {
        this.confined = confined;
        this.services = confined.context().services();
        this.check = check;
    }

    /** The command during which a person has stopped the task. */
    Optional<CommandRun> cancelled() {
        return cancelled;
    }

    /** {@code heading} says what this run is for. */
    CheckRun run(String name, String heading, WorkFolder folder, Detail detail) {
        List<CommandRun> runs = new ArrayList<>();
        for (String command : check.commands()) {
            if (runs.stream().allMatch(run -> run.ending() instanceof Ending.Exited)) {
                runs.add(run(runs.isEmpty() ? name : name + "-" + (runs.size() + 1), heading, command, folder, detail));
            }
        }
        return new CheckRun(runs);
    }

    /** The most that may be asked of this check. */
    Detail fullDetail() {
        return check.detected() ? Detail.PAST_FAILURES : Detail.NAMES;
    }

    private CommandRun run(String name, String heading, String command, WorkFolder folder, Detail detail) {
        Environment environment = PythonEnvironments.activate(
                folder.environment(),
                folder.path(),
                confined.assignment().project().root());
        ConfinedSteps.Result result = confined.run(
                name,
                new ConfinedSteps.Title(
                        Activity.Stage.CHECK,
                        confined.assignment().language().say("progress.checkCommand", heading, command),
                        command),
                folder,
                detail.ask(
                        Check.launch(folder.workspace().inward(command), services.bash(), folder.path(), environment),
                        environment,
                        services.home()));
        List<String> output =
                result.log().ends().stream().map(folder.workspace()::outward).toList();
        Optional<TestResults> tests = result.ending() instanceof Ending.Exited
                ? testsOf(confined.steps().job(name), command, folder)
                : Optional.empty();
        CommandRun run = new CommandRun(
                command,
                result.ending(),
                CommandRun.resultOf(result.ending(), output, tests, check.detected(), services.rules()),
                output,
                tests,
                result.need());
        cancelled = cancelled.or(
                () -> Optional.of(run).filter(any -> result.ending().isCancellation()));
        return run;
    }

    /** They are kept, because the next run replaces the reports from which they are read. */
    private Optional<TestResults> testsOf(Job job, String command, WorkFolder folder) {
        Path file = job.folder().resolve("tests.json");
        return StoredValues.read(file, Read.class)
                .orElseGet(() -> {
                    TestReader reader = new TestReader(LocalFiles.realPath(folder.path()), services.rules());
                    job.log().forEachLine(reader::read);
                    Read read = new Read(reader.results(
                            command, check.detected(), job.startedAt().orElse(Instant.EPOCH)));
                    PrivateFiles.folder(job.folder());
                    StoredValues.write(file, read);
                    return read;
                })
                .tests();
    }
}
