package pct.executor.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import pct.executor.process.Program;
import pct.executor.store.Ids;
import pct.executor.store.PrivateFiles;
import pct.executor.store.StateHome;

/** The engine's shell scripts on disk. Each version has its own folder, so an upgrade never edits a running script. */
final class Scripts {
    private static final List<String> NAMES = List.of(
            "capture.sh",
            "jobs.sh",
            "keeper.sh",
            "launch.sh",
            "record.sh",
            "respawn.sh",
            "shell.sh",
            "shellrc.sh",
            "stop.sh",
            "tell.sh",
            "worker.sh");

    private final Program bash;
    private final Path folder;

    Scripts(Program bash, StateHome home) {
        this.bash = bash;
        Map<String, String> texts = new TreeMap<>();
        NAMES.forEach(name -> texts.put(name, resource(name)));
        home.create();
        folder = PrivateFiles.folder(home.scripts().resolve(Ids.of(texts.toString())));
        texts.forEach((name, text) -> {
            if (!Files.exists(folder.resolve(name))) {
                PrivateFiles.write(folder.resolve(name), text);
            }
        });
    }

    Path bash() {
        return bash.file();
    }

    /** The argument list that runs a script. */
    List<String> command(String name, String... arguments) {
        // -p makes bash ignore BASH_ENV, SHELLOPTS and functions in the environment of an old tmux server.
        return Stream.concat(
                        Stream.of(bash().toString(), "-p", folder.resolve(name).toString()), Stream.of(arguments))
                .toList();
    }

    void run(String name, String... arguments) {
        List<String> command = command(name, arguments);
        bash.keeping("PATH"::equals).run(folder, command.subList(1, command.size()));
    }

    private static String resource(String name) {
        try (InputStream script = requireNonNull(Scripts.class.getResourceAsStream(name))) {
            return new String(script.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
