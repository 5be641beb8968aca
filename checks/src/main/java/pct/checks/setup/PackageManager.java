package pct.checks.setup;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pct.rules.config.Environment;
import pct.system.process.ShellWords;
import pct.system.state.Json;
import pct.system.state.PrivateFiles;
import pct.system.state.StateHome;

/** The tools that {@code install.sh} knows. Of one ecosystem, the first that a folder shows is taken. */
public enum PackageManager {
    PNPM(Ecosystem.NODE, "pnpm install", "pnpm-lock.yaml", "pnpm-workspace.yaml"),
    YARN(Ecosystem.NODE, "yarn install", "yarn.lock", ".yarnrc.yml"),
    BUN(Ecosystem.NODE, "bun install", "bun.lock", "bun.lockb"),
    NPM(Ecosystem.NODE, "npm install", "package.json"),
    UV(Ecosystem.PYTHON, "uv sync", "uv.lock"),
    POETRY(Ecosystem.PYTHON, "poetry install", "poetry.lock"),
    PIP(Ecosystem.PYTHON, "pip install"),
    CARGO(Ecosystem.RUST, "cargo fetch", "Cargo.toml"),
    GO(Ecosystem.GO, "go mod tidy", "go.mod");

    private static final String SCRIPT = "install.sh";
    private static final String WHEEL_SCRIPT = "download-wheels.py";
    private static final Pattern PNPM_STORE = Pattern.compile("storeDir\"?: \"?(/[^\"\\n]*store[^\"\\n]*)/v\\d+");

    private final Ecosystem ecosystem;
    private final String command;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> signs;

    PackageManager(Ecosystem ecosystem, String command, String... signs) {
        this.ecosystem = ecosystem;
        this.command = command;
        this.signs = List.of(signs);
    }

    public static Optional<PackageManager> of(Ecosystem ecosystem, Path folder) {
        String chosen = switch (ecosystem) {
            case NODE ->
                Json.read(folder.resolve("package.json"))
                        .path("packageManager")
                        .asText()
                        .replaceFirst("@.*", "");
            case PYTHON ->
                PrivateFiles.read(folder.resolve("pyproject.toml"))
                        .filter(text -> text.contains("[tool.poetry]"))
                        .map(any -> "poetry")
                        .orElse("");
            default -> "";
        };
        List<PackageManager> candidates =
                Stream.of(values()).filter(each -> each.ecosystem == ecosystem).toList();
        return candidates.stream()
                .filter(each -> each.program().equals(chosen))
                .findFirst()
                .or(() -> candidates.stream()
                        .filter(each -> each.signs.isEmpty()
                                || each.signs.stream().anyMatch(name -> Files.exists(folder.resolve(name))))
                        .findFirst());
    }

    /** Where pnpm keeps a checkout's packages. With any other store it would install them all again. */
    public static Optional<Path> pnpmStore(Path root, Environment environment) {
        return of(Ecosystem.NODE, root)
                .filter(PNPM::equals)
                .map(any -> PNPM_STORE
                        .matcher(PrivateFiles.read(root.resolve("node_modules/.modules.yaml"))
                                .orElse(""))
                        .results()
                        .findFirst()
                        .map(store -> Path.of(store.group(1)))
                        .orElse(environment.home().resolve(".local/share/pnpm/store")));
    }

    public Ecosystem ecosystem() {
        return ecosystem;
    }

    /** As a user would type it. */
    public String command() {
        return command;
    }

    /** The line of shell for one of the script's modes. */
    public String line(String mode, StateHome home) {
        return ShellWords.join(List.of(
                "bash",
                home.folderWithScript(PackageManager.class, SCRIPT)
                        .resolve(SCRIPT)
                        .toString(),
                program(),
                mode));
    }

    /** The script with which pip's wheels are downloaded. */
    public static Path wheelScript(StateHome home) {
        return home.folderWithScript(PackageManager.class, WHEEL_SCRIPT).resolve(WHEEL_SCRIPT);
    }

    public String program() {
        return name().toLowerCase(Locale.ROOT);
    }
}
