package pct.terminal.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import pct.system.process.Completed;
import pct.system.process.Program;
import pct.system.state.Ids;
import pct.system.state.PrivateFiles;
import pct.system.state.Resources;
import pct.system.state.StateHome;

/** The engine's shell scripts on disk. Each version has its own folder, so an upgrade never edits a running script. */
final class Scripts {
    private static final List<String> NAMES = List.of(
            "capture.sh",
            "detach.sh",
            "guard.sh",
            "interactive.sh",
            "jobs.sh",
            "keeper.sh",
            "launch.sh",
            "probe.sh",
            "record.sh",
            "resident.sh",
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
        NAMES.forEach(name -> texts.put(name, Resources.text(Scripts.class, name)));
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
        feed("", name, arguments);
    }

    Completed feed(String input, String name, String... arguments) {
        List<String> command = command(name, arguments);
        return bash.keeping("PATH"::equals).run(folder, command.subList(1, command.size()), input, UTF_8);
    }

    /** Runs a script with the caller's environment. */
    Completed runAsCaller(Path from, String name, String... arguments) {
        List<String> command = command(name, arguments);
        return bash.run(from, command.subList(1, command.size()));
    }
}
