package pct.workspace.change;

import static java.util.stream.Collectors.toSet;

import java.util.Collection;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import pct.workspace.git.RepoPath;

/** The version of each of a project's files. */
public record FileTree(NavigableMap<RepoPath, FileVersion> files) {
    public static FileTree empty() {
        return new FileTree(new TreeMap<>());
    }

    public Optional<FileVersion> get(RepoPath path) {
        return Optional.ofNullable(files.get(path));
    }

    public boolean has(RepoPath path) {
        return files.containsKey(path);
    }

    /** With each of a change's files as the change leaves it. */
    public FileTree with(Change change) {
        NavigableMap<RepoPath, FileVersion> changed = new TreeMap<>(files);
        change.files()
                .forEach(file ->
                        changed.compute(file.path(), (path, old) -> file.after().orElse(null)));
        return new FileTree(changed);
    }

    /** What makes another tree of this one, at these paths. */
    public Change changeTo(FileTree other, Collection<RepoPath> paths) {
        return Change.of(paths.stream().distinct().map(path -> new FileChange(path, get(path), other.get(path))));
    }

    public Change changeTo(FileTree other) {
        return changeTo(
                other,
                Stream.concat(files.keySet().stream(), other.files.keySet().stream())
                        .toList());
    }

    public Set<RepoPath> submodules() {
        return files.entrySet().stream()
                .filter(file -> file.getValue().isSubmodule())
                .map(Map.Entry::getKey)
                .collect(toSet());
    }

    /** Whether a file at this path would need another file's name for a folder, or the other way round. */
    boolean clashes(RepoPath path) {
        RepoPath next = files.higherKey(new RepoPath(path.raw() + "/"));
        return path.parent().upwards().anyMatch(this::has) || (next != null && next.isInside(path));
    }
}
