package pct.workspace.git;

import static java.util.stream.Collectors.groupingBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The files whose edits git does not look for: people mark files so to keep local edits, and a sparse checkout those that it omits. */
public final class HiddenFiles {
    private HiddenFiles() {}

    /** By the option of {@code git update-index} that sets their mark. */
    public static Map<String, List<RepoPath>> byOption(Git git, Path root) {
        return Git.entries(git.run(root, "ls-files", "-v", "-z")).stream()
                .filter(entry -> entry.startsWith("S") || Character.isLowerCase(entry.charAt(0)))
                .collect(groupingBy(
                        entry -> Character.toUpperCase(entry.charAt(0)) == 'S'
                                ? "--skip-worktree"
                                : "--assume-unchanged",
                        Collectors.mapping(entry -> new RepoPath(entry.substring(2)), Collectors.toList())));
    }

    public static List<RepoPath> all(Git git, Path root) {
        return byOption(git, root).values().stream().flatMap(List::stream).toList();
    }
}
