package pct.system.confine;

import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pct.rules.Hit;
import pct.rules.Rules;
import pct.rules.Section;
import pct.rules.config.Environment;
import pct.rules.config.SandboxSettings;
import pct.system.secret.Redactor;
import pct.system.state.PrivateFiles;

/** Tells the logins in variables and in tools' settings from the rest. */
record Logins(UserPaths paths, SandboxSettings settings) {
    private static final long MAX_BYTES = 1 << 20;
    private static final Pattern REFERENCE = Pattern.compile("\\$\\{?(?:env\\.)?([A-Za-z_]\\w*)");
    private static final List<String> PROJECT_SETTINGS =
            List.of(".npmrc", ".yarnrc", ".yarnrc.yml", "bunfig.toml", "requirements.txt");

    /** The caller's variables that a program does not get. */
    Set<String> hiddenVariables(Path project, boolean installs) {
        Set<String> forRegistries = installs ? namedInRegistrySettings(project) : Set.of();
        return paths.environment().variables().entrySet().stream()
                .filter(variable -> isSensitive(variable.getKey(), variable.getValue()))
                .map(Map.Entry::getKey)
                .filter(name -> !installs
                        || !(forRegistries.contains(name) || paths.rules().finds(Section.REGISTRY_VARIABLES, name)))
                .collect(toCollection(TreeSet::new));
    }

    /** The caller's tokens for forges. An install keeps one that a registry's settings name. */
    Set<String> forgeTokens(Path project, boolean installs) {
        return paths.environment().variables().keySet().stream()
                .filter(settings::withholds)
                .filter(name -> !installs || !namedInRegistrySettings(project).contains(name))
                .collect(toSet());
    }

    /** The same environment without some variables. */
    Environment without(Set<String> hidden, Environment environment, Path project) {
        Set<String> referred = hidden.isEmpty() ? Set.of() : namedInRegistrySettings(project);
        // yarn and git refuse to start when their settings name a variable that is not set.
        return environment
                .without(hidden::contains)
                .with(hidden.stream()
                        .filter(name -> referred.contains(name) || name.startsWith("GIT_CONFIG_VALUE_"))
                        .collect(toMap(name -> name, name -> "")));
    }

    /** The variables that the user's and the project's settings of registries refer to. */
    Set<String> namedInRegistrySettings(Path project) {
        return Stream.concat(
                        filesIn(paths.in(Section.REGISTRY_SETTINGS)),
                        filesIn(PROJECT_SETTINGS.stream().map(project::resolve).toList()))
                .flatMap(file ->
                        REFERENCE.matcher(PrivateFiles.read(file).orElse("")).results())
                .map(match -> match.group(1))
                .collect(toSet());
    }

    /** The files that only an install gets whole. */
    List<Path> registryFiles() {
        return Stream.concat(
                        filesIn(paths.in(Section.REGISTRY_SETTINGS))
                                .filter(file -> withoutLogins(file).isPresent()),
                        paths.in(Section.REGISTRY_LOGINS).stream().filter(Files::exists))
                .toList();
    }

    /** A file's text without its logins, if it has any. */
    Optional<String> withoutLogins(Path file) {
        String text = PrivateFiles.read(file).orElse("");
        StringBuilder kept = new StringBuilder();
        int from = 0;
        for (Hit hit : paths.rules().all(text, Section.LOGIN_SETTINGS, Section.SECRETS)) {
            // A URL that the first section has left is a proxy's.
            if (hit.isIn(Section.LOGIN_SETTINGS) || !text.startsWith("://", hit.start())) {
                kept.append(text, from, hit.groupStart());
                from = hit.groupEnd();
            }
        }
        return from == 0
                ? Optional.empty()
                : Optional.of(kept.append(text, from, text.length()).toString());
    }

    /** The small files among some paths, and in the folders among them. */
    static Stream<Path> filesIn(List<Path> places) {
        return places.stream()
                .flatMap(place -> Files.isDirectory(place) ? PrivateFiles.list(place).stream() : Stream.of(place))
                .filter(file -> Files.isRegularFile(file)
                        && Files.isReadable(file)
                        && file.toFile().length() <= MAX_BYTES);
    }

    private boolean isSensitive(String name, String value) {
        Rules rules = paths.rules();
        if (settings.withholds(name)) {
            return true;
        }
        if (settings.passes(name)
                || name.toLowerCase(Locale.ROOT).endsWith("_proxy")
                || settings.sockets().stream().anyMatch(socket -> value.endsWith(socket.toString()))) {
            return false;
        }
        return Redactor.isSecretName(rules, name)
                || rules.finds(Section.HIDDEN_VARIABLES, name)
                || rules.finds(Section.SECRETS, value);
    }
}
