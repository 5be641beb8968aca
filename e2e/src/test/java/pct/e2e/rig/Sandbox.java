package pct.e2e.rig;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.awaitility.core.ThrowingRunnable;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import pct.rules.config.AgentDescriptor;
import pct.rules.config.Environment;
import pct.system.process.Program;
import pct.system.process.ShellWords;
import pct.system.state.Lock;
import pct.system.state.PrivateFiles;

/** A user's machine in a scratch folder: an emptied environment, a HOME of its own and a private tmux server. */
public final class Sandbox implements AfterEachCallback, AutoCloseable {
    public static final Path CHECKOUT = real(Path.of(System.getProperty("pct.checkout")));

    public final Path root = scratchFolder();
    public final Path home = folder("home");
    public final Path work = folder("home/work");
    public final Path bin = folder("bin");

    private final Map<String, String> variables = new HashMap<>();
    private String sandbox = "";
    private final List<Runnable> cleanUps = new CopyOnWriteArrayList<>();

    public Sandbox() {
        String tools = Stream.of("tmux", "git", "node", "bash")
                .map(tool -> installed(tool).getParent().toString())
                .collect(joining(":"));
        variables.put("PATH", bin + ":" + tools + ":/usr/bin:/bin");
        variables.put("HOME", home.toString());
        variables.put("TMPDIR", folder("tmp").toString());
        variables.put("TMUX_TMPDIR", root.toString());
        // The one thing that tests share, because it only saves time.
        variables.put("XDG_CACHE_HOME", CHECKOUT.resolve("cli/target/cache").toString());
        variables.put("JAVA_HOME", System.getProperty("java.home"));
        variables.put("LANG", "C.UTF-8");
        variables.put("GIT_CONFIG_NOSYSTEM", "1");
        variables.put("npm_config_update_notifier", "false");
        write(
                home.resolve(".gitconfig"),
                "[user]\nname = test\nemail = test@example.invalid\n[init]\ndefaultBranch = main\n");
        // Shadows any real agent on this machine until a test installs the pinned one.
        AgentDescriptor.builtIn()
                .keySet()
                .forEach(name -> program(name, "echo 'this test has no " + name + "' >&2; exit 127"));
    }

    /** {@code bin/pct}, in the folder that holds the projects. */
    public Call pct(String... args) {
        return program(CHECKOUT.resolve("bin/pct"), args);
    }

    public Call program(Path file, String... args) {
        return new Call(
                this, Stream.concat(Stream.of(file.toString()), Stream.of(args)).toList(), work, variables);
    }

    public Result tmux(String... args) {
        return program(
                        installed("tmux"),
                        Stream.concat(Stream.of("-u"), Stream.of(args)).toArray(String[]::new))
                .run();
    }

    public List<String> sessions() {
        return tmux("list-sessions", "-F", "#{session_name}").out().lines().toList();
    }

    /** All that the panes of a session show, with their history. */
    public String screens(String session) {
        return tmux("list-panes", "-s", "-t", "=" + session, "-F", "#{pane_id}")
                .out()
                .lines()
                .map(pane ->
                        tmux("capture-pane", "-p", "-J", "-S", "-", "-t", pane).out())
                .collect(joining());
    }

    /** A repository with one commit, in the folder that holds the projects. */
    public Repo repo(String name) {
        return new Repo(this, folder("home/work/" + name));
    }

    public void set(String variable, String value) {
        variables.put(variable, value);
    }

    public void config(String yaml) {
        write(home.resolve(".config/pct/config.yaml"), sandbox + yaml);
    }

    /** Lets checks and hooks leave and read notes in {@code $HOME}, under this configuration and every later one. */
    public void letChecksWriteHome() {
        sandbox = "sandbox: {write: ['~']}\n";
        config(read(home.resolve(".config/pct/config.yaml")));
    }

    /** Makes a bash script the configured agent. It may leave notes in {@code $HOME}. */
    public void agent(String script) {
        agent(script, "");
    }

    /** The same, with more lines for config.yaml. */
    public void agent(String script, String yaml) {
        program("scripted", script);
        config("agent: scripted\nagents:\n  scripted: {command: [scripted]}\n" + yaml);
    }

