package pct.agents.claude;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Decides whether a line of shell only moves and copies files within a workspace.
 *
 * @param workspace a real path
 * @param shellFolder the real path of the folder that the line runs in
 */
record MovePolicy(Path workspace, Path shellFolder) {
    /** What Claude Code's own tools may not write, because other programs run what it says. */
    private static final Pattern PROTECTED = Pattern.compile("""
            (?ix) (?:^|/) (?:
              \\.(?: git | gitconfig | gitmodules | config/git | husky | pre-commit-config\\.yaml
                  | claude | claude\\.json | mcp\\.json | vscode | idea | devcontainer(?:\\.json)?
                  | bashrc | bash_(?:profile|login|logout|aliases) | zshrc | zshenv | zprofile | zlogin | zlogout
                  | profile | envrc | ripgreprc | cargo | mvn | bazelrc | bazelversion | bazeliskrc
                  | npmrc | yarn | yarnrc(?:\\.yml)? | pnp\\.cjs | pnp\\.loader\\.mjs | pnpmfile\\.cjs )
              | \\.?bunfig\\.toml | \\.?lefthook\\.ya?ml | (?:gradle|maven)-wrapper\\.properties | pyrightconfig\\.json
            ) (?:/|$)""");

    /** With such a source, cp may copy what is in the folder, and not the folder. */
    private static final Pattern CONTENTS = Pattern.compile("(?:^|/)\\.{0,2}$");

    boolean allows(String line) {
        List<FileCommand> commands = FileCommand.parse(line);
        for (int i = 0; i < commands.size(); i++) {
            if (!allows(commands.get(i), i == commands.size() - 1)) {
                return false;
            }
        }
        return !commands.isEmpty();
    }

    private boolean allows(FileCommand command, boolean isLast) {
        List<String> paths = command.paths();
        List<String> sources = paths.subList(0, paths.size() - 1);
        Optional<Path> target = locate(paths.get(paths.size() - 1)).filter(path -> !Files.isSymbolicLink(path));
        return target.isPresent()
                && sources.stream().allMatch(source -> switch (command.kind()) {
                    case MKDIR -> locate(source).isPresent();
                    case COPY -> mayCopy(source, target.get());
                    case MOVE, GIT_MOVE -> mayMove(source, target.get(), isLast);
                });
    }

    /** All commands are judged before the first one runs, so only the last may put a link in a new place. */
    private boolean mayMove(String source, Path target, boolean isLast) {
        return source(source, target)
                .filter(from -> !holds(from, isLast ? entry -> entry.endsWith(".git") : this::isLinkOrProtected))
                .isPresent();
    }

    /** cp writes through a link that is in its way, and on macOS it also reads through one. */
    private boolean mayCopy(String source, Path target) {
        return source(source, target)
                .filter(from -> !holds(from, this::isLinkOrProtected)
                        && !holds(
                                CONTENTS.matcher(source).find() ? target : target.resolve(from.getFileName()),
                                Files::isSymbolicLink))
                .isPresent();
    }

    private Optional<Path> source(String word, Path target) {
        return locate(word).filter(from -> !from.equals(workspace) && !isProtected(target.resolve(from.getFileName())));
    }

    /** Where a path leads, unless that is outside the workspace, protected, or behind a link. */
    private Optional<Path> locate(String word) {
        Path at = word.startsWith("/") ? Path.of("/") : shellFolder;
        for (String name : word.split("/", -1)) {
            if (Files.isSymbolicLink(at)) {
                return Optional.empty();
            }
            at = at.resolve(name).normalize();
            if (at.startsWith(workspace) ? isProtected(at) : !workspace.startsWith(at)) {
                return Optional.empty();
            }
        }
        return Optional.of(at).filter(path -> path.startsWith(workspace));
    }

    private boolean isLinkOrProtected(Path path) {
        return Files.isSymbolicLink(path) || isProtected(path);
    }

    private boolean isProtected(Path path) {
        return PROTECTED.matcher(workspace.relativize(path).toString()).find();
    }

    /** Whether a file, or a folder or anything in it, matches. What cannot be read counts as a match. */
    private static boolean holds(Path tree, Predicate<Path> matches) {
        if (!Files.exists(tree, LinkOption.NOFOLLOW_LINKS)) {
            return false;
        }
        try (Stream<Path> entries = Files.walk(tree)) {
            return entries.anyMatch(matches);
        } catch (IOException | UncheckedIOException e) {
            return true;
        }
    }
}
