package pct.terminal.tmux;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pct.rules.config.Environment;
import pct.rules.error.ErrorKind;
import pct.rules.error.PctException;
import pct.rules.message.Message;
import pct.system.process.Completed;
import pct.system.process.Program;
import pct.system.process.ShellWords;
import pct.system.state.Ids;

/** The user's default tmux server, or the one that {@code PCT_TMUX_SOCKET} names. */
public final class Tmux {
    /** Separates the parts of a {@link #picture}. No program prints it by chance. */
    public static final String DIVIDER = "pct-" + Ids.random();

    static final String OWNER_OPTION = "@pct-owner";
    private static final int HISTORY_LINES = 1_000_000;

    private static final Path ROOT_FOLDER = Path.of("/");
    private static final Pattern NO_SERVER =
            Pattern.compile("no server running|No such file or directory|server exited|no current target|lost server");

    private static final Pattern UNKNOWN_FLAG = Pattern.compile("unknown (flag|option)|usage:");
    // A server keeps the environment of the process that started it, and passes it to every later session.
    private static final Pattern SERVER_VARIABLES = Pattern.compile(
            "HOME|USER|LOGNAME|SHELL|PATH|TERM|TERMINFO\\w*|LANG|LC_\\w+|TZ|TMPDIR|TMUX_TMPDIR|XDG_(CONFIG_HOME|RUNTIME_DIR)");

    private final Program client;
    private final Program program;
    private final Optional<String> callerTmuxVariable;
    private final List<String> options;
    private volatile boolean lacksRawPaste;

    public Tmux(Environment environment) {
        client = Program.require("tmux", environment);
        callerTmuxVariable = environment.get("TMUX");
        program = client.keeping(SERVER_VARIABLES.asMatchPredicate());
        // Without -u, and with no UTF-8 locale, tmux prints Chinese names as underscores.
        options = environment
                .get("PCT_TMUX_SOCKET")
                .map(socket -> socket.contains("/")
                        ? List.of(
                                "-u",
                                "-S",
                                environment.workingDirectory().resolve(socket).toString())
                        : List.of("-u", "-L", socket))
                .orElse(List.of("-u"));
    }

    public Path program() {
        return program.file();
    }

    public static PctException endsAtOnce() {
        return PctException.of(ErrorKind.MISSING_TOOL, "tmux.endsAtOnce");
    }

    /** Every pane of every session; none when no server runs. */
    public List<Pane> panes() {
        Completed listing = run(ROOT_FOLDER, List.of("list-panes", "-a", "-F", Pane.FORMAT));
        if (!listing.succeeded() && !NO_SERVER.matcher(listing.errors()).find()) {
            throw failure(Message.of("tmux.listSessions"), listing);
        }
        return Pane.parse(listing.output());
    }

    /**
     * Creates a detached session that is marked with {@code owner}.
     *
     * @return its pane, or nothing when the name is taken or the server was just ending
     */
    public Optional<Pane> newSession(String name, String owner, Window window) {
        // "=" asks for an exact match. Otherwise tmux matches by prefix.
        String target = "=" + name + ":";
        List<String> command = windowCommand(List.of("new-session", "-s", name, "-x", "160", "-y", "48"), window);
        command.addAll(List.of(";", "set-option", "-t", target, OWNER_OPTION, owner));
        command.addAll(keepAliveOptions(target));
        Completed created = run(window.folder(), command);
        if (created.errors().matches("(?s).*(duplicate session|server exited|lost server).*")) {
            return Optional.empty();
        }
        return Optional.of(paneOf(created, Message.of("tmux.createSession")));
    }

    /** Creates a session whose one window keeps its size and a long history, and closes when its command ends. */
    public Pane newScreen(String name, Window window, int columns, int rows) {
        String target = "=" + name + ":";
        // history-limit applies only to windows that are created later, so the first window is replaced.
        List<String> command = new ArrayList<>(List.of("new-session", "-d", "-s", name, "--", "cat", "-"));
        command.addAll(keepAliveOptions(target));
        command.addAll(List.of(";", "set-option", "-t", target, "history-limit", Integer.toString(HISTORY_LINES), ";"));
        command.addAll(windowCommand(List.of("new-window", "-k", "-t", target + "^"), window));
        command.addAll(List.of(";", "set-option", "-w", "-t", target, "pane-border-status", "off"));
        command.addAll(List.of(
                ";", "resize-window", "-t", target, "-x", Integer.toString(columns), "-y", Integer.toString(rows)));
        command.addAll(List.of(";", "set-option", "-w", "-t", target, "remain-on-exit", "off"));
        Completed created = run(window.folder(), command);
        return paneOf(
                created.errors().matches("(?s).*(server exited|lost server).*")
                        ? run(window.folder(), command)
                        : created,
                Message.of("tmux.createSession"));
    }

    /**
     * A pane at one moment: a line of the cursor's column and row and the terminal's device, the visible rows with their
     * styles, the {@link #DIVIDER}, and all its text. Absent if there is no such pane.
     */
    public Optional<String> picture(String target) {
        return Optional.of(run(
                        ROOT_FOLDER,
                        List.of(
                                "display-message",
                                "-p",
                                "-t",
                                target,
                                "#{cursor_x},#{cursor_y},#{pane_tty}",
                                ";",
                                "capture-pane",
                                "-p",
                                "-e",
                                "-t",
                                target,
                                ";",
                                "display-message",
                                "-p",
                                DIVIDER,
                                ";",
                                "capture-pane",
                                "-p",
                                "-J",
                                "-S",
                                "-",
                                "-t",
                                target)))
                .filter(Completed::succeeded)
                .map(Completed::output);
    }

