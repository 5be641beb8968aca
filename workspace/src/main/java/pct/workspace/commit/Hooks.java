package pct.workspace.commit;

import static java.util.stream.Collectors.toSet;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import pct.system.process.ShellWords;
import pct.system.state.PrivateFiles;
import pct.workspace.git.Git;
import pct.workspace.git.LocalFiles;
import pct.workspace.git.RepoPath;

/**
 * The hooks of the user's repository, as the checkout has them.
 *
 * @param folder from which git takes them
 */
public record Hooks(Path root, Path folder) {
    private static final List<String> BEFORE_COMMIT = List.of("pre-commit", "prepare-commit-msg", "commit-msg");

    public static Hooks of(Git git, Path root) {
        return new Hooks(root, git.hooksFolder(root));
    }

    public Optional<Path> find(String name) {
        return Optional.of(folder.resolve(name)).filter(file -> Files.isRegularFile(file) && Files.isExecutable(file));
    }

    /** Whether there is one that pct would run. */
    public boolean hasAny() {
        return hasAnyBeforeCommit()
                || find("post-commit").or(() -> find("pre-push")).isPresent();
    }

    public boolean hasAnyBeforeCommit() {
        return BEFORE_COMMIT.stream().anyMatch(name -> find(name).isPresent());
    }

    /**
     * Fills a folder with hooks that call those which run before a commit, and no others. They are scripts and not
     * links, because husky finds a project's hook from the path by which its own was called.
     */
    public Path forwardFrom(Path forwarders) {
        for (String name : BEFORE_COMMIT) {
            find(name).ifPresent(hook -> {
                Path file = PrivateFiles.folder(forwarders).resolve(name);
                PrivateFiles.write(file, "#!/bin/sh\nexec " + ShellWords.quote(hook.toString()) + " \"$@\"\n");
                file.toFile().setExecutable(true);
            });
        }
        return forwarders;
    }

    /** Those of the project's files that are hooks. husky keeps its own in {@code _}, beside the project's. */
    public List<RepoPath> among(Collection<RepoPath> paths) {
        Path scripts = folder.endsWith("_") ? folder.resolve("..").normalize() : folder;
        Set<Path> linked =
                LocalFiles.list(folder).stream().map(LocalFiles::realPath).collect(toSet());
        return paths.stream()
                .filter(path -> path.in(root).startsWith(scripts) || linked.contains(path.in(root)))
                .toList();
    }
}
