package pct.executor.rig;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import pct.executor.Planner;
import pct.executor.Replier;
import pct.executor.RunService;
import pct.executor.isolated.Decisions;
import pct.executor.journal.ReportFiles;
import pct.executor.journal.Request;
import pct.executor.journal.Run;
import pct.executor.journal.Runs;
import pct.executor.report.Outcome;
import pct.executor.report.Report;
import pct.executor.report.RunListener;
import pct.executor.report.TaskReport;
import pct.executor.report.Work;
import pct.executor.schedule.RunExecutor;
import pct.executor.step.Services;
import pct.executor.step.WriteGate;
import pct.executor.undo.Undo;
import pct.executor.undo.Undone;
import pct.forge.Forges;
import pct.router.Gate;
import pct.router.Plan;
import pct.rules.config.AgentDescriptor;
import pct.rules.config.Environment;
import pct.rules.config.Settings;
import pct.rules.config.TokenLimits;
import pct.rules.yaml.YamlFile;
import pct.system.confine.Confinement;
import pct.system.process.Completed;
import pct.system.process.Program;
import pct.system.settings.UserSettings;
import pct.system.state.Json;
import pct.system.state.PrivateFiles;
import pct.system.waiting.Cancellation;
import pct.taskfiles.Format;
import pct.workspace.git.Git;

/** A test of whole runs in this process: a scratch HOME and real git, with no tmux, no second JVM and no waiting. */
public abstract class InProcess {
    protected final LocalWorkers workers = new LocalWorkers();
    protected final SkippingClock clock = new SkippingClock();
    protected RunListener listener = RunListener.NONE;

    private final Map<String, String> variables = new HashMap<>();

    @TempDir
    private Path scratch;

    private String runId;

    /** Ends the runner as kill -9 would: nothing catches it. */
    public static final class Crash extends Error {}

    @BeforeEach
    final void setUpHome() throws IOException {
        scratch = scratch.toRealPath();
        Stream.of("work", "bin", "tmp", ".config/pct").forEach(name -> PrivateFiles.folder(home().resolve(name)));
        PrivateFiles.write(
                home().resolve(".gitconfig"),
                "[user]\nname = test\nemail = test@example.invalid\n[init]\ndefaultBranch = main\n");
        set("HOME", home().toString());
        set("TMPDIR", home().resolve("tmp").toString());
        set(
                "PATH",
                home().resolve("bin") + ":"
                        + Environment.ofThisProcess().get("PATH").orElseThrow());
        set("LANG", "C.UTF-8");
        set("GIT_CONFIG_NOSYSTEM", "1");
        // No test here may reach a real agent or tmux.
        Stream.concat(AgentDescriptor.builtIn().keySet().stream(), Stream.of("tmux"))
                .forEach(name -> program(name, "exit 127"));
    }

    public Path home() {
        return scratch;
    }

    /** A repository with one commit, in the folder from which messages are sent. */
    protected Checkout repo(String name) {
        Checkout checkout =
                new Checkout(this, PrivateFiles.folder(home().resolve("work").resolve(name)));
        checkout.git("init -q");
        return checkout.commit("README.md", "scratch\n");
    }

    protected void set(String variable, String value) {
        variables.put(variable, value);
    }

    protected void config(String yaml) {
        PrivateFiles.write(home().resolve(".config/pct/config.yaml"), yaml);
    }

    /** Makes a bash script the configured agent. It may leave notes in {@code $HOME}. */
    protected void agent(String script) {
        agent(script, "");
    }

    protected void agent(String script, String yaml) {
        program("scripted", script);
        config("agent: scripted\nagents:\n  scripted: {command: [scripted]}\n" + yaml);
    }

    protected void program(String name, String script) {
        Path file = home().resolve("bin").resolve(name);
        PrivateFiles.write(file, "#!/usr/bin/env bash\n" + script + "\n");
        file.toFile().setExecutable(true);
    }

    protected String note(String name) {
        return PrivateFiles.read(home().resolve(name)).orElse("");
    }

    /** Runs a message that has one task. */
    protected TaskReport task(String message) {
        return only(run(message));
    }

    protected TaskReport task(String message, String check) {
        return only(run(message, check));
    }

    protected Report run(String message) {
        return start(plan(message), Settings.NONE, Optional.empty());
    }

    protected Report run(String message, String check) {
        return start(
                plan(message),
                Settings.ofTask(
                        YamlFile.parseJson("flags", Json.line(Json.object().put("check", check)))),
                Optional.empty());
    }

