package pct.workspace.project;

import static java.util.stream.Collectors.toSet;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import pct.router.Folders;
import pct.router.Lookup;
import pct.rules.config.Environment;
import pct.rules.error.PctException;
import pct.rules.text.Folding;
import pct.rules.text.Glob;
import pct.system.state.PrivateFiles;

/** Resolves the paths, globs and remotes of a task file that is in the folder {@code base}. */
public record NearbyFolders(Path base, ProjectFinder projects, Environment environment, Clones clones)
        implements Folders {
    private static final int MAX_FOLDERS = 10_000;

    @Override
    public Lookup at(String path) {
        return lookUp(base.resolve(environment.expandHome(path.replace('\0', ' '))));
    }

    /** A glob with no slash is matched against project names first. */
    @Override
    public Map<String, Lookup> matching(String glob) {
        Map<String, Lookup> found = new TreeMap<>();
        if (!glob.contains("/")) {
            projects.namesWithoutSessions().stream()
                    .filter(fitting(glob))
                    .forEach(name -> found.put(name, projects.find(name)));
        }
        if (found.isEmpty()) {
            paths(environment.expandHome(glob)).stream()
                    .filter(Project::isRoot)
                    .forEach(root -> found.put(root.toString(), lookUp(root)));
        }
        return found;
    }

    /** It is looked for among the known projects, beside the file, and where turbolift keeps its clones. */
    @Override
    public Lookup cloneOf(String address) {
        RepositoryAddress wanted = RepositoryAddress.of(address);
        String path = address.replaceFirst("(?:\\.git)?/?$", "");
        Stream<Lookup> nearby = Stream.of(
                        path.replaceFirst(".*[/:]", ""), "work/" + path.replaceFirst(".*[/:](?=[^/]*/[^/]*$)", ""))
                .map(this::at);
        Lookup found = clones.find(
                wanted,
                Stream.concat(projects.names().stream().map(projects::find), nearby)
                        .flatMap(NearbyFolders::roots)
                        .collect(toSet()));
        return found instanceof Lookup.Unknown ? clones.placeFor(address).orElse(found) : found;
    }

    private static Stream<Path> roots(Lookup lookup) {
        if (lookup instanceof Lookup.Ambiguous several) {
            return several.roots().stream();
        }
        return lookup instanceof Lookup.Found found ? Stream.of(found.root()) : Stream.empty();
    }

    private List<Path> paths(String glob) {
        List<Path> paths = List.of(glob.startsWith("/") ? Path.of("/") : base);
        for (String part : glob.split("/", -1)) {
            Predicate<String> fits = fitting(part);
            paths = paths.stream()
                    .flatMap(folder -> part.matches("[^*?\\x00]*")
                            ? Stream.of(folder.resolve(part))
                            : PrivateFiles.list(folder).stream()
                                    .filter(child -> fits.test(String.valueOf(child.getFileName()))))
                    .filter(Files::isDirectory)
                    .limit(MAX_FOLDERS + 1L)
                    .toList();
            if (paths.size() > MAX_FOLDERS) {
                throw PctException.badInput("project.tooManyFolders", glob);
            }
        }
        return paths;
    }

    /** As in a shell, a hidden folder matches only a glob that starts with a dot. */
    private static Predicate<String> fitting(String glob) {
        Glob pattern = new Glob(Folding.fold(glob));
        return name -> (glob.startsWith(".") || !name.startsWith(".")) && pattern.fits(Folding.fold(name));
    }

    private static Lookup lookUp(Path folder) {
        if (Project.isRoot(folder)) {
            return new Lookup.Found(ProjectFinder.real(folder));
        }
        return Files.exists(folder)
                ? new Lookup.NotRepository(folder.normalize())
                : new Lookup.Missing(folder.normalize());
    }
}
