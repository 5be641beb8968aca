package pct.system.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintStream;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;
import pct.rules.error.ErrorKind;
import pct.rules.error.PctException;

/** A running program with which this one exchanges lines. It has this one's umask. */
public final class PipedProgram implements AutoCloseable {
    private static final long GRACE_MILLIS = 1_500;

    private final Process process;
    private final PrintStream input;

    private PipedProgram(Process process) {
        this.process = process;
        // A PrintStream swallows the error of a program that has ended. The end of its output tells of that.
        this.input = new PrintStream(process.getOutputStream(), true, UTF_8);
    }

    public static PipedProgram start(Launch launch) {
        ProcessBuilder builder =
                new ProcessBuilder(launch.command()).directory(launch.folder().toFile());
        builder.environment().clear();
        builder.environment().putAll(launch.variables());
        try {
            return new PipedProgram(builder.start());
        } catch (IOException e) {
            throw PctException.of(
                            ErrorKind.MISSING_TOOL,
                            "system.cannotRun",
                            launch.command().get(0),
                            e.getMessage())
                    .causedBy(e);
        }
    }

    /** Passes on its lines from threads of their own. The result is complete once the program has exited. */
    public CompletableFuture<?> follow(Consumer<String> output, Consumer<String> errors) {
        CompletableFuture<?> read = CompletableFuture.allOf(
                follow(process.inputReader(UTF_8), output), follow(process.errorReader(UTF_8), errors));
        // A process that it has left behind may hold the pipes open.
        return process.onExit()
                .thenCompose(exited -> read.completeOnTimeout(null, GRACE_MILLIS, TimeUnit.MILLISECONDS));
    }

    /** Absent while it runs. */
    public Optional<Integer> exitCode() {
        return process.isAlive() ? Optional.empty() : Optional.of(process.exitValue());
    }

    public void send(String line) {
        input.println(line);
    }

    /** Closes its input, gives it a moment to save its state, and then ends it with all that it has started. */
    @Override
    public void close() {
        List<ProcessHandle> family = Stream.concat(process.descendants(), Stream.of(process.toHandle()))
                .toList();
        input.close();
        process.onExit()
                .completeOnTimeout(process, GRACE_MILLIS, TimeUnit.MILLISECONDS)
                .join();
        family.forEach(ProcessHandle::destroy);
    }

    private static CompletableFuture<Void> follow(BufferedReader reader, Consumer<String> lines) {
        return CompletableFuture.runAsync(() -> reader.lines().forEach(lines), work -> {
            Thread thread = new Thread(work);
            thread.setDaemon(true);
            thread.start();
        });
    }
}