    protected Report batch(int jobs, String yaml) {
        Plan plan = new Planner(user())
                .taskFiles(home().resolve("work"), Optional.empty(), UnaryOperator.identity())
                .plan("tasks.yaml", yaml, Format.YAML);
        return start(plan, Settings.NONE, Optional.of(new Request.Batch(jobs, false)));
    }

    /** Makes the run for a message, and does none of its work. */
    protected void admit(String message) {
        Request request = new Request(plan(message), Settings.NONE, Optional.empty(), Optional.empty());
        try (Run run = new RunService(user(), "pct")
                .start(request, Optional.empty(), folder -> {})
                .run()) {
            runId = run.id();
        }
    }

    /** Goes on with the last run. */
    protected Report resume(boolean failed) {
        return resume(failed, TokenLimits.NONE);
    }

    protected Report resume(boolean failed, TokenLimits maxTokens) {
        try (Run run = lastRun()) {
            new RunService(user(), "pct").resume(run, failed, maxTokens);
            return work(run);
        }
    }

    protected TaskReport accept(boolean withoutCommit) {
        try (Run run = lastRun()) {
            int number = decisionsOn(run).accept(withoutCommit).get(0);
            return (TaskReport) work(run).tasks().get(number - 1);
        }
    }

    /** Gives a reply to the last run, and works on it. */
    protected TaskReport reply(String text) {
        try (Run run = lastRun()) {
            int number = give(run, text);
            return (TaskReport) work(run).tasks().get(number - 1);
        }
    }

    /** Returns the number of the task that gets it. */
    protected int give(Run run, String text) {
        Replier replier = new RunService(user(), "pct").repliesTo(run);
        int number = replier.choose(project -> true, Optional.empty());
        replier.give(number, new Planner(user()).followUps().read(text), Optional.empty(), folder -> {});
        return number;
    }

    protected Report reject() {
        try (Run run = lastRun()) {
            return decisionsOn(run).reject();
        }
    }

    protected String diff() {
        try (Run run = lastRun()) {
            return decisionsOn(run).changes().stream()
                    .map(Decisions.SavedChange::patch)
                    .collect(joining());
        }
    }

    private Decisions decisionsOn(Run run) {
        return new RunService(user(), "pct").decisionsOn(run, project -> true, Optional.empty());
    }

    protected List<Undone> undo(boolean force) {
        return undo(new Undo.Order(project -> true, Optional.empty(), Optional.empty(), force));
    }

    protected List<Undone> undo(Undo.Order order) {
        List<Undone> undone = new ArrayList<>();
        try (Run run = lastRun()) {
            new Undo(run, services().git(), workers, user().home(), clock, new ReportFiles(user().redactor()))
                    .perform(order, undone::add);
        }
        return undone;
    }

    /** What to show when an assertion on a task fails. */
    protected static String told(TaskReport task) {
        return task.reason() + task.warnings() + task.work().map(Work::recentOutput);
    }

    protected static TaskReport only(Report report) {
        assertThat(report.tasks()).hasSize(1);
        return (TaskReport) report.tasks().get(0);
    }

    protected static List<Outcome> outcomes(Report report) {
        return report.tasks().stream()
                .map(task -> ((TaskReport) task).outcome())
                .toList();
    }

    protected Run lastRun() {
        return new Runs(user().home(), clock).open(runId);
    }

    protected UserSettings user() {
        return new UserSettings(new Environment(variables, home().resolve("work"), "022"), warning -> {});
    }

    String sh(Path folder, String script) {
        Completed result = Program.require("bash", user().environment()).run(folder, List.of("-ec", script));
        assertThat(result.exitCode()).as("%s: %s", script, result).isZero();
        return result.output().strip();
    }

    protected Report work(Run run) {
        run.becomeRunner();
        return new RunExecutor(services()).work(run, listener, new Cancellation());
    }

    protected Services services() {
        UserSettings user = user();
        return new Services(
                user.environment(),
                user.config(),
                user.rules(),
                user.redactor(),
                user.home(),
                new Git(user.environment()),
                workers,
                new Confinement(user.environment(), user.config().sandbox(), user.rules()),
                new Forges(user.environment(), user.config().forges(), user.redactor()),
                clock,
                WriteGate.LOCAL);
    }

    private Plan plan(String message) {
        return new Planner(user()).router().route(message, Gate.DIRECT, Optional.empty());
    }

    private Report start(Plan plan, Settings flags, Optional<Request.Batch> batch) {
        try (Run run = new RunService(user(), "pct")
                .start(new Request(plan, flags, Optional.empty(), batch), Optional.empty(), folder -> {})
                .run()) {
            runId = run.id();
            return work(run);
        }
    }
}
