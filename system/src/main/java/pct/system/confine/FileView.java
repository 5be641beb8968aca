package pct.system.confine;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pct.rules.error.FileAction;

/** The file system as a confined program sees it: read-only, apart from its mounts. These are at real paths. */
final class FileView {
    private static final int MAX_LINKS = 40;

    private final Map<Path, Mount> mounts = new HashMap<>();

    /** Puts a mount where a path leads, and keeps the links on the way there. It replaces one at the same place. */
    void show(Path path, Mount mount) {
        mounts.put(follow(path, (link, target) -> mounts.putIfAbsent(link, new Mount.Link(target))), mount);
    }

    /** Shows what a link leads to in the link's own place, and nowhere else. */
    void showInPlaceOf(Path link) {
        mounts.put(real(requireNonNull(link.getParent())).resolve(link.getFileName()), new Mount.Replaced(real(link)));
    }

    /** Makes a path readable if it exists. This opens nothing that has been hidden by this very name. */
    void showIfPresent(Path path) {
        if (Files.exists(path)) {
            show(path, mounts.getOrDefault(real(path), new Mount.ReadOnly()));
        }
    }

    /** Hides what a path leads to, if it exists. */
    void hide(Path path) {
        Path real = real(path);
        if (Files.exists(real) && real.getNameCount() > 0) {
            mounts.put(real, Files.isDirectory(real) ? new Mount.Empty() : new Mount.Masked());
        }
    }

    /** The mount that decides on a path. */
    Mount at(Path path) {
        return innermost(real(path));
    }

    /** Whether a folder is itself one of the empty ones. */
    boolean isEmptied(Path folder) {
        return mounts.get(real(folder)) instanceof Mount.Empty;
    }

    /** Those that make a difference, each after those above it. */
    Map<Path, Mount> mounts() {
        Map<Path, Mount> needed = new LinkedHashMap<>();
        mounts.keySet().stream()
                .sorted(Comparator.comparingInt(Path::getNameCount).thenComparing(Path::toString))
                .forEach(path -> {
                    Mount mount = requireNonNull(mounts.get(path));
                    Mount above = innermost(path.getParent());
                    // A variable may name /dev/null to switch a file off, and nothing can be mounted inside a file.
                    if (isSystems(path) || above instanceof Mount.Masked) {
                        return;
                    }
                    if (mount instanceof Mount.Link
                            ? above.hides()
                            : mount instanceof Mount.ReadOnly
                                    ? !(above instanceof Mount.ReadOnly)
                                    : !(mount instanceof Mount.Masked) || !above.hides()) {
                        needed.put(path, mount);
                    }
                });
        return needed;
    }

    /** Whether a path is among the devices and the kernel's files, of which the program has its own. */
    static boolean isSystems(Path path) {
        return Stream.of("/dev", "/proc", "/sys").anyMatch(path::startsWith) && !path.startsWith("/dev/shm");
    }

    /** Where a path leads, whether or not that exists. */
    static Path real(Path path) {
        return follow(path, (link, target) -> {});
    }

    private Mount innermost(@Nullable Path real) {
        for (Path path = real; path != null; path = path.getParent()) {
            Mount mount = mounts.get(path);
            if (mount != null && !(mount instanceof Mount.Link)) {
                return mount;
            }
        }
        return new Mount.ReadOnly();
    }

    private static Path follow(Path path, BiConsumer<Path, Path> links) {
        Deque<Path> rest = new ArrayDeque<>();
        path.forEach(rest::add);
        Path reached = Path.of("/");
        for (int followed = 0; !rest.isEmpty(); ) {
            Path next = reached.resolve(rest.pop()).normalize();
            if (followed < MAX_LINKS && Files.isSymbolicLink(next)) {
                followed++;
                Path target = targetOf(next);
                links.accept(next, target);
                for (int i = target.getNameCount() - 1; i >= 0; i--) {
                    rest.push(target.getName(i));
                }
                reached = target.isAbsolute() ? Path.of("/") : reached;
            } else {
                reached = next;
            }
        }
        return reached;
    }

    private static Path targetOf(Path link) {
        try {
            return Files.readSymbolicLink(link);
        } catch (IOException e) {
            throw FileAction.READ.failure(link, e);
        }
    }
}
