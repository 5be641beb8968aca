package pct.workspace.git;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import pct.system.state.Ids;

/** The output of {@code git status}. */
public final class GitStatus {
    private static final String HEAD = "# branch.oid ";
    private static final String BRANCH = "# branch.head ";

    private final List<String> entries;

    private GitStatus(List<String> entries) {
        this.entries = entries;
    }

    public static GitStatus of(Git git, Path root) {
        return new GitStatus(Git.entries(git.run(
                root,
                "status",
                "--porcelain=v2",
                "-z",
                "--branch",
                "--no-ahead-behind",
                "--untracked-files=all",
                "--ignored=matching",
                "--no-renames",
                "--ignore-submodules=none")));
    }

    /** The commit checked out; absent before the first. */
    public Optional<String> head() {
        return after(HEAD).findFirst().filter(id -> !id.equals("(initial)"));
    }

    public Optional<String> branch() {
        return after(BRANCH)
                .findFirst()
                .filter(name -> !name.equals("(detached)"))
                .map(Git::text);
    }

    /** The paths that differ from the commit, staged, unstaged or untracked, and that exist. */
    public List<RepoPath> present() {
        return changes()
                .filter(entry -> !isDeletion(entry))
                .map(GitStatus::path)
                .toList();
    }

    public List<RepoPath> deleted() {
        return changes().filter(GitStatus::isDeletion).map(GitStatus::path).toList();
    }

    Set<RepoPath> untracked() {
        return after("? ").map(RepoPath::listed).collect(toSet());
    }

    /** The ignored files, and the folders that are ignored whole. */
    public List<RepoPath> ignored() {
        return after("! ").map(RepoPath::listed).toList();
    }

    /** The blobs that the index holds for changed files. They may be in no commit. */
    public List<String> stagedBlobs() {
        return changes()
                .filter(entry -> !entry.startsWith("?") && entry.charAt(2) != '.' && entry.charAt(5) == 'N')
                .flatMap(entry -> Stream.of(entry.split(" ", fields(entry)))
                        .limit(fields(entry) - 1L)
                        .skip(7))
                .filter(id -> !id.matches("0+"))
                .toList();
    }

    /** Changes when the commit, the branch, the index or the list of changed files does. */
    String digest() {
        return Ids.of(head() + " " + branch() + changes().collect(joining("\0")));
    }

    private Stream<String> changes() {
        return entries.stream().filter(entry -> !entry.startsWith("#") && !entry.startsWith("!"));
    }

    private Stream<String> after(String prefix) {
        return entries.stream()
                .filter(entry -> entry.startsWith(prefix))
                .map(entry -> entry.substring(prefix.length()));
    }

    private static boolean isDeletion(String entry) {
        return entry.startsWith("1") && entry.substring(2, 4).contains("D");
    }

    private static RepoPath path(String entry) {
        return RepoPath.listed(entry.split(" ", fields(entry))[fields(entry) - 1]);
    }

    private static int fields(String entry) {
        return entry.startsWith("1") ? 9 : entry.startsWith("u") ? 11 : 2;
    }
}
