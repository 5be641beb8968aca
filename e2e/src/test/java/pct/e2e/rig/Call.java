package pct.e2e.rig;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** One call of a program in a sandbox. */
public final class Call {
    private static final long LIMIT_SECONDS = 300;

    private final Sandbox sandbox;
    private final ProcessBuilder builder;
    private byte[] input = {};

    Call(Sandbox sandbox, List<String> command, Path folder, Map<String, String> variables) {
        this.sandbox = sandbox;
        // A build that runs in the background would hand down an ignored SIGINT.
        List<String> plain = List.of(
                Sandbox.installed("perl").toString(),
                "-e",
                "$SIG{INT} = $SIG{HUP} = 'DEFAULT'; exec {$ARGV[0]} @ARGV",
                "--");
        builder = new ProcessBuilder(
                        Stream.concat(plain.stream(), command.stream()).toList())
                .directory(folder.toFile());
        builder.environment().clear();
        builder.environment().putAll(variables);
    }

    public Call in(Path folder) {
        builder.directory(folder.toFile());
        return this;
    }

    public Call in(Repo repo) {
        return in(repo.root());
    }

    public Call with(String variable, String value) {
        builder.environment().put(variable, value);
        return this;
    }

    public Call without(String variable) {
        builder.environment().remove(variable);
        return this;
    }

    public Call reading(String text) {
        return reading(text.getBytes(UTF_8));
    }

    public Call reading(byte[] bytes) {
        input = bytes.clone();
        return this;
    }

    public Result run() {
        return start().finish();
    }

    /** For a dialogue on standard input and output. */
    Process startOnPipes() throws IOException {
        Process process = builder.redirectError(ProcessBuilder.Redirect.DISCARD).start();
        sandbox.onClose(process::destroyForcibly);
        return process;
    }

    public Running start() {
        try {
            Path files = Files.createTempDirectory(sandbox.folder("calls"), "call");
            Process process = builder.redirectInput(
                            Files.write(files.resolve("in"), input).toFile())
                    .redirectOutput(files.resolve("out").toFile())
                    .redirectError(files.resolve("err").toFile())
                    .start();
            sandbox.onClose(process::destroyForcibly);
            return new Running(process, files);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A call that has started. */
    public record Running(Process process, Path files) {
        public void signal(String name) {
            try {
                assertThat(new ProcessBuilder("bash", "-c", "kill -" + name + " " + process.pid())
                                .start()
                                .onExit()
                                .join()
                                .exitValue())
                        .isZero();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        public String errSoFar() {
            return Sandbox.read(files.resolve("err"));
        }

        public Result finish() {
            process.onExit().orTimeout(LIMIT_SECONDS, TimeUnit.SECONDS).join();
            return new Result(process.exitValue(), Sandbox.read(files.resolve("out")), errSoFar());
        }
    }
}
