package pct.system.confine;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pct.rules.Rules;
import pct.rules.Section;
import pct.rules.config.Environment;
import pct.system.state.PrivateFiles;

/** Turns the paths that the rules list into this user's. */
record UserPaths(Environment environment, Rules rules) {
    /** The folders that hold the settings of many tools, and the variables that move them. */
    private static final Map<String, String> MOVABLE = Map.of(
            "~/.config", "XDG_CONFIG_HOME",
            "~/.cache", "XDG_CACHE_HOME",
            "~/.local/share", "XDG_DATA_HOME",
            "~/.local/state", "XDG_STATE_HOME",
            "~/.local/share/pnpm", "PNPM_HOME",
            "~/.cargo", "CARGO_HOME",
            "~/.gradle", "GRADLE_USER_HOME");

    private static final Pattern MAVEN_REPOSITORY =
            Pattern.compile("(?s)<!--.*?-->|<localRepository>\\s*([^<]+?)\\s*</");

    /** Java and ssh take the home folder from the password database, whatever HOME says. */
    List<Path> homes() {
        return Stream.of(environment.home(), Path.of(System.getProperty("user.home")))
                .filter(home -> home.isAbsolute() && home.getNameCount() > 0 && Files.isDirectory(home))
                .distinct()
                .toList();
    }

    List<Path> temporaryFolders() {
        return Stream.concat(Stream.of(Path.of("/tmp"), Path.of("/var/tmp")), namedBy("TMPDIR"))
                .filter(Files::isDirectory)
                .toList();
    }

    /** The folders that mix programs with logins, so that only listed parts of them can be shown. */
    List<Path> mixedFolders() {
        return Stream.concat(
                        MOVABLE.keySet().stream().filter(word -> !word.endsWith("pnpm")),
                        Stream.of("~/.local", "~/.m2", "~/Library"))
                .flatMap(this::of)
                .toList();
    }

    List<Path> in(Section section) {
        return rules.words(section).stream().flatMap(this::of).distinct().toList();
    }

    List<Path> packageCaches() {
        Stream<Path> maven = of("~/.m2/settings.xml")
                .filter(Files::isReadable)
                .flatMap(file -> MAVEN_REPOSITORY
                        .matcher(PrivateFiles.read(file).orElse(""))
                        .results())
                .filter(match -> match.group(1) != null)
                .flatMap(match -> of(match.group(1).replace("${user.home}", "~")));
        return Stream.concat(in(Section.PACKAGE_CACHES).stream(), maven).toList();
    }

    /** The absolute paths in a variable's value, which may list several. */
    Stream<Path> namedBy(String variable) {
        return environment.get(variable).stream()
                .flatMap(value -> Stream.of(value.split(":", -1)))
                .filter(part -> part.startsWith("/") && part.length() < 1_000)
                .map(part -> Path.of(part).normalize());
    }

    /** As a user would write it in config.yaml. */
    String shown(Path path) {
        Path home = environment.home();
        return path.startsWith(home) && !path.equals(home) ? "~/" + home.relativize(path) : path.toString();
    }

    Stream<Path> of(String word) {
        if (word.startsWith("$")) {
            String[] parts = word.substring(1).split("/", 2);
            return namedBy(parts[0]).map(path -> parts.length == 1 ? path : path.resolve(parts[1]));
        }
        if (!word.startsWith("~/")) {
            return Stream.of(word).filter(text -> text.startsWith("/")).map(Path::of);
        }
        Stream<Path> moved = MOVABLE.entrySet().stream()
                .filter(folder -> (word + "/").startsWith(folder.getKey() + "/"))
                .flatMap(folder -> of(
                        "$" + folder.getValue() + word.substring(folder.getKey().length())));
        return Stream.concat(homes().stream().map(home -> home.resolve(word.substring(2))), moved);
    }
}
