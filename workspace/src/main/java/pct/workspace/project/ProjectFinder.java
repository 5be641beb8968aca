package pct.workspace.project;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pct.router.Lookup;
import pct.router.Projects;
import pct.router.Target;
import pct.rules.config.Config;
import pct.rules.config.Environment;
import pct.rules.error.ErrorKind;
import pct.rules.error.FileAction;
import pct.rules.error.PctException;
import pct.rules.text.Folding;
import pct.system.state.PrivateFiles;

/**
 * Looks a name up among git roots. An alias, then the current project, wins outright. Children, siblings,
 * {@code roots} and registered names rank equally, so two of them with one name are ambiguous. Live sessions come last.
 */
public final class ProjectFinder implements Projects {
    private final Config config;
    private final Path here;
    private final Optional<Path> current;
    private final RegisteredNames registered;
    private final Function<Predicate<Project>, List<Project>> live;
    private final Map<String, Lookup> answers = new HashMap<>();
    private @Nullable Map<String, List<Named>> nearby;
    private @Nullable List<Named> liveRoots;
    private @Nullable Set<String> names;

    private record Named(String name, Path folder) {
        static Named of(Path folder) {
            return new Named(String.valueOf(folder.getFileName()), folder);
        }
    }

    public ProjectFinder(
            Environment environment,
            Config config,
            RegisteredNames registered,
            Function<Predicate<Project>, List<Project>> live) {
        this.config = config;
        this.here = real(environment.workingDirectory());
        this.current = rootAbove(here);
        this.registered = registered;
        this.live = live;
    }

    /** The current project for the terminal commands, which also accept a folder outside git. */
    public static Path currentFolder(Environment environment) {
        Path here = real(environment.workingDirectory());
        return rootAbove(here).orElse(here);
    }

    @Override
    public Optional<Path> current() {
        return current;
    }

    @Override
    public Collection<String> names() {
        if (names == null) {
            names = new HashSet<>(namesWithoutSessions());
            liveRoots().stream()
                    .filter(each -> Project.isRoot(each.folder()))
                    .map(Named::name)
                    .forEach(names::add);
        }
        return names;
    }

    /** The project names, except those that are known only through a live session. */
    Set<String> namesWithoutSessions() {
        Stream<Named> repositories = Stream.concat(
                        current.map(Named::of).stream(),
                        nearby().values().stream().flatMap(List::stream))
                .filter(each -> Project.isRoot(each.folder()));
        return Stream.concat(named(config.aliases()), repositories)
                .map(Named::name)
                .collect(toSet());
    }

    @Override
    public Lookup find(String name) {
        return answers.computeIfAbsent(name, key -> search(name, Project::isRoot));
    }

    /**
     * As {@link #find}, for the terminal commands. A repository outranks a plain folder, unless the name is registered
     * for that folder.
     */
    public Lookup findFolder(String name) {
        Lookup repository = find(name);
        return repository instanceof Lookup.Found && !registered.all().containsKey(name)
                ? repository
                : search(
                        name,
                        folder -> Project.isRoot(folder)
                                || (Files.isDirectory(folder)
                                        && rootAbove(real(folder)).isEmpty()));
    }

    /** The same, for a name that must be known. */
    public Path requireFolder(String name) {
        Lookup lookup = findFolder(name);
        if (lookup instanceof Lookup.Found found) {
            return found.root();
        }
        throw new PctException(ErrorKind.BAD_INPUT, Target.whyNotFound(name, lookup, this), null);
    }

    private Lookup search(String name, Predicate<Path> isProject) {
        List<Named> aliased = closest(name, named(config.aliases()).toList());
        if (!aliased.isEmpty()) {
            Path folder = aliased.get(0).folder();
            return among(name, aliased, isProject)
                    .orElseGet(
                            () -> Files.exists(folder) ? new Lookup.NotRepository(folder) : new Lookup.Missing(folder));
        }
        Named own = Named.of(current.orElse(here));
        if (own.name().equals(name) && isProject.test(own.folder())) {
            return new Lookup.Found(own.folder());
        }
        List<Named> folders = nearby().getOrDefault(Folding.fold(name), List.of());
        return among(name, folders, isProject)
                .or(() -> among(name, liveRoots(), isProject))
                .orElseGet(() -> folders.stream()
                        .map(Named::folder)
                        .filter(Files::isDirectory)
                        .<Lookup>map(Lookup.NotRepository::new)
                        .findFirst()
                        .orElse(new Lookup.Unknown()));
    }

    /** The candidates with exactly this name or, if there are none, those that differ only in case or width. */
    private static List<Named> closest(String name, List<Named> candidates) {
        String folded = Folding.fold(name);
        List<Named> alike = candidates.stream()
                .filter(each -> Folding.fold(each.name()).equals(folded))
                .toList();
        List<Named> exact =
                alike.stream().filter(each -> each.name().equals(name)).toList();
        return exact.isEmpty() ? alike : exact;
    }

    private static Optional<Lookup> among(String name, List<Named> candidates, Predicate<Path> isProject) {
        List<Path> roots =
                closest(
                                name,
                                candidates.stream()
                                        .filter(each -> isProject.test(each.folder()))
                                        .toList())
                        .stream()
                        .map(each -> real(each.folder()))
                        .distinct()
                        .toList();
        return switch (roots.size()) {
            case 0 -> Optional.empty();
            case 1 -> Optional.of(new Lookup.Found(roots.get(0)));
            default -> Optional.of(new Lookup.Ambiguous(roots));
        };
    }

    private Map<String, List<Named>> nearby() {
        if (nearby == null) {
            Path base = current.orElse(here);
            Stream<Named> listed = Stream.concat(
                            Stream.of(here, base, requireNonNullElse(base.getParent(), base)), config.roots().stream())
                    .distinct()
                    .flatMap(folder -> PrivateFiles.list(folder).stream())
                    .map(Named::of);
            nearby = Stream.concat(listed, named(registered.all()))
                    .collect(Collectors.groupingBy(each -> Folding.fold(each.name())));
        }
        return nearby;
    }

    /** The projects that are known only through a live session. */
    private List<Named> liveRoots() {
        if (liveRoots == null) {
            liveRoots = live
                    .apply(project -> nearby().getOrDefault(Folding.fold(project.name()), List.of()).stream()
                            .map(Named::folder)
                            .noneMatch(project.root()::equals))
                    .stream()
                    .map(project -> Named.of(project.root()))
                    .toList();
        }
        return liveRoots;
    }

    private static Stream<Named> named(Map<String, Path> folders) {
        return folders.entrySet().stream().map(entry -> new Named(entry.getKey(), entry.getValue()));
    }

    private static Optional<Path> rootAbove(Path folder) {
        return Stream.iterate(folder, Objects::nonNull, Path::getParent)
                .filter(Project::isRoot)
                .findFirst();
    }

    static Path real(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException e) {
            throw FileAction.OPEN.failure(path, e);
        }
    }
}
