package pct.workspace.change;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import pct.workspace.git.RepoPath;

/** The difference between two states of a project's files, in the order of the paths. */
public record Change(List<FileChange> files) {
    public static final Change NONE = new Change(List.of());

    /** Leaves out the files that are the same before and after. */
    public static Change of(Stream<FileChange> files) {
        return new Change(files.filter(file -> !file.before().equals(file.after()))
                .sorted(Comparator.comparing(FileChange::path))
                .toList());
    }

    public boolean isEmpty() {
        return files.isEmpty();
    }

    public Set<RepoPath> paths() {
        return files.stream().map(FileChange::path).collect(toCollection(TreeSet::new));
    }

    public Change only(Predicate<RepoPath> wanted) {
        return new Change(
                files.stream().filter(file -> wanted.test(file.path())).toList());
    }

    public Change reversed() {
        return new Change(files.stream().map(FileChange::reversed).toList());
    }

    /** This change and then another, as one. */
    public Change then(Change later) {
        Map<RepoPath, FileChange> all = new HashMap<>();
        Stream.concat(files.stream(), later.files.stream())
                .forEach(file -> all.merge(
                        file.path(),
                        file,
                        (first, second) -> new FileChange(first.path(), first.before(), second.after())));
        return of(all.values().stream());
    }

    /** The ids of the contents on both sides. */
    public Set<String> contents() {
        return files.stream()
                .flatMap(file -> Stream.concat(file.before().stream(), file.after().stream()))
                .filter(not(FileVersion::isSubmodule))
                .map(FileVersion::id)
                .collect(toSet());
    }
}
