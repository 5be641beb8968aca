package pct.workspace.copy;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pct.rules.error.FileAction;
import pct.system.state.PrivateFiles;
import pct.workspace.git.Git;
import pct.workspace.git.GitFolders;
import pct.workspace.git.LocalFiles;

/**
 * Makes a {@code .git} that is like one of the user's, without its hooks, stashes, worktrees or credentials, and with no way
 * to push. It reads the user's objects through git's alternates, so it costs no copy and shares no file.
 *
 * @param source the user's work tree
 * @param lender more objects that it may read
 */
record GitFolderWriter(Git git, Path source, Path lender) {
    private static final Pattern NOT_COPIED = Pattern.compile(
            "core\\.(worktree|bare|hookspath|fsmonitor|repositoryformatversion|sharedrepository)|extensions\\.(?!partialclone$).*"
                    + "|(include|includeif|http|credential|maintenance|hook)\\..*|lfs\\.storage|remote\\..*\\.(pushurl|mirror)");
    private static final Pattern CARRIED =
            Pattern.compile("user\\.(name|email)|core\\.sparsecheckout(cone)?|index\\.sparse");
    private static final Pattern LOGIN = Pattern.compile("(?<=^https?://)[^/]*@");

    /** An agent's commits are drafts. pct makes the real ones, with the hooks and the signature. */
    private static final Map<String, String> OWN = Map.of(
            "core.hookspath", "/dev/null",
            "commit.gpgsign", "false",
            "tag.gpgsign", "false",
            "gc.auto", "0",
            "maintenance.auto", "false",
            // The copied index knows other inodes, and git would otherwise read every file again.
            "core.checkstat", "minimal",
            "core.trustctime", "false");

    /** {@code branch} is absent for a detached HEAD, and {@code head} on a branch with no commit. */
    void write(Path dotGit, Optional<String> head, Optional<String> branch, Map<String, String> refs) {
        GitFolders folders = GitFolders.of(source);
        writeSkeleton(dotGit, config());
        PrivateFiles.write(
                dotGit.resolve("HEAD"),
                branch.map(name -> "ref: refs/heads/" + name).orElseGet(head::orElseThrow) + "\n");
        SortedMap<String, String> all = new TreeMap<>(refs);
        branch.ifPresent(name -> all.compute("refs/heads/" + name, (ref, old) -> head.orElse(null)));
        PrivateFiles.write(
                dotGit.resolve("packed-refs"),
                all.entrySet().stream()
                        .map(ref -> ref.getValue() + " " + ref.getKey() + "\n")
                        .collect(joining()));
        PrivateFiles.folder(dotGit.resolve("refs/heads"));
        PrivateFiles.folder(dotGit.resolve("info"));
        PrivateFiles.folder(dotGit.resolve("hooks"));
        Stream.of("info/exclude", "info/attributes", "git-crypt")
                .forEach(name -> PrivateFiles.copy(folders.common().resolve(name), dotGit.resolve(name)));
        Stream.concat(Stream.of(folders.own().resolve("info/sparse-checkout")), indexFiles(folders.own()))
                .forEach(file ->
                        PrivateFiles.copy(file, dotGit.resolve(folders.own().relativize(file))));
    }

    /** Adds the merge or rebase that is under way in the user's repository. */
    void copyOperation(Path dotGit) {
        Path own = GitFolders.of(source).own();
        GitFolders.OPERATION_FILES.forEach(name -> PrivateFiles.copy(own.resolve(name), dotGit.resolve(name)));
    }

    /**
     * Git on the refs, index and objects of a {@code .git} that an agent has had, with none of its settings.
     * Absent if it is no repository any more.
     */
    Optional<Git> view(Path dotGit, Path view) {
        if (!LocalFiles.isFolder(dotGit) || !Files.isRegularFile(dotGit.resolve("HEAD"), LinkOption.NOFOLLOW_LINKS)) {
            return Optional.empty();
        }
        writeSkeleton(view, "");
        Git.lend(dotGit.resolve("objects"), view.resolve("objects"));
        PrivateFiles.copy(dotGit.resolve("HEAD"), view.resolve("HEAD"));
        for (Path file : Stream.concat(Stream.of("refs", "packed-refs").map(dotGit::resolve), indexFiles(dotGit))
                .toList()) {
            try {
                Files.createSymbolicLink(view.resolve(file.getFileName()), file);
            } catch (IOException e) {
                throw FileAction.CREATE.failure(view, e);
            }
        }
        return Optional.of(git.with(Map.of("GIT_DIR", view.toString(), "GIT_NO_REPLACE_OBJECTS", "1")))
                .filter(viewing -> viewing.succeeds(view, "", "for-each-ref", "--count=1"));
    }

    private void writeSkeleton(Path dotGit, String settings) {
        GitFolders folders = GitFolders.of(source);
        LocalFiles.remove(dotGit);
        Git.lend(folders.objects(), dotGit.resolve("objects"));
        Git.lend(lender, dotGit.resolve("objects"));
        PrivateFiles.copy(folders.common().resolve("shallow"), dotGit.resolve("shallow"));
        boolean sha256 = PrivateFiles.read(folders.common().resolve("config"))
                .filter(text -> text.matches("(?is).*objectformat\\s*=\\s*sha256.*"))
                .isPresent();
        PrivateFiles.write(
                dotGit.resolve("config"),
                line("core.repositoryformatversion", sha256 ? "1" : "0")
                        + (sha256 ? line("extensions.objectformat", "sha256") : "")
                        + settings);
    }

    private String config() {
        StringBuilder text = new StringBuilder();
        for (String entry : Git.entries(Git.text(git.run(source, "config", "--local", "--includes", "--list", "-z")))) {
            String[] parts = entry.split("\n", 2);
            if (!NOT_COPIED.matcher(parts[0]).matches()) {
                text.append(line(
                        parts[0],
                        parts.length == 1 ? "true" : LOGIN.matcher(parts[1]).replaceFirst("")));
            }
            if (parts[0].matches("remote\\..+\\.url")) {
                text.append(line(parts[0].replaceFirst("url$", "pushurl"), "/leave-the-push-to-pct"));
            }
        }
        // The user's global settings may choose these by the repository's path.
        git.config(source)
                .forEach((key, value) -> text.append(CARRIED.matcher(key).matches() ? line(key, value) : ""));
        new TreeMap<>(OWN).forEach((key, value) -> text.append(line(key, value)));
        return text.toString();
    }

    private static Stream<Path> indexFiles(Path own) {
        return PrivateFiles.list(own).stream()
                .filter(file -> String.valueOf(file.getFileName()).matches("index|sharedindex\\..*"));
    }

    private static String line(String key, String value) {
        int first = key.indexOf('.');
        int last = key.lastIndexOf('.');
        return "[" + key.substring(0, first) + (first == last ? "" : " " + quoted(key.substring(first + 1, last)))
                + "]\n\t" + key.substring(last + 1) + " = " + quoted(value) + "\n";
    }

    private static String quoted(String text) {
        return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n") + '"';
    }
}
