package pct.agents.codex;

import com.fasterxml.jackson.databind.node.TextNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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
import pct.system.state.PrivateFiles;
import pct.workspace.git.GitFolders;

/** The codex CLI, through a command line that works from 0.104.0 to 0.177.3. */
record Codex(InstalledAgent installed) implements Agent {
    /** The last two bring a writable sandbox, and codex refuses {@code --sandbox} beside them. */
    private static final Flag SANDBOX = new Flag(
            "-s|--sandbox",
            "(-s|--sandbox=).+|--yolo|--dangerously-bypass-approvals-and-sandbox|--approve-for-me|--not-so-yolo");

    private static final Flag FOLDER = new Flag("-C|--cd", "(-C|--cd=).+");

    private static final String FULL_AUTO = "--full-auto";
    private static final String GUIDANCE = "developer_instructions";

    @Override
    public String name() {
        return installed.name();
    }

    @Override
    public Reply run(Brief given, ProgramRunner programs, Consumer<AgentEvent> events) {
        Brief brief = hasOwnGuidance(given) ? given.withGuidanceInPrompt() : given;
        return new CodexTurn(brief.folder(), installed.faults(), events).run(brief.launch(command(brief)), programs);
    }

    List<String> command(Brief brief) {
        List<String> command = new ArrayList<>(installed.command());
        command.addAll(List.of("exec", "--color", "never"));
        // Variables set this way survive a policy that drops inherited ones. A JSON string is also a TOML string.
        brief.variables()
                .forEach((name, value) -> command.addAll(
                        List.of("-c", "shell_environment_policy.set." + name + "=" + TextNode.valueOf(value))));
        brief.guidance().ifPresent(text -> command.addAll(List.of("-c", GUIDANCE + "=" + TextNode.valueOf(text))));
        command.addAll(withDefaults(withoutFullAuto(installed.args()), brief.folder(), brief.access()));
        // Last, so that it ends any list of values among the user's arguments. All flags must precede `resume`.
        command.add("--json");
        brief.thread().ifPresent(id -> command.addAll(List.of("resume", id)));
        brief.images().forEach(image -> command.add("--image=" + image));
        command.add("-");
        return command;
    }

    /** The command line of a single run with plain-text output. With no {@code access}, pct adds no flag of its own. */
    List<String> once(Path root, Optional<Access> access, List<String> flags) {
        List<String> args = installed.args();
        // codex refuses a flag that is given twice.
        List<String> configured = SANDBOX.isIn(flags) ? SANDBOX.removedFrom(args) : args;
        List<String> own = withoutFullAuto(
                Stream.concat(configured.stream(), flags.stream()).toList());
        List<String> command = new ArrayList<>(installed.command());
        command.add("exec");
        command.addAll(access.map(wanted -> withDefaults(own, root, wanted)).orElse(own));
        command.addAll(List.of("--", "-"));
        return command;
    }

    /** The setting has one value, and the user's must stand. */
    private boolean hasOwnGuidance(Brief brief) {
        Path home = brief.environment()
                .get("CODEX_HOME")
                .map(Path::of)
                .orElse(brief.environment().home().resolve(".codex"));
        Stream<String> settings = Stream.of(home, brief.folder().resolve(".codex"))
                .flatMap(folder -> PrivateFiles.list(folder).stream())
                .filter(file -> file.toString().endsWith("config.toml") && Files.isRegularFile(file))
                .flatMap(file -> PrivateFiles.read(file).stream());
        return Stream.concat(installed.args().stream(), settings).anyMatch(text -> text.contains(GUIDANCE));
    }

    /** The user's own sandbox setting is kept, except in a read-only task. */
    private static List<String> withDefaults(List<String> own, Path root, Access access) {
        List<String> kept = access == Access.READ_ONLY ? SANDBOX.removedFrom(own) : own;
        List<String> flags = new ArrayList<>();
        if (!FOLDER.isIn(kept)) {
            flags.addAll(List.of("--cd", root.toString()));
        }
        if (!SANDBOX.isIn(kept)) {
            flags.addAll(List.of("--sandbox", access == Access.READ_ONLY ? "read-only" : "workspace-write"));
        }
        if (access == Access.FILES_AND_GIT) {
            // Newer versions keep the git folder read-only, and still exit 0 when the commit fails.
            GitFolders.of(root).all().forEach(folder -> flags.addAll(List.of("--add-dir", folder.toString())));
        }
        flags.addAll(List.of("-c", "approval_policy=\"never\""));
        // Newer versions otherwise retry a refused connection for ever.
        flags.addAll(List.of("-c", "features.unbounded_connection_retries=false"));
        flags.addAll(kept);
        return flags;
    }

    /** Newer versions refuse {@code --full-auto}. It meant a writable workspace. */
    private static List<String> withoutFullAuto(List<String> own) {
        List<String> flags = new ArrayList<>(own);
        if (flags.removeIf(FULL_AUTO::equals) && !SANDBOX.isIn(flags)) {
            flags.addAll(0, List.of("--sandbox", "workspace-write"));
        }
        return flags;
    }
}