    /** Presses keys in a pane, even if someone is scrolling there. */
    public void sendKeys(String target, List<String> keys) {
        // tmux takes a final semicolon for the end of the command.
        List<String> press = Stream.concat(
                        Stream.of(";", "send-keys", "-t", target, "--"),
                        keys.stream().map(key -> key.replace(";", "\\;")))
                .toList();
        Function<List<String>, Completed> pressAfter = leaveMode -> run(
                ROOT_FOLDER, Stream.concat(leaveMode.stream(), press.stream()).toList());
        Completed pressed = pressAfter.apply(List.of("copy-mode", "-q", "-t", target));
        // tmux 3.0 has no -q, and can cancel copy mode only from inside it.
        if (UNKNOWN_FLAG.matcher(pressed.errors()).find()) {
            pressed = pressAfter.apply(
                    List.of("copy-mode", "-t", target, ";", "send-keys", "-X", "-t", target, "cancel"));
        }
        output(pressed, Message.of("tmux.pressKeys"));
    }

    /** Adds a window, and shows it unless someone is attached and may be typing. */
    public Pane newWindow(Pane neighbour, Window window) {
        List<String> command = windowCommand(List.of("new-window", "-t", neighbour.sessionId() + ":"), window);
        if (!neighbour.attached()) {
            command.remove("-d");
        }
        return paneOf(run(window.folder(), command), Message.of("tmux.openWindow"));
    }

    /**
     * Types text into a pane. A buffer keeps the text out of the arguments, and works even while someone is scrolling.
     */
    public void paste(Pane pane, String text) {
        String buffer = "pct-" + Ids.random();
        Function<String, Completed> paste = flags -> program.run(
                ROOT_FOLDER,
                arguments(List.of(
                        "load-buffer", "-b", buffer, "-", ";", "paste-buffer", flags, "-b", buffer, "-t", pane.id())),
                text,
                UTF_8);
        // From 3.7 on, control characters need -S, which earlier versions refuse.
        Completed pasted = paste.apply(lacksRawPaste ? "-dr" : "-drS");
        if (UNKNOWN_FLAG.matcher(pasted.errors()).find()) {
            lacksRawPaste = true;
            pasted = paste.apply("-dr");
        }
        if (!pasted.succeeded()) {
            run(ROOT_FOLDER, List.of("delete-buffer", "-b", buffer));
            throw failure(Message.of("tmux.typeText"), pasted);
        }
    }

    /** What a pane shows, with wrapped lines joined. */
    public String screen(Pane pane) {
        return output(
                run(ROOT_FOLDER, List.of("capture-pane", "-p", "-J", "-t", pane.id())), Message.of("tmux.readWindow"));
    }

    /** The command that attaches to a window. */
    public String attachCommand(String target) {
        return "tmux "
                + ShellWords.join(Stream.concat(options.stream().skip(1), Stream.of("attach", "-t", target))
                        .toList());
    }

    /** Whether the caller runs in a pane of this server. */
    public boolean isInside() {
        return callerTmuxVariable
                .filter(variable -> variable.startsWith(
                        run(ROOT_FOLDER, List.of("display-message", "-p", "#{socket_path}"))
                                        .output()
                                        .strip() + ","))
                .isPresent();
    }

    /** Shows a pane's session on the caller's terminal, and returns tmux's exit code. */
    public int attach(Pane pane) {
        if (isInside()) {
            return client.runOnTerminal(arguments(List.of("switch-client", "-t", pane.sessionId())));
        }
        // Inside another server, tmux would refuse to nest.
        return client.keeping(variable -> !variable.startsWith("TMUX") || variable.equals("TMUX_TMPDIR"))
                .runOnTerminal(arguments(List.of("attach-session", "-t", pane.sessionId())));
    }

    /** Ends a pane, unless it has ended already. */
    public void killPane(Pane pane) {
        run(ROOT_FOLDER, List.of("kill-pane", "-t", pane.id()));
    }

    /** Ends a pane's session, unless it has ended already. */
    public void killSession(Pane pane) {
        run(ROOT_FOLDER, List.of("kill-session", "-t", pane.sessionId()));
    }

    /** The same for the session of exactly this name. */
    public void killSession(String name) {
        run(ROOT_FOLDER, List.of("kill-session", "-t", "=" + name));
    }

    /**
     * The folder is given as the client's own, because tmux expands {@code #(…)} in {@code -c}. The command has several
     * words, which tmux runs directly, whatever the default shell is.
     */
    private static List<String> windowCommand(List<String> start, Window window) {
        List<String> command = new ArrayList<>(start);
        command.addAll(List.of("-d", "-P", "-F", Pane.FORMAT, "-n", window.name(), "--"));
        command.addAll(window.command());
        return command;
    }

    /** Either of these options, set in tmux.conf, would end a session as soon as this client leaves. */
    private static List<String> keepAliveOptions(String target) {
        return List.of(
                ";",
                "set-option",
                "-t",
                target,
                "destroy-unattached",
                "off",
                ";",
                "set-option",
                "-s",
                "exit-unattached",
                "off");
    }

    private static Pane paneOf(Completed opened, Message action) {
        return Pane.parse(opened.output()).stream().findFirst().orElseThrow(() -> failure(action, opened));
    }

    private Completed run(Path folder, List<String> command) {
        return program.run(folder, arguments(command));
    }

    private List<String> arguments(List<String> command) {
        return Stream.concat(options.stream(), command.stream()).toList();
    }

    private static String output(Completed result, Message action) {
        if (!result.succeeded()) {
            throw failure(action, result);
        }
        return result.output();
    }

    private static PctException failure(Message action, Completed result) {
        return PctException.of(ErrorKind.MISSING_TOOL, "tmux.couldNot", action, result.complaint());
    }
}
