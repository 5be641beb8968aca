package pct.checks.setup;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pct.rules.config.Environment;
import pct.system.process.ShellWords;
import pct.system.state.Ids;
import pct.system.state.PrivateFiles;

/**
 * What one installer manages in one folder of a project, at one moment.
 *
 * @param folder relative to the project, and empty for its root
 * @param installer absent for manifests that only a configured set-up installs
 * @param digest of what its manifests and lockfiles say
 * @param missing whether the check is sure to need packages that are not installed
 * @param outdated whether a package is installed in another version than it names
 * @param names for Python, the words in its manifests that may name a package
 * @param locked whether it has a lockfile, or nothing to lock
 */
public record Dependencies(
        String folder,
        Ecosystem ecosystem,
        Optional<PackageManager> installer,
        String digest,
        boolean missing,
        boolean outdated,
        boolean locked,
        Set<String> names) {
    private static final Pattern REQUIREMENT =
            Pattern.compile("(?m)(?:^|[\"'])([A-Za-z][\\w.-]*+)(?= *(?:[\"'<>=~!;@\\[#\\r]|$))");

    private static final Pattern SAMPLES = Pattern.compile(
            "(?:^|/)(?:node_modules|vendor|\\.?venv|examples?|samples?|templates?|_*fixtures_*|testdata|tests?)/");

    /**
     * Those of the root, and of each folder that has a lockfile of its own.
     *
     * @param files the project's, without those that git ignores
     * @param root the user's checkout, of which {@code project} is a workspace
     */
    public static List<Dependencies> in(Path project, Collection<String> files, Path root, Environment environment) {
        Map<Ecosystem, List<String>> manifests = new EnumMap<>(Ecosystem.class);
        files.forEach(file -> Ecosystem.of(file)
                .filter(any -> !SAMPLES.matcher(file).find() && Files.isRegularFile(project.resolve(file)))
                .ifPresent(ecosystem -> manifests
                        .computeIfAbsent(ecosystem, any -> new ArrayList<>())
                        .add(file)));
        List<Dependencies> all = new ArrayList<>();
        manifests.forEach((ecosystem, own) -> {
            Set<String> folders = own.stream()
                    .filter(Ecosystem::isLockfile)
                    .map(Dependencies::parentOf)
                    .collect(toSet());
            own.stream()
                    .collect(groupingBy(file -> nearest(file, folders), TreeMap::new, Collectors.toList()))
                    .forEach((folder, its) -> all.add(of(
                            project,
                            folder,
                            ecosystem,
                            its,
                            () -> PythonEnvironments.outside(root.resolve(folder), environment))));
        });
        return all;
    }

    /** How a user would install them, from the project's root. */
    public String command() {
        return (folder.isEmpty() ? "" : "cd " + ShellWords.quote(folder) + " && ")
                + installer.orElseThrow().command();
    }

    /** What tells it from the project's others. */
    public String key() {
        return ecosystem + " " + folder;
    }

    private static Dependencies of(
            Path project, String name, Ecosystem ecosystem, List<String> files, Supplier<Optional<Path>> outerPython) {
        Path folder = project.resolve(name);
        Map<String, String> texts = new TreeMap<>();
        files.forEach(
                file -> texts.put(file, PrivateFiles.read(project.resolve(file)).orElse("")));
        // pip is known by no file of its own, and the requirements of the documentation are not the project's.
        Optional<PackageManager> installer = PackageManager.of(ecosystem, folder)
                .filter(tool -> tool != PackageManager.PIP
                        || files.stream().anyMatch(file -> parentOf(file).matches("|requirements")));
        boolean hasLock = files.stream().anyMatch(Ecosystem::isLockfile);
        boolean declares =
                ecosystem != Ecosystem.NODE || texts.values().stream().anyMatch(Ecosystem::declaresPackages);
        boolean missing = installer.isPresent()
                && declares
                && switch (ecosystem) {
                    case NODE ->
                        Stream.of("node_modules", ".pnp.cjs").noneMatch(each -> Files.exists(folder.resolve(each)));
                    case PYTHON ->
                        hasLock
                                && PythonEnvironments.inside(folder).isEmpty()
                                && outerPython.get().isEmpty();
                    default -> false;
                };
        Map<Boolean, List<String>> byLock = files.stream()
                .collect(Collectors.partitioningBy(
                        Ecosystem::isLockfile, Collectors.mapping(texts::get, Collectors.toList())));
        boolean outdated = installer.isPresent()
                && switch (ecosystem) {
                    case NODE ->
                        InstalledVersions.differInNode(
                                folder,
                                Files.exists(folder.resolve("bun.lockb"))
                                        ? ""
                                        : String.join("", requireNonNull(byLock.get(true))));
                    case PYTHON ->
                        PythonEnvironments.inside(folder)
                                .or(outerPython)
                                .filter(own -> InstalledVersions.differInPython(own, texts.values()))
                                .isPresent();
                    default -> false;
                };
        Set<String> names = requireNonNull(byLock.get(false)).stream()
                .filter(any -> ecosystem == Ecosystem.PYTHON)
                .flatMap(text -> REQUIREMENT.matcher(text).results())
                .map(word -> InstalledVersions.normal(word.group(1)))
                .collect(toSet());
        String said = texts.entrySet().stream()
                .map(file -> Ecosystem.isLockfile(file.getKey())
                        ? file.getValue().replace("\r", "")
                        : Ecosystem.dependenciesIn(file.getKey(), file.getValue()))
                .collect(joining());
        return new Dependencies(
                name,
                ecosystem,
                installer,
                said.isEmpty() ? "" : Ids.of(said),
                missing || outdated,
                outdated,
                hasLock || !declares,
                names);
    }

    private static String nearest(String file, Set<String> folders) {
        String folder = parentOf(file);
        return folder.isEmpty() || folders.contains(folder) ? folder : nearest(folder, folders);
    }

    private static String parentOf(String file) {
        return file.substring(0, Math.max(0, file.lastIndexOf('/')));
    }
}
