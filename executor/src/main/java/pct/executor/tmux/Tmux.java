package pct.executor.tmux;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pct.executor.process.Completed;
import pct.executor.process.Program;
import pct.rules.config.Environment;
import pct.rules.error.PctException;

/** The user's default tmux server, or the one that {@code PCT_TMUX_SOCKET} names. */
public final class Tmux {
    static final String OWNER_OPTION = "@pct-owner";

    private static final Path ANYWHERE = Path.of("/");
    private static final Pattern NO_SERVER =
            Pattern.compile("no server running|No such file or directory|server exited|no current target|lost server");

    // A server keeps its starter's environment for life, and hands it to every later session.
    private static final Pattern SERVER_VARIABLES = Pattern.compile(
            "HOME|USER|LOGNAME|SHELL|PATH|TERM|TERMINFO\\w*|LANG|LC_\\w+|TZ|TMPDIR|TMUX_TMPDIR|XDG_(CONFIG_HOME|RUNTIME_DIR)");

    private final Program client;
    private final Program program;
    private final Optional<String> surrounding;
    private final List<String> options;

    public Tmux(Environment environment) {
        client = Program.require("tmux", environment);
        surrounding = environment.get("TMUX");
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

    /** Every pane of every session; none when no server runs. */
    public List<Pane> panes() {
        Completed listing = run(ANYWHERE, List.of("list-panes", "-a", "-F", Pane.FORMAT));
        if (!listing.succeeded() && !NO_SERVER.matcher(listing.errors()).find()) {
            throw refused("list its sessions", listing);
        }
        return Pane.parse(listing.output());
    }

    /**
     * Creates a detached session that bears {@code owner}.
     *
     * @return its pane, or nothing when the name is taken or the server was just ending
     */
    public Optional<Pane> newSession(String name, String owner, Window window) {
        // "=" asks for this very name: tmux otherwise matches by prefix.
        String target = "=" + name + ":";
        List<String> command = opening(List.of("new-session", "-s", name, "-x", "160", "-y", "48"), window);
        command.addAll(List.of(";", "set-option", "-t", target, OWNER_OPTION, owner));
        // Either of these, set in tmux.conf, would end the session as soon as this client leaves.
        command.addAll(List.of(";", "set-option", "-t", target, "destroy-unattached", "off"));
        command.addAll(List.of(";", "set-option", "-s", "exit-unattached", "off"));
        Completed created = run(window.folder(), command);
        if (created.errors().matches("(?s).*(duplicate session|server exited|lost server).*")) {
            return Optional.empty();
        }
        return Optional.of(paneOf(created, "create a session"));
    }

    /** Adds a window, and shows it unless someone is attached and may be typing. */
    public Pane newWindow(Pane neighbour, Window window) {
        List<String> command = opening(List.of("new-window", "-t", neighbour.sessionId() + ":"), window);
        if (!neighbour.attached()) {
            command.remove("-d");
        }
        return paneOf(run(window.folder(), command), "open a window");
    }

    /** Types text into a pane. Through a buffer it is in no argument, and arrives while someone is scrolling. */
    public void paste(Pane pane, String text) {
        String buffer = "pct-" + ProcessHandle.current().pid();
        Function<String, Completed> paste = flags -> program.run(
                ANYWHERE,
                arguments(List.of(
                        "load-buffer", "-b", buffer, "-", ";", "paste-buffer", flags, "-b", buffer, "-t", pane.id())),
                text,
                UTF_8);
        // From 3.7 on, control characters need -S, which earlier versions refuse.
        if (!paste.apply("-dS").succeeded()) {
            output(paste.apply("-d"), "type into the window");
        }
    }

    /** What a pane shows, with wrapped lines joined. */
    public String screen(Pane pane) {
        return output(run(ANYWHERE, List.of("capture-pane", "-p", "-J", "-t", pane.id())), "read the window");
    }

    /** Whether the caller runs in a pane of this very server. */
    public boolean isInside() {
        return surrounding
                .filter(variable -> variable.startsWith(
                        run(ANYWHERE, List.of("display-message", "-p", "#{socket_path}"))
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
        run(ANYWHERE, List.of("kill-pane", "-t", pane.id()));
    }

    /** Ends a pane's session, unless it has ended already. */
    public void killSession(Pane pane) {
        run(ANYWHERE, List.of("kill-session", "-t", pane.sessionId()));
    }

    /**
     * The folder is given as the client's own, because tmux expands {@code #(…)} in {@code -c}. The command has several
     * words, which tmux runs directly, whatever the default shell is.
     */
    private static List<String> opening(List<String> start, Window window) {
        List<String> command = new ArrayList<>(start);
        command.addAll(List.of("-d", "-P", "-F", Pane.FORMAT, "-n", window.name(), "--"));
        command.addAll(window.command());
        return command;
    }

    private static Pane paneOf(Completed opened, String action) {
        return Pane.parse(opened.output()).stream().findFirst().orElseThrow(() -> refused(action, opened));
    }

    private Completed run(Path folder, List<String> command) {
        return program.run(folder, arguments(command));
    }

    private List<String> arguments(List<String> command) {
        return Stream.concat(options.stream(), command.stream()).toList();
    }

    private static String output(Completed result, String action) {
        if (!result.succeeded()) {
            throw refused(action, result);
        }
        return result.output();
    }

    private static PctException refused(String action, Completed result) {
        return PctException.missingTool("tmux could not " + action + ": " + result.complaint() + ".");
    }
}
