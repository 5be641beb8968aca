package pct.rules.config;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import pct.rules.message.Language;

/** The caller's variables, working directory and umask. Nothing else in the program asks the JVM for them. */
public record Environment(Map<String, String> variables, Path workingDirectory, String umask) {
    /** Where the launcher leaves the caller's {@code LC_ALL}, which it replaces to give the JVM UTF-8. */
    private static final String CALLER_LOCALE = "PCT_CALLER_LC_ALL";

    /** Java has no way to ask for the umask, so the launcher passes it in. */
    private static final String CALLER_UMASK = "PCT_CALLER_UMASK";

    public Environment {
        variables = Map.copyOf(variables);
    }

    public static Environment ofThisProcess() {
        Map<String, String> variables = new HashMap<>(System.getenv());
        String locale = variables.remove(CALLER_LOCALE);
        if (locale != null) {
            variables.compute("LC_ALL", (name, launchers) -> locale.isEmpty() ? null : locale);
        }
        String umask = requireNonNullElse(variables.remove(CALLER_UMASK), "022");
        return new Environment(variables, Path.of("").toAbsolutePath(), umask);
    }

    /** The locale that the launcher has chosen to give a JVM UTF-8. */
    public static String javaLocale() {
        return requireNonNullElse(System.getenv("LC_ALL"), "C.UTF-8");
    }

    /** A variable's value; an empty one counts as unset. */
    public Optional<String> get(String name) {
        return Optional.ofNullable(variables.get(name)).filter(value -> !value.isEmpty());
    }

    // Java's user.home comes from the password database and ignores $HOME.
    public Path home() {
        return path("HOME").orElseGet(() -> Path.of(System.getProperty("user.home")));
    }

    public Path configFolder() {
        return path("XDG_CONFIG_HOME")
                .orElseGet(() -> home().resolve(".config"))
                .resolve("pct");
    }

    public Path stateFolder() {
        return path("PCT_HOME")
                .orElseGet(() -> path("XDG_STATE_HOME")
                        .orElseGet(() -> home().resolve(".local/state"))
                        .resolve("pct"));
    }

    /** The language of the caller's locale, for a message that answers no instruction. */
    public Language language() {
        return Stream.of("LC_ALL", "LC_MESSAGES", "LANG")
                        .flatMap(name -> get(name).stream())
                        .findFirst()
                        .filter(locale -> locale.startsWith("zh"))
                        .isPresent()
                ? Language.CHINESE
                : Language.ENGLISH;
    }

    public Environment with(Map<String, String> more) {
        Map<String, String> all = new HashMap<>(variables);
        all.putAll(more);
        return new Environment(all, workingDirectory, umask);
    }

    /** The same caller in another folder. */
    public Environment in(Path folder) {
        return new Environment(variables, folder, umask);
    }

    public Environment without(Predicate<String> variable) {
        Map<String, String> kept = new HashMap<>(variables);
        kept.keySet().removeIf(variable);
        return new Environment(kept, workingDirectory, umask);
    }

    /** Replaces a leading {@code ~} by the home folder, as a shell would. */
    public String expandHome(String path) {
        return path.equals("~") || path.startsWith("~/") ? home() + path.substring(1) : path;
    }

    private Optional<Path> path(String variable) {
        return get(variable).map(value -> workingDirectory.resolve(value).normalize());
    }

    /** Leaves the variables out: they hold secrets. */
    @Override
    public String toString() {
        return "Environment in " + workingDirectory;
    }
}
