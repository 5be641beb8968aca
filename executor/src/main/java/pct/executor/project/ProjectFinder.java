package pct.executor.project;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pct.executor.store.PrivateFiles;
import pct.router.Lookup;
import pct.router.Projects;
import pct.rules.Folding;
import pct.rules.config.Config;
import pct.rules.config.Environment;
import pct.rules.error.PctException;

/**
 * Looks a name up among git roots. An alias, then the current project, wins outright. Children, siblings and
 * {@code roots} rank equally, so two of them with one name are ambiguous. Live sessions come last.
 */
public final class ProjectFinder implements Projects {
    private final Config config;
    private final Path here;
    private final Optional<Path> current;
    private final Supplier<List<Project>> live;
    private final Map<String, Lookup> answers = new HashMap<>();
    private @Nullable Map<String, List<Path>> nearby;
    private @Nullable List<Path> liveRoots;

    public ProjectFinder(Environment environment, Config config, Supplier<List<Project>> live) {
        this.config = config;
        this.here = real(environment.workingDirectory());
        this.current = Stream.iterate(here, Objects::nonNull, Path::getParent)
                .filter(ProjectFinder::isRoot)
                .findFirst();
        this.live = live;
    }

    @Override
    public Optional<Path> current() {
        return current;
    }

    @Override
    public Lookup find(String name) {
        return answers.computeIfAbsent(name, this::search);
    }

    private Lookup search(String name) {
        List<Path> aliased = closest(name, config.aliases().keySet(), alias -> alias).stream()
                .map(alias -> requireNonNull(config.aliases().get(alias)))
                .toList();
        if (!aliased.isEmpty()) {
            Path folder = aliased.get(0);
            return among(aliased)
                    .orElseGet(
                            () -> Files.exists(folder) ? new Lookup.NotRepository(folder) : new Lookup.Missing(folder));
        }
        if (current.filter(root -> nameOf(root).equals(name)).isPresent()) {
            return new Lookup.Found(current.get());
        }
        List<Path> folders = nearby().getOrDefault(Folding.fold(name), List.of());
        return among(closest(
                        name, folders.stream().filter(ProjectFinder::isRoot).toList(), ProjectFinder::nameOf))
                .or(() -> among(closest(name, liveRoots(), ProjectFinder::nameOf)))
                .orElseGet(() -> folders.stream()
                        .filter(Files::isDirectory)
                        .<Lookup>map(Lookup.NotRepository::new)
                        .findFirst()
                        .orElse(new Lookup.Unknown()));
    }

    /** Those with this very name or, failing that, those that differ only in case or width. */
    private static <T> List<T> closest(String name, Collection<T> candidates, Function<T, String> nameOf) {
        String folded = Folding.fold(name);
        List<T> alike = candidates.stream()
                .filter(each -> Folding.fold(nameOf.apply(each)).equals(folded))
                .toList();
        List<T> exact =
                alike.stream().filter(each -> nameOf.apply(each).equals(name)).toList();
        return exact.isEmpty() ? alike : exact;
    }

    private static Optional<Lookup> among(List<Path> folders) {
        List<Path> roots = folders.stream()
                .filter(ProjectFinder::isRoot)
                .map(ProjectFinder::real)
                .distinct()
                .toList();
        return switch (roots.size()) {
            case 0 -> Optional.empty();
            case 1 -> Optional.of(new Lookup.Found(roots.get(0)));
            default -> Optional.of(new Lookup.Ambiguous(roots));
        };
    }

    private Map<String, List<Path>> nearby() {
        if (nearby == null) {
            Path base = current.orElse(here);
            nearby = Stream.concat(
                            Stream.of(here, base, requireNonNullElse(base.getParent(), base)), config.roots().stream())
                    .distinct()
                    .flatMap(folder -> PrivateFiles.list(folder).stream())
                    .collect(Collectors.groupingBy(folder -> Folding.fold(nameOf(folder))));
        }
        return nearby;
    }

    private List<Path> liveRoots() {
        if (liveRoots == null) {
            liveRoots = live.get().stream().map(Project::root).toList();
        }
        return liveRoots;
    }

    private static boolean isRoot(Path folder) {
        // In a linked worktree or a submodule, .git is a file.
        return Files.isRegularFile(folder.resolve(".git")) || Files.exists(folder.resolve(".git/HEAD"));
    }

    private static String nameOf(Path folder) {
        return String.valueOf(folder.getFileName());
    }

    private static Path real(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException e) {
            throw PctException.cannot("open", path, e);
        }
    }
}