    /** Puts a bash script on PATH. */
    public void program(String name, String script) {
        Path file = bin.resolve(name);
        file.toFile().delete();
        write(file, "#!" + installed("bash") + "\n" + script + "\n");
        file.toFile().setExecutable(true);
    }

    /** Puts a Maven on PATH that uses this build's repository, and notes each call in {@code builds}. */
    public void offlineMaven() {
        program(
                "mvn",
                "echo build >> ~/builds; exec "
                        + ShellWords.join(List.of(
                                installed("mvn").toString(),
                                "-o",
                                "-Dmaven.repo.local=" + System.getProperty("pct.repository")))
                        + " \"$@\"");
    }

    /** Leaves a PATH that has everything but one program. */
    public void uninstall(String name) {
        Path links = folder("without-" + name);
        for (String folder : variables.get("PATH").split(":", -1)) {
            for (Path program : PrivateFiles.list(Path.of(folder))) {
                Path link = links.resolve(program.getFileName());
                if (!link.endsWith(name) && !Files.exists(link, LinkOption.NOFOLLOW_LINKS)) {
                    link(link, program);
                }
            }
        }
        variables.put("PATH", links.toString());
    }

    public Path state() {
        return home.resolve(".local/state/pct");
    }

    /** A file that an agent or command left in {@code $HOME}; empty if there is none. */
    public String note(String name) {
        return read(home.resolve(name));
    }

    /** Waits for a note, and returns it. */
    public String awaitNote(String name) {
        eventually(() -> assertThat(note(name)).endsWith("\n"));
        return note(name).strip();
    }

    public static void eventually(ThrowingRunnable assertion) {
        await().atMost(Duration.ofSeconds(60))
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(50))
                .untilAsserted(assertion);
    }

    /** A port of loopback that nothing uses just now. */
    public static int freePort() {
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return free.getLocalPort();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** An ended process that nobody has collected yet does not count. */
    public static boolean isRunning(String pid) {
        return ProcessHandle.of(Long.parseLong(pid.strip()))
                .flatMap(process -> process.info().command())
                .isPresent();
    }

    public Path folder(String path) {
        return PrivateFiles.folder(root.resolve(path));
    }

    public static Path write(Path file, String text) {
        PrivateFiles.folder(file.getParent());
        PrivateFiles.write(file, text);
        return file;
    }

    public static String read(Path file) {
        return PrivateFiles.read(file).orElse("");
    }

    public static Path link(Path link, Path target) {
        try {
            return Files.createSymbolicLink(link, target);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A program of this machine. A missing one fails the test; nothing is skipped. */
    public static Path installed(String name) {
        return Program.require(name, Environment.ofThisProcess()).file();
    }

    public void onClose(Runnable cleanUp) {
        cleanUps.add(cleanUp);
    }

    @Override
    public void afterEach(ExtensionContext context) {
        close();
    }

    @Override
    public void close() {
        cleanUps.forEach(Runnable::run);
        // A detached runner would go on to its next task, and start another tmux server for it.
        PrivateFiles.list(state().resolve("runs")).stream()
                .filter(run -> Lock.isHeld(run.resolve("runner.lock")))
                .forEach(run -> pct("cancel", run.getFileName().toString()).run());
        List<String> panes =
                tmux("list-panes", "-a", "-F", "#{pane_pid}").out().lines().toList();
        tmux("kill-server");
        eventually(() -> assertThat(panes).noneMatch(Sandbox::isRunning));
        PrivateFiles.delete(root);
    }

    /** Short, because a socket's path has a limit near 100 bytes. */
    private static Path scratchFolder() {
        // git, node and the agents look for these in every folder above their own.
        List<String> inherited = List.of(
                ".git",
                ".claude",
                "CLAUDE.md",
                "AGENTS.md",
                "package.json",
                "node_modules",
                "pyproject.toml",
                "Cargo.toml",
                "go.work");
        Path parent = Stream.of("/var/tmp", "/tmp", "/dev/shm")
                .map(Path::of)
                .filter(folder -> Files.isWritable(folder)
                        && inherited.stream().noneMatch(name -> Files.exists(folder.resolve(name))))
                .findFirst()
                .orElseThrow(() -> new AssertionError(
                        "Every temporary folder holds one of " + inherited + ". Remove it from one."));
        try {
            return real(Files.createTempDirectory(parent, "pct"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Path real(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
