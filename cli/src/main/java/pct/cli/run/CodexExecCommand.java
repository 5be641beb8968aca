package pct.cli.run;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import pct.cli.Wiring;
import pct.cli.call.MessageText;
import pct.cli.print.JsonOption;
import pct.cli.shell.CommandWaiter;
import pct.cli.shell.ProjectOption;
import pct.executor.journal.Request;
import pct.executor.journal.Run;
import pct.executor.task.SingleTurn;
import pct.router.Intent;
import pct.router.Plan;
import pct.router.Target;
import pct.router.Task;
import pct.router.TaskKind;
import pct.router.Trigger;
import pct.router.Wish;
import pct.rules.config.AgentConfig;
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
    private static final String FLAG_WITH_VALUE = "-[cCimops]|--(config|cd|image|model|profile|sandbox|add-dir|color)";

    private final Wiring wiring;

    @Parameters(
            paramLabel = "[CODEX_FLAG...] INSTRUCTION",
            hideParamSyntax = true,
            description = "The last argument is the instruction. A dash reads it from standard input.")
    List<String> words = new ArrayList<>();

    @Mixin
    ProjectOption project;

    @Mixin
    JsonOption json;

    public CodexExecCommand(Wiring wiring) {
        this.wiring = wiring;
    }

    @Override
    public Integer call() {
        Environment environment = wiring.environment();
        Optional<Duration> limit =
                environment.get("PCT_SEND_TIMEOUT").flatMap(text -> CommandWaiter.limit("PCT_SEND_TIMEOUT", text));
        ProjectTerminal terminal = project.terminal(wiring);
        String runId;
        Entry entry;
        try (Run run = wiring.executor()
                .admit(request(instruction(), terminal.project()), Optional.empty(), folder -> {})
                .run()) {
            new RunDriver(wiring, report -> {}).detach(run);
            runId = run.id();
            entry = awaitStart(run, terminal.project());
        }
        if (!json.wanted) {
            wiring.console()
                    .result("Codex started in session: " + wiring.sessions().nameOf(terminal.project()));
            wiring.console()
                    .result("Tip: `pct status` and `pct summary --id " + entry.id()
                            + "` follow it to its end, `pct attach` shows it, and `pct undo " + runId
                            + "` takes it back.");
        }
        return new CommandWaiter(wiring, terminal, json.wanted).finish(Optional.of(entry), limit);
    }

    private String instruction() {
        String last = words.isEmpty() ? "" : words.get(words.size() - 1);
        if (words.size() > 1 && !words.get(0).matches("-.+|resume|review")) {
            throw PctException.badInputText(
                    "Only the last argument is the instruction, and `%s` is no flag. Put the instruction in quotes, after the flags."
                            .formatted(Lines.shorten(words.get(0), 60)));
        }
        boolean isValue = words.size() > 1 && words.get(words.size() - 2).matches(FLAG_WITH_VALUE);
        String instruction =
                isValue || last.matches("--?[a-zA-Z][\\w-]*") ? "" : MessageText.of(last, wiring.console());
        if (instruction.isBlank()) {
            throw PctException.badInputText(
                    "There is no instruction. Give it last, as in: pct codex-exec 'fix the failing tests'");
        }
        return instruction;
    }

    private Request request(String instruction, Project folder) {
        Intent intent = wiring.router().intentOf(instruction);
        if (intent.asks(Wish.PUSH)) {
            wiring.console().warn("codex-exec does not push. Check the work, then run: pct send 'git push'");
        }
        Environment environment = wiring.environment();
        List<String> flags = new ArrayList<>(words.subList(0, words.size() - 1));
        if (json.wanted) {
            flags.add("--json");
        }
        // Whatever its words, codex gets the instruction and may write.
        Intent forCodex = intent.kind() == TaskKind.CHECK
                ? new Intent(TaskKind.CHANGE, intent.wishes(), intent.pushTo(), intent.pushRemote(), intent.rules())
                : intent;
        Task task =
                new Task(new Target.Repository(folder.root()), instruction, Optional.of(AgentConfig.CODEX), forCodex);
        return new Request(
                new Plan(Trigger.DIRECT_ORDER, Language.of(instruction), List.of(), List.of(task)),
                Settings.ofAgent(Optional.empty()),
                Optional.of(new Request.Exec(
                        flags,
                        environment.get("PCT_CODEX_NO_DEFAULT_FLAGS").equals(Optional.of("1")),
                        environment.get("PCT_SEND_PHASE"))),
                Optional.empty());
    }

    private Entry awaitStart(Run run, Project folder) {
        SingleTurn.Place place = SingleTurn.awaitPlace(run);
        Entry entry = new History(folder).get(place.id());
        if (place.queued()) {
            wiring.console().note("pct: queued as id " + entry.id() + " behind an earlier agent in this project.");
        } else {
            entry.job().awaitStart();
        }
        return entry;
    }

    /** Flags that pct does not know are codex's. */
    static final class OtherFlags implements CommandLine.IModelTransformer {
        @Override
        public CommandLine.Model.CommandSpec transform(CommandLine.Model.CommandSpec command) {
            command.parser().unmatchedOptionsArePositionalParams(true).posixClusteredShortOptionsAllowed(false);
            return command;
        }
    }
}
