package pct.cli;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import pct.executor.agent.Access;
import pct.executor.agent.Agents;
import pct.executor.desk.Desk;
import pct.executor.history.Entry;
import pct.executor.output.Lines;
import pct.executor.project.Project;
import pct.executor.terminal.Launch;
import pct.executor.terminal.Progress;
import pct.executor.terminal.Step;
import pct.router.Intent;
import pct.router.Wish;
import pct.rules.config.AgentConfig;
import pct.rules.config.Environment;
import pct.rules.config.Settings;
import pct.rules.error.PctException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        description = "Start codex once in the project, with no check and no push, and return at once.",
        sortOptions = false,
        modelTransformer = CodexExecCommand.OtherFlags.class)
final class CodexExecCommand implements Callable<Integer> {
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

    CodexExecCommand(Wiring wiring) {
        this.wiring = wiring;
    }

    @Override
    public Integer call() {
        Environment environment = wiring.environment();
        Optional<Duration> limit =
                environment.get("PCT_SEND_TIMEOUT").flatMap(text -> Awaiting.limit("PCT_SEND_TIMEOUT", text));
        Desk desk = project.desk(wiring);
        Entry entry = desk.startAgent(step(instruction(), desk.project()), environment.get("PCT_SEND_PHASE"));
        if (entry.job().progress() instanceof Progress.Queued) {
            wiring.console().note("pct: queued as id " + entry.id() + " behind an earlier agent in this project.");
        }
        if (!json.wanted) {
            wiring.console()
                    .result("Codex started in session: " + wiring.sessions().nameOf(desk.project()));
            wiring.console()
                    .result("Tip: `pct status` and `pct summary --id " + entry.id()
                            + "` follow it to its end, and `pct attach` shows it.");
        }
        return new Awaiting(wiring, desk, json.wanted).finish(Optional.of(entry), limit);
    }

    private String instruction() {
        String last = words.isEmpty() ? "" : words.get(words.size() - 1);
        if (words.size() > 1 && !words.get(0).matches("-.+|resume|review")) {
            throw PctException.badInput(
                    "Only the last argument is the instruction, and `%s` is no flag. Put the instruction in quotes, after the flags."
                            .formatted(Lines.shorten(words.get(0), 60)));
        }
        boolean isValue = words.size() > 1 && words.get(words.size() - 2).matches(FLAG_WITH_VALUE);
        String instruction =
                isValue || last.matches("--?[a-zA-Z][\\w-]*") ? "" : MessageText.of(last, wiring.console());
        if (instruction.isBlank()) {
            throw PctException.badInput(
                    "There is no instruction. Give it last, as in: pct codex-exec 'fix the failing tests'");
        }
        return instruction;
    }

    private Step step(String instruction, Project folder) {
        Intent intent = wiring.router().intentOf(instruction);
        if (intent.asks(Wish.PUSH)) {
            wiring.console().warn("codex-exec does not push. Check the work, then run: pct send 'git push'");
        }
        Environment environment = wiring.environment();
        Optional<Access> access = environment.get("PCT_CODEX_NO_DEFAULT_FLAGS").equals(Optional.of("1"))
                ? Optional.empty()
                : Optional.of(
                        intent.asks(Wish.GIT_WRITE) && folder.isRepository() ? Access.FILES_AND_GIT : Access.FILES);
        List<String> flags = new ArrayList<>(words.subList(0, words.size() - 1));
        if (json.wanted) {
            flags.add("--json");
        }
        List<String> command = new Agents(wiring.config(), wiring.rules(), environment)
                .get(AgentConfig.CODEX, folder.root())
                .once(folder.root(), access, flags);
        return new Step(
                "codex exec " + Lines.oneLine(instruction),
                Launch.of(command, folder.root(), environment).reading(instruction),
                Settings.ofProject(folder.root())
                        .over(wiring.config().defaults())
                        .timeoutOrDefault(),
                Optional.empty());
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
