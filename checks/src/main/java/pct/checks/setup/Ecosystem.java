package pct.checks.setup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pct.system.state.Json;

/** A family of installers that read the same manifests. */
public enum Ecosystem {
    NODE(
            "package\\.json|pnpm-workspace\\.yaml|.+\\.patch",
            "package-lock\\.json|npm-shrinkwrap\\.json|pnpm-lock\\.yaml|yarn\\.lock|bun\\.lockb?"),
    PYTHON("pyproject\\.toml|setup\\.(py|cfg)|.*requirements.*\\.txt|constraints\\.txt", "uv\\.lock|poetry\\.lock"),
    RUST("Cargo\\.toml", "Cargo\\.lock"),
    /** Its installer also edits the manifest. */
    GO("go\\.mod", "go\\.(mod|sum)"),
    /** Those that only a configured set-up installs. */
    OTHER(
            "Gemfile|.+\\.gemspec|composer\\.json|mix\\.exs|Pipfile|pubspec\\.yaml|deno\\.jsonc?|Podfile|pom\\.xml|build\\.gradle(\\.kts)?",
            "(Gemfile|composer|mix|Pipfile|pubspec|deno|Podfile|pdm|pixi)\\.lock");

    private static final List<String> NODE_DEPENDENCIES =
            List.of("dependencies", "devDependencies", "optionalDependencies");
    private static final List<String> NODE_SETTINGS =
            List.of("peerDependencies", "overrides", "resolutions", "pnpm", "workspaces", "packageManager");
    /** The tables of a TOML file that no installer reads. */
    private static final Pattern OTHER_TABLES =
            Pattern.compile("(?ms)^\\[+(?:tool[.:](?!poetry|uv|pdm|setuptools)|lints|profile|flake8).*?(?=^\\[|\\z)");

    private final Pattern manifests;
    private final Pattern locks;

    Ecosystem(String manifests, String locks) {
        this.manifests = Pattern.compile(manifests);
        this.locks = Pattern.compile(locks);
    }

    /** The one whose dependencies a file of a project names. */
    public static Optional<Ecosystem> of(String file) {
        String name = file.contains("requirements/") && file.endsWith(".txt") ? "requirements.txt" : nameOf(file);
        return Stream.of(values())
                .filter(each -> each.manifests.matcher(name).matches()
                        || each.locks.matcher(name).matches())
                .filter(each -> !name.endsWith(".patch") || file.startsWith("patches/"))
                .findFirst();
    }

    /** Whether an installer writes this file. */
    public static boolean isLockfile(String file) {
        return Stream.of(values())
                .anyMatch(each -> each.locks.matcher(nameOf(file)).matches());
    }

    /** The part of a manifest that says what to install. */
    static String dependenciesIn(String file, String text) {
        if (nameOf(file).equals("package.json")) {
            JsonNode json = Json.parse(text.getBytes(UTF_8));
            return !json.isObject()
                    ? text
                    : Stream.concat(NODE_DEPENDENCIES.stream(), NODE_SETTINGS.stream())
                            .filter(key -> json.has(key)
                                    && (json.path(key).isValueNode()
                                            || !json.path(key).isEmpty()))
                            .map(key -> key + Json.line(json.path(key)))
                            .collect(joining());
        }
        return (file.endsWith(".toml") || file.endsWith(".cfg")
                        ? OTHER_TABLES.matcher(text).replaceAll("")
                        : text)
                .replaceAll("\\s+", "");
    }

    static boolean declaresPackages(String packageJson) {
        JsonNode json = Json.parse(packageJson.getBytes(UTF_8));
        return NODE_DEPENDENCIES.stream().anyMatch(key -> !json.path(key).isEmpty());
    }

    private static String nameOf(String file) {
        return file.substring(file.lastIndexOf('/') + 1);
    }
}
