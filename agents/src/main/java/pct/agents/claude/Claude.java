package pct.agents.claude;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import pct.agents.turn.Access;
import pct.agents.turn.Agent;
import pct.agents.turn.AgentEvent;
import pct.agents.turn.Brief;
import pct.agents.turn.Flag;
import pct.agents.turn.InstalledAgent;
import pct.agents.turn.ProgramRunner;
import pct.agents.turn.Reply;
import pct.system.process.Launch;

/** Claude Code in print mode. It has no sandbox, so only its permissions limit it: what they do not allow is refused. */
record Claude(InstalledAgent installed) implements Agent {
    private static final Flag MODE =
            new Flag("--permission-mode", "--permission-mode=.+|--dangerously-skip-permissions");
    private static final String READING = "Read,Glob,Grep";
    private static final String WRITING = "Edit,Write,NotebookEdit,Bash";
    private static final List<String> GIT_COMMANDS = List.of(
            "add",
            "branch",
            "checkout",
            "cherry-pick",
            "commit",
            "merge",
            "rebase",
            "reset",
            "restore",
            "revert",
            "rm",
            "stash",
            "switch",
            "tag");

    @Override
    public String name() {
        return installed.name();
    }

    @Override
    public Reply run(Brief given, ProgramRunner programs, Consumer<AgentEvent> events) {
        // It takes only one addition to its system prompt.
        boolean isTaken = installed.args().stream().anyMatch(arg -> arg.startsWith("--append-system-prompt"));
        Brief brief = isTaken ? given.withGuidanceInPrompt() : given;

        Launch launch = ClaudeCode.prepare(brief.launch(command(brief)), 1)
                .with(brief.access() == Access.READ_ONLY ? Map.of() : MoveHook.variables(brief.folder()))
                .reading(brief.promptAsText());
        return new ClaudeTurn(brief.folder(), installed.faults(), events).run(launch, programs);
    }

    private List<String> command(Brief brief) {
        List<String> args = installed.args();
        boolean readOnly = brief.access() == Access.READ_ONLY;
        List<String> command = new ArrayList<>(installed.command());
        command.addAll(readOnly ? MODE.removedFrom(args) : args);
        command.addAll(
                readOnly
                        ? List.of("--tools", READING, "--disallowedTools", WRITING, "--permission-mode", "dontAsk")
                        : permissions(brief));
        // Leaving the repository's settings out with --setting-sources would also hide its instruction files.
        command.addAll(List.of(
                "--project-config-root",
                ProjectSettings.folder(brief.folder(), brief.environment()).toString(),
                "--strict-mcp-config"));
        brief.guidance().ifPresent(text -> command.addAll(List.of("--append-system-prompt", text)));
        brief.images().stream()
                .map(Path::getParent)
                .distinct()
                .forEach(folder -> command.addAll(List.of("--add-dir", String.valueOf(folder))));
        brief.thread().ifPresent(id -> command.addAll(List.of("--resume", id)));
        command.addAll(List.of("--output-format", "stream-json", "--verbose", "-p"));
        return command;
    }

    /** Unlike an Edit rule, acceptEdits also lets it delete files in the project. {@link MoveHook} allows moves. */
    private List<String> permissions(Brief brief) {
        List<String> flags = new ArrayList<>(List.of("--tools", READING + "," + WRITING));
        if (!MODE.isIn(installed.args())) {
            flags.addAll(List.of("--permission-mode", "acceptEdits"));
        }
        // Claude Code checks each part of a compound command separately, and a rule cannot contain brackets.
        Stream<String> check = brief.check().stream()
                .flatMap(line -> Stream.of(line.split("&&|[|;\n]")))
                .map(String::strip)
                .filter(part -> part.matches("[^()]+"));
        Stream<String> git = GIT_COMMANDS.stream()
                .filter(name -> brief.access() == Access.FILES_AND_GIT)
                .map(name -> "git " + name);
        Stream.concat(check, git)
                .forEach(allowed -> flags.addAll(
                        List.of("--allowedTools", "Bash(" + allowed + (allowed.contains("*") ? ")" : " *)"))));
        return flags;
    }
}
