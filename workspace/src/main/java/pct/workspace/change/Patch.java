package pct.workspace.change;

import static java.util.function.Predicate.not;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import pct.workspace.git.Git;

/** A change as {@code git diff} shows it. */
public record Patch(ObjectStore store, Change change) {
    public String text() {
        return Git.text(diff("--patch", "--find-renames", "--src-prefix=a/", "--dst-prefix=b/"));
    }

    public DiffStat stat() {
        List<String[]> rows = Git.entries(diff("--numstat", "--no-renames", "-z")).stream()
                .map(row -> row.split("\t", 3))
                .toList();
        return new DiffStat(change.files().size(), sum(rows, 0), sum(rows, 1));
    }

    private String diff(String... options) {
        if (change.isEmpty()) {
            return "";
        }
        // The user's version of a large file is not stored, and the change to it is then shown as a new file.
        Set<String> present = store.present(change.files().stream()
                .flatMap(file -> file.before().stream())
                .map(FileVersion::id)
                .toList());
        Change shown = Change.of(change.files().stream()
                .map(file -> new FileChange(
                        file.path(),
                        file.before().filter(version -> version.isSubmodule() || present.contains(version.id())),
                        file.after())));
        List<String> arguments =
                new ArrayList<>(List.of("diff-tree", "-r", "--no-ext-diff", "--no-textconv", "--no-color"));
        arguments.addAll(List.of(options));
        arguments.add(store.tree(Optional.empty(), shown.reversed()));
        arguments.add(store.tree(Optional.empty(), shown));
        return store.git().setting(List.of("core.quotePath=false")).run(store.root(), arguments.toArray(String[]::new));
    }

    private static long sum(List<String[]> rows, int column) {
        return rows.stream()
                .map(row -> row[column])
                .filter(not("-"::equals))
                .mapToLong(Long::parseLong)
                .sum();
    }
}
