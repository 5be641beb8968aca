package pct.system.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.exec.CommandLine;
import org.apache.commons.exec.DefaultExecutor;
import org.apache.commons.exec.ExecuteWatchdog;
import org.apache.commons.exec.PumpStreamHandler;
import pct.rules.config.Environment;
import pct.rules.config.Quantities;
import pct.rules.error.ErrorKind;
import pct.rules.error.PctException;
import pct.rules.message.Message;

/** An executable file with the environment and the time limit that it runs under. */
public final class Program {
    private final Path file;
    private final Map<String, String> variables;
    private final Duration limit;

    private Program(Path file, Map<String, String> variables, Duration limit) {
        this.file = file;
        this.variables = Map.copyOf(variables);
        this.limit = limit;
    }

    /** Looks on the caller's PATH, or, for a name with a slash, from the given folder. */
    public static Optional<Program> find(String name, Path from, Environment environment) {
        Stream<Path> folders = name.contains("/")
                ? Stream.of(from)
                : Arrays.stream(environment.get("PATH").orElse("/usr/bin:/bin").split(":"))
                        .map(environment.workingDirectory()::resolve);
        return folders.map(folder -> folder.resolve(name))
                .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
                .findFirst()
                .map(file -> new Program(file, environment.variables(), Duration.ofSeconds(30)));
    }

    /** Finds a program that pct cannot work without. */
    public static Program require(String name, Environment environment) {
        return find(name, environment.workingDirectory(), environment)
                .orElseThrow(
                        () -> PctException.of(ErrorKind.MISSING_TOOL, "system.notOnPath", name, installAdvice(name)));
    }

    /** Runs a command whose program is given by its path, outside any terminal. */
    public static Completed runToEnd(Launch launch, Duration limit) {
        List<String> command = launch.command();
        return new Program(Path.of(command.get(0)), launch.variables(), limit)
                .run(launch.folder(), command.subList(1, command.size()), launch.input(), UTF_8);
    }

    public static Message installAdvice(String name) {
        return Message.of("system.installAdvice", name);
    }

    public Path file() {
        return file;
    }

    public Program keeping(Predicate<String> variable) {
        Map<String, String> kept = new HashMap<>(variables);
        kept.keySet().removeIf(variable.negate());
        return new Program(file, kept, limit);
    }

    public Program with(Map<String, String> more) {
        Map<String, String> all = new HashMap<>(variables);
        all.putAll(more);
        return new Program(file, all, limit);
    }

    public Program within(Duration newLimit) {
        return new Program(file, variables, newLimit);
    }

    public Completed run(Path folder, List<String> arguments) {
        return run(folder, arguments, "", UTF_8);
    }

    /** Runs to the end. Standard input holds {@code input} and is then closed. */
    public Completed run(Path folder, List<String> arguments, String input, Charset charset) {
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        ExecuteWatchdog watchdog = ExecuteWatchdog.builder().setTimeout(limit).get();
        DefaultExecutor executor = DefaultExecutor.builder()
                .setWorkingDirectory(folder)
                .setExecuteStreamHandler(new PumpStreamHandler(
                        output, errors, input.isEmpty() ? null : new ByteArrayInputStream(input.getBytes(charset))))
                .get();
        executor.setExitValues(null);
        executor.setWatchdog(watchdog);
        try {
            int exitCode = executor.execute(new Verbatim(file, arguments), variables);
            if (watchdog.killedProcess()) {
                throw PctException.of(ErrorKind.TOOL_TIMEOUT, "system.timedOut", file, Quantities.format(limit));
            }
            return new Completed(exitCode, output.toString(charset), errors.toString(UTF_8));
        } catch (IOException e) {
            throw PctException.of(ErrorKind.MISSING_TOOL, "system.cannotRunIn", file, folder, e.getMessage())
                    .causedBy(e);
        }
    }

    /** Runs on this process's own terminal, with no time limit. commons-exec can give a child only pipes. */
    public int runOnTerminal(List<String> arguments) {
        ProcessBuilder builder = new ProcessBuilder(new Verbatim(file, arguments).toStrings()).inheritIO();
        builder.environment().clear();
        builder.environment().putAll(variables);
        try {
            return builder.start().onExit().join().exitValue();
        } catch (IOException e) {
            throw PctException.of(ErrorKind.MISSING_TOOL, "system.cannotRun", file, e.getMessage())
                    .causedBy(e);
        }
    }

    /** commons-exec trims every argument, even with its quoting switched off. */
    private static final class Verbatim extends CommandLine {
        private final List<String> words;

        Verbatim(Path file, List<String> arguments) {
            super(file.toFile());
            words = Stream.concat(Stream.of(file.toString()), arguments.stream())
                    .toList();
        }

        @Override
        public String[] toStrings() {
            return words.toArray(String[]::new);
        }
    }
}
