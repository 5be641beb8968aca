package pct.system.confine;

import static java.util.Objects.requireNonNull;
import static java.util.function.Predicate.not;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pct.rules.Rules;
import pct.rules.Section;

/** Finds in a failure what the program lacked of all that was hidden from it. */
record NeedFinder(Logins logins, FileView view, Set<String> hiddenVariables) {
    private static final Pattern PATH = Pattern.compile("(?<![\\w.~-])~?/[^\\s'\"`‘’:;,<>|()\\[\\]{}\\\\]{1,500}");
    private static final Pattern QUOTED_PATH = Pattern.compile("(?<=['\"‘])/[^'\"’\\n]{1,500}");
    private static final Pattern CANNOT_WRITE =
            Pattern.compile("(?i)read-only file ?system|\\bEROFS\\b|operation not permitted|\\bEPERM\\b");
    /** A shell names the script and its line before it complains. */
    private static final Pattern SPEAKER = Pattern.compile("^/\\S+: (?:line )?\\d+: ");
    /** Nothing fails for want of a variable that it only prints. */
    private static final Pattern PRINTING =
            Pattern.compile("\\b(?:echo |printf |console\\.log\\(|print\\()[^;&|\\n]*+(?!\\|[^|])");

    private static final Pattern WRITING = Pattern.compile("(?i)\\b(?:create|write|writing|mkdir|touch)");

    /** {@code command} is the line of shell that failed. */
    Optional<Need> find(String command, List<String> failure) {
        String text = String.join("\n", failure);
        return failure.stream()
                .flatMap(this::pathsIn)
                .findFirst()
                .or(() -> variableIn(text))
                .or(() -> wellKnown(text))
                .or(() -> variableIn(PRINTING.matcher(command).replaceAll("")))
                .or(() -> pathsIn(command.replaceAll("\"?\\$\\{?HOME}?\"?/", "~/"))
                        .filter(need -> need.kind() != Need.Kind.WRITE)
                        .findFirst());
    }

    private Optional<Need> variableIn(String text) {
        return hiddenVariables.stream()
                .filter(name -> Pattern.compile("(?<!\\w)" + Pattern.quote(name) + "(?!\\w)")
                        .matcher(text)
                        .find())
                .findFirst()
                .map(name -> logins.paths()
                        .namedBy(name)
                        .filter(Sockets::isSocket)
                        .findFirst()
                        .map(socket -> need(Need.Kind.SOCKETS, socket))
                        .orElse(new Need(Need.Kind.ENV, name)));
    }

    private Stream<Need> pathsIn(String line) {
        return Stream.of(QUOTED_PATH, PATH)
                .flatMap(pattern ->
                        pattern.matcher(SPEAKER.matcher(line).replaceFirst("")).results())
                .flatMap(match -> logins.paths()
                        .of(match.group().replaceFirst("\\.+$", ""))
                        .limit(1))
                .map(Path::normalize)
                .filter(not(FileView::isSystems))
                .flatMap(path -> needOf(path, line).stream());
    }

    private Optional<Need> needOf(Path path, String line) {
        Mount mount = view.at(path);
        Path existing = path;
        while (!Files.exists(existing)) {
            existing = requireNonNull(existing.getParent());
        }
        if (mount.hides() && existing.equals(path) && !isSharedFolder(path)) {
            return Optional.of(need(
                    Sockets.isSocket(path)
                            ? Need.Kind.SOCKETS
                            : WRITING.matcher(line).find() ? Need.Kind.WRITE : Need.Kind.READ,
                    path));
        }
        // A new file in a folder that is hidden fails as if the folder did not exist.
        boolean wasRefused = mount.hides()
                ? existing.equals(path.getParent()) && !isSharedFolder(existing) && !view.isEmptied(existing)
                : mount instanceof Mount.ReadOnly && CANNOT_WRITE.matcher(line).find() && Files.isWritable(existing);
        return wasRefused ? Optional.of(need(Need.Kind.WRITE, existing)) : Optional.empty();
    }

    /** The program has its own one of these, and pct's state is nothing to ask for. */
    private boolean isSharedFolder(Path folder) {
        UserPaths paths = logins.paths();
        return Stream.of(paths.homes(), paths.temporaryFolders(), paths.mixedFolders())
                        .anyMatch(folders -> folders.contains(folder))
                || FileView.real(folder)
                        .startsWith(FileView.real(paths.environment().stateFolder()));
    }

    private Optional<Need> wellKnown(String text) {
        UserPaths paths = logins.paths();
        Rules rules = paths.rules();
        return Stream.of(
                        new Sockets(paths).docker().filter(any -> rules.finds(Section.WANTS_DOCKER, text)),
                        paths.of("~/.ssh").filter(any -> rules.finds(Section.WANTS_SSH, text)),
                        paths.of("~/.aws").filter(any -> rules.finds(Section.WANTS_AWS, text)),
                        logins.registryFiles().stream()
                                .filter(any -> rules.finds(Section.WANTS_REGISTRY_LOGIN, text))
                                .sorted(Comparator.comparing(
                                        file -> file.endsWith("settings.xml") != text.contains("artifact"))))
                .flatMap(candidates -> candidates)
                .filter(path ->
                        Files.exists(path) && (view.at(path).hides() || view.at(path) instanceof Mount.Replaced))
                .findFirst()
                .map(path -> need(Sockets.isSocket(path) ? Need.Kind.SOCKETS : Need.Kind.READ, path));
    }

    private Need need(Need.Kind kind, Path path) {
        return new Need(kind, logins.paths().shown(path));
    }
}
