package pct.mcp;

import static pct.mcp.Parameter.flag;
import static pct.mcp.Parameter.number;
import static pct.mcp.Parameter.text;
import static pct.mcp.Parameter.texts;
import static pct.mcp.Tool.Effect.CHANGES;
import static pct.mcp.Tool.Effect.READS;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import pct.executor.Planner;
import pct.executor.journal.Run;
import pct.rules.config.Environment;
import pct.rules.error.PctException;
import pct.system.log.Failures;
import pct.system.process.Program;
import pct.terminal.engine.Sessions;
import pct.terminal.history.EntryStatus;
import pct.terminal.history.StateFile;
import pct.terminal.shell.ProjectTerminal;
import pct.workspace.project.Project;
import pct.workspace.project.ProjectFinder;

/** What {@code pct mcp} offers. */
public final class PctTools {
    public static final String INSTRUCTIONS = """
            pct has a coding agent do work in the user's repositories, checks it with each project's own tests, and reports truly. \
            Call run with the user's own words, then wait until state is no longer "running". Only a task with success true is done. \
            If a task has a question, ask the user and pass the answer on with reply. If its work is held, show the user its diff, and accept or reject as they say. \
            send runs a command in a project's lasting shell. The term tools drive programs that ask questions.""";

    static final int DEFAULT_WAIT_SECONDS = 45;
    private static final int MAX_WAIT = 600;

    static final Parameter DIRECTORY = text(
            "directory", "The folder to act from, which decides the current project. By default the server's own.");
    static final Parameter PROJECT = text("project", "A project's name or path, in place of the current one.");

    private static final Parameter TERMINAL =
            text("terminal_id", "A terminal's id, or the start of it.").required();
    private static final Parameter LINES = number("lines", "How many of the last lines to give.", 1, 10_000);

    /** The default is below the one-minute timeout that many clients set for a call. */
    static final Parameter WAIT =
            number("timeoutSeconds", "How long to wait (default 45). The work goes on after that.", 1, MAX_WAIT);

    private PctTools() {}

    /** {@code sendStatus} says whether a run's report has reached its chat. */
    public static List<Tool> of(Program launcher, Environment environment, Function<Run, Optional<String>> sendStatus) {
        LocalTools local = new LocalTools(environment);
        RunTools runs = new RunTools(local, launcher.file().toString(), sendStatus);
        return Stream.of(
                        runs.all().stream(),
                        runs.decisions().all().stream(),
                        runs.pullRequests().all().stream(),
                        Stream.of(send().on(launcher, environment), summary(local)),
                        terminals().stream().map(tool -> tool.on(launcher, environment)))
                .flatMap(Function.identity())
                .toList();
    }

    /** The folder that a call acts from. */
    static Path directory(Environment environment, JsonNode given) {
        Path folder = environment
                .workingDirectory()
                .resolve(environment.expandHome(given.path(DIRECTORY.name()).asText()));
        if (!Files.isDirectory(folder)) {
            throw PctException.badInput("cli.notAFolder", folder);
        }
        return folder;
    }

    private static CommandTool send() {
        return new CommandTool(
                        "send",
                        CHANGES,
                        "send --timeout=45",
                        "Run a bash command in the project's lasting shell, behind any that is still running there. Gives its output and exit code, or its state at the limit.")
                .text(text("command", "Bash, as you would type it. It may be left out with interrupt."))
                .option("--project", PROJECT)
                .option("--timeout", WAIT)
                .option("--interrupt", flag("interrupt", "First send Ctrl-C to what is running."));
    }

    private static Tool summary(LocalTools local) {
        return local.tool(
                "summary",
                READS,
                "Give the exit code, last lines and error lines of the project's latest command or agent run.",
                (user, given) -> {
                    Path folder = LocalTools.value(given, PROJECT.name())
                            .map(name -> new Planner(user).projects().requireFolder(name))
                            .orElseGet(() -> ProjectFinder.currentFolder(user.environment()));
                    user.redactor().include(folder);
                    StateFile state = new StateFile(
                            Project.at(folder, user.home()), user.environment(), user.redactor(), warning -> {}, false);
                    EntryStatus status = new ProjectTerminal(
                                    new Sessions(user.environment(), user.home()), state, Clock.systemUTC())
                            .status(Optional.ofNullable(given.get("id")).map(JsonNode::asLong));
                    return status.summary(
                            status.lastLines(given.path(LINES.name()).asInt(EntryStatus.SUMMARY_LINES)),
                            status.errorLines(new Failures(user.rules())));
                },
                PROJECT,
                LINES,
                number("id", "Another command's id, as send gave it.", 1, Integer.MAX_VALUE));
    }

    private static List<CommandTool> terminals() {
        return List.of(
                new CommandTool(
                                "term_run",
                                CHANGES,
                                "term run",
                                "Start a program that asks questions, such as a scaffolder or REPL, in a new terminal. Gives its terminal_id, output and prompt.")
                        .text(text("command", "One line of bash.").required()),
                new CommandTool(
                                "term_input",
                                CHANGES,
                                "term input",
                                "Type text and Enter, once the program or the shell is ready for it.")
                        .operand(TERMINAL)
                        .text(text("text", "What to type. Empty text presses Enter alone.")
                                .required())
                        .option("--override", flag("override", "Cancel all pending input, and type this at once."))
                        .option("--no-enter", flag("noEnter", "Do not press Enter after it.")),
                new CommandTool("term_key", CHANGES, "term key", "Press keys, at once.")
                        .operand(TERMINAL)
                        .operand(texts("keys", "Such as down, enter, ctrl-c or q.")
                                .required()),
                new CommandTool(
                                "term_choose",
                                CHANGES,
                                "term choose",
                                "Pick options of the list that is showing, and confirm.")
                        .operand(TERMINAL)
                        .operand(texts("labels", "The options' labels, or their starts.")
                                .required()),
                new CommandTool("term_wait", READS, "term wait --timeout=45", "Wait until a terminal's command ends.")
                        .operand(TERMINAL)
                        .option("--timeout", WAIT)
                        .option(
                                "--for",
                                text(
                                        "pattern",
                                        "Or until this regular expression is in the output since the last input."))
                        .option(
                                "--quiet",
                                text("quiet", "Or until there has been no output for this long, such as 500ms.")),
                new CommandTool("term_tail", READS, "term tail", "Give a terminal's last lines.")
                        .operand(TERMINAL)
                        .option("--lines", LINES)
                        .option("--new", flag("onlyNew", "Only what has come since the last read.")),
                new CommandTool("term_status", READS, "term status", "List the project's terminals."),
                new CommandTool("term_kill", CHANGES, "term kill", "End a terminal and all that was started in it.")
                        .operand(TERMINAL));
    }
}
