package pct.checks.setup;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import pct.rules.config.Environment;
import pct.system.process.Program;
import pct.system.process.ShellWords;
import pct.system.state.Ids;
import pct.system.state.PrivateFiles;

/** Finds the Python environment that belongs to a project. */
public final class PythonEnvironments {
    private static final String USUAL = ".venv";
    private static final String ACTIVE = "VIRTUAL_ENV";

    private PythonEnvironments() {}

    /** How a command in the project's root names its Python. */
    public static String interpreter(Path root, Environment environment) {
        return inside(root)
                .map(folder -> ShellWords.quote(root.relativize(folder) + "/bin/python"))
                .orElseGet(() -> outside(root, environment).isPresent()
                                || Program.find("python", root, environment).isPresent()
                        ? "python"
                        : "python3");
    }

    /** With the project's environment active, if it has one. {@code folder} is a workspace of the checkout {@code root}. */
    public static Environment activate(Environment environment, Path folder, Path root) {
        return inside(folder)
                .or(() -> outside(root, environment))
                .map(own -> activate(environment, own))
                .orElse(environment);
    }

    /** With the environment inside a folder active, and no other. */
    public static Environment activateOwn(Environment environment, Path folder) {
        return inside(folder)
                .map(own -> activate(environment, own))
                .orElseGet(() -> environment.without(ACTIVE::equals));
    }

    private static Environment activate(Environment environment, Path own) {
        return environment.with(Map.of(
                ACTIVE,
                own.toString(),
                "PATH",
                own.resolve("bin") + environment.get("PATH").map(":"::concat).orElse("")));
    }

    /** Where a set-up installs, relative to the project. An environment outside it is never written. */
    public static String folderToFill(Path folder, Path root) {
        return inside(folder)
                .or(() -> inside(root))
                .map(own -> String.valueOf(own.getFileName()))
                .orElse(USUAL);
    }

    /** One that has pytest comes first, and then one of the usual name. */
    static Optional<Path> inside(Path folder) {
        return PrivateFiles.list(folder).stream()
                .filter(PythonEnvironments::isEnvironment)
                .min(Comparator.<Path, Boolean>comparing(own -> !Files.exists(own.resolve("bin/pytest")))
                        .thenComparing(own -> !own.endsWith(USUAL)));
    }

    /** The active one, else the one that poetry or pipenv keeps for the checkout. */
    static Optional<Path> outside(Path root, Environment environment) {
        Path home = environment.home();
        Path cache = environment.get("XDG_CACHE_HOME").map(Path::of).orElse(home.resolve(".cache"));
        Stream<Path> kept = Stream.of(
                        cache.resolve("pypoetry/virtualenvs"),
                        home.resolve("Library/Caches/pypoetry/virtualenvs"),
                        home.resolve(".local/share/virtualenvs"))
                .flatMap(folder -> PrivateFiles.list(folder).stream())
                .filter(own -> Stream.of("-" + shortHash(root) + "-py", "-" + shortHash(root.resolve("Pipfile")))
                        .anyMatch(own.toString()::contains));
        return Stream.concat(environment.get(ACTIVE).map(Path::of).stream(), kept)
                .filter(PythonEnvironments::isEnvironment)
                .findFirst();
    }

    private static boolean isEnvironment(Path folder) {
        return (Files.exists(folder.resolve("pyvenv.cfg")) || Files.isDirectory(folder.resolve("conda-meta")))
                && Files.exists(folder.resolve("bin/python"));
    }

    /** Both tools put this into an environment's name. */
    private static String shortHash(Path path) {
        return Base64.getUrlEncoder()
                .encodeToString(Ids.sha256().digest(path.toString().getBytes(UTF_8)))
                .substring(0, 8);
    }
}
