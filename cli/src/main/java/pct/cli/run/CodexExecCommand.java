package pct.cli.run;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import pct.agents.codex.CodexProtocol;
import pct.cli.call.MessageText;
import pct.cli.print.Console;
import pct.cli.print.JsonOption;
import pct.cli.shell.CommandWaiter;
import pct.cli.shell.ProjectOption;
import pct.cli.shell.ProjectTerminals;
import pct.executor.Planner;
import pct.executor.RunService;
import pct.executor.journal.Request;
import pct.executor.journal.Run;
import pct.executor.step.AgentRunRecord;
import pct.router.Intent;
import pct.router.Plan;
import pct.router.Target;
import pct.router.Task;
import pct.router.TaskKind;
import pct.router.Trigger;
import pct.router.Wish;
import pct.rules.config.Environment;
import pct.rules.config.Settings;
import pct.rules.error.PctException;
import pct.rules.message.Language;
import pct.system.log.Lines;
import pct.terminal.history.Entry;
import pct.terminal.history.History;
import pct.terminal.shell.ProjectTerminal;
import pct.workspace.project.Project;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        description = "Start codex once in the project, with no check and no push, and return at once.",
        sortOptions = false,
        modelTransformer = CodexExecCommand.OtherFlags.class)
public final class CodexExecCommand implements Callable<Integer> {

    private final RunService runs;
    private final Planner planner;
    private final ProjectTerminals terminals;
    private final Console console;
    private final CommandWaiter waiter;

    @Parameters(
            paramLabel = "[CODEX_FLAG...] INSTRUCTION",
            hideParamSyntax = true,
            description = "The last argument is the instruction. A dash reads it from standard input.")
    List<String> words = new ArrayList<>();

    @Mixin
    ProjectOption project;

    @Mixin
    JsonOption json;

    public CodexExecCommand(
            RunService runs, Planner planner, ProjectTerminals terminals, Console console, CommandWaiter waiter) {
        this.runs = runs;
        this.planner = planner;
        this.terminals = terminals;
        this.console = console;
        this.waiter = waiter;
    }

    @Override
    public Integer call() {
        Environment environment = console.environment();
        Optional<Duration> limit =
                environment.get("PCT_SEND_TIMEOUT").flatMap(text -> CommandWaiter.limit("PCT_SEND_TIMEOUT", text));
        ProjectTerminal terminal = project.terminal(terminals);
        String runId;
        Entry entry;
        try (Run run = runs.start(request(instruction(), terminal.project()), Optional.empty(), folder -> {})
                .run()) {
            runs.detach(run);
            runId = run.id();
            entry = awaitStart(run, terminal.project());
        }
        if (!json.wanted) {
            console.result("Codex started in session: " + terminals.sessions().nameOf(terminal.project()));
            console.result("Tip: `pct status` and `pct summary --id " + entry.id()
                    + "` follow it to its end, `pct attach` shows it, and `pct undo " + runId
                    + "` takes it back.");
        }
        return waiter.finish(terminal, Optional.of(entry), limit, json.wanted);
    }

    private String instruction() {
        String last = words.isEmpty() ? "" : words.get(words.size() - 1);
        if (words.size() > 1 && !words.get(0).matches("-.+|resume|review")) {
            throw PctException.badInput("cli.unquotedInstruction", Lines.shorten(words.get(0), 60));
        }
        boolean isValue = words.size() > 1 && CodexProtocol.takesValue(words.get(words.size() - 2));
        String instruction = isValue || last.matches("--?[a-zA-Z][\\w-]*") ? "" : MessageText.of(last, console);
        if (instruction.isBlank()) {
            throw PctException.badInput("cli.noInstruction");
        }
        return instruction;
    }

    private Request request(String instruction, Project folder) {
        Intent intent = planner.router().intentOf(instruction);
        if (intent.asks(Wish.PUSH)) {
            console.warn(console.say("run.execDoesNotPush"));
        }
        Environment environment = console.environment();
        List<String> flags = new ArrayList<>(words.subList(0, words.size() - 1));
        if (json.wanted) {
            flags.add("--json");
        }
        // Even if the instruction only asks for a check, codex gets it and may write.
        Intent forCodex = intent.kind() == TaskKind.CHECK ? intent.as(TaskKind.CHANGE) : intent;
        Task task =
                new Task(new Target.Repository(folder.root()), instruction, Optional.of(CodexProtocol.NAME), forCodex);
        return new Request(
                new Plan(Trigger.DIRECT_ORDER, Language.of(instruction), List.of(), List.of(task)),
                Settings.NONE,
                Optional.of(new Request.Exec(
                        flags,
                        environment.get("PCT_CODEX_NO_DEFAULT_FLAGS").equals(Optional.of("1")),
                        environment.get("PCT_SEND_PHASE"))),
                Optional.empty(),
                terminals.calledAs().isOlderScript(),
                Optional.empty());
    }

    private Entry awaitStart(Run run, Project folder) {
        AgentRunRecord.Position position = runs.awaitPosition(run);
        Entry entry = new History(folder).get(position.id());
        if (position.queued()) {
            console.inform(console.say("run.queuedBehindAgent", entry.id()));
        } else {
            entry.job().awaitStart();
        }
        return entry;
    }

    /** Passes flags that pct does not know on to codex. */
    static final class OtherFlags implements CommandLine.IModelTransformer {
        @Override
        public CommandLine.Model.CommandSpec transform(CommandLine.Model.CommandSpec command) {
            command.parser().unmatchedOptionsArePositionalParams(true).posixClusteredShortOptionsAllowed(false);
            return command;
        }
    }
}
