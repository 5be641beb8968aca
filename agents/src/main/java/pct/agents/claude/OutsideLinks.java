package pct.agents.claude;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.partitioningBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import pct.rules.config.Environment;
import pct.workspace.git.Git;
import pct.workspace.git.LocalFiles;

/** A repository's links that lead out of it. Through one named CLAUDE.md, Claude Code would send any file of the user's to the model. */
final class OutsideLinks {
    private OutsideLinks() {}

    /** As patterns for {@code claudeMdExcludes}. A link that git does not track is the user's own, and is not among them. */
    static List<String> in(Path folder, Environment environment) {
        Path root = LocalFiles.realPath(folder);
        String tracked = new Git(environment)
                .answer(root, "ls-files", "--recurse-submodules", "-z")
                .orElse("");
        List<Path> links = Git.entries(tracked).stream()
                .map(root::resolve)
                .filter(Files::isSymbolicLink)
                .toList();
        Map<Boolean, List<Path>> byInside = links.stream()
                .collect(partitioningBy(
                        link -> Files.exists(link) && LocalFiles.realPath(link).startsWith(root)));
        return requireNonNull(byInside.get(false)).stream()
                .flatMap(link -> Stream.concat(Stream.of(link), otherNames(link, requireNonNull(byInside.get(true)))))
                // Its patterns have no escapes.
                .map(link -> link.toString().replaceAll("[\\\\*?\\[\\]{}()!+@|]", "?"))
                .flatMap(link -> Stream.of(link, link + "/**"))
                .toList();
    }

    /** Where {@code .claude} is a link to {@code cfg}, Claude Code opens {@code cfg/CLAUDE.md} under another name. */
    private static Stream<Path> otherNames(Path file, List<Path> insideLinks) {
        return insideLinks.stream()
                .filter(link -> file.startsWith(LocalFiles.realPath(link)))
                .map(link -> link.resolve(LocalFiles.realPath(link).relativize(file)));
    }
}
