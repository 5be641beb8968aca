package pct.agents.claude;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import pct.agents.turn.Access;
import pct.agents.turn.Agent;
import pct.agents.turn.Brief;
import pct.agents.turn.Faults;
import pct.agents.turn.Flag;
import pct.agents.turn.Turn;
import pct.rules.config.AgentConfig;

/** Claude Code in print mode. It has no sandbox, so its permissions are the fence: what they do not allow is refused. */
public record Claude(String program, List<String> args, Faults faults) implements Agent {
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
            "mv",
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
        return AgentConfig.CLAUDE;
    }

    @Override
    public Turn turn(Brief brief) {
        boolean readOnly = brief.access() == Access.READ_ONLY;
        List<String> command = new ArrayList<>(List.of(program));
        command.addAll(readOnly ? MODE.removedFrom(args) : args);
        command.addAll(
                readOnly
                        ? List.of("--tools", READING, "--disallowedTools", WRITING, "--permission-mode", "dontAsk")
                        : permissions(brief));
        // A repository's own settings could allow any command, or run a hook. Shutting them out hides CLAUDE.md too.
        command.addAll(List.of("--setting-sources", "user", "--strict-mcp-config"));
        Path notes = brief.root().resolve("CLAUDE.md");
        if (Files.isRegularFile(notes)) {
            command.addAll(List.of("--append-system-prompt-file", notes.toString()));
        }
        brief.images().stream()
                .map(Path::getParent)
                .distinct()
                .forEach(folder -> command.addAll(List.of("--add-dir", String.valueOf(folder))));
        brief.thread().ifPresent(id -> command.addAll(List.of("--resume", id)));
        command.addAll(List.of("--output-format", "stream-json", "--verbose", "-p"));
        return new ClaudeTurn(List.copyOf(command), brief.root(), faults);
    }

    /** Unlike an Edit rule, acceptEdits also lets it delete files in the project. */
    private List<String> permissions(Brief brief) {
        List<String> flags = new ArrayList<>(List.of("--tools", READING + "," + WRITING));
        if (!MODE.isIn(args)) {
            flags.addAll(List.of("--permission-mode", "acceptEdits"));
        }
        // It judges each part of a compound command by itself, and a rule cannot hold brackets.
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
