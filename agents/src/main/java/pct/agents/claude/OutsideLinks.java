package pct.agents.claude;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import pct.rules.config.Environment;
import pct.workspace.git.Git;
import pct.workspace.git.LocalFiles;

/** A repository's links that lead out of it. Through one named CLAUDE.md, Claude Code would send any file of the user's to the model. */
final class OutsideLinks {
    private static final String LINK_MODE = "120000 ";

    private OutsideLinks() {}

    /** As patterns for {@code claudeMdExcludes}. A link that git does not track is the user's own, and is not among them. */
    static List<String> in(Path folder, Environment environment) {
        Path root = LocalFiles.realPath(folder);
        return Git.entries(Git.text(new Git(environment).run(root, "ls-files", "--stage", "-z"))).stream()
                .filter(entry -> entry.startsWith(LINK_MODE))
                .map(entry -> root.resolve(entry.substring(entry.indexOf('\t') + 1)))
                .filter(link -> !LocalFiles.realPath(link).startsWith(root))
                // Its patterns have no escapes.
                .map(link -> link.toString().replaceAll("[\\\\*?\\[\\]{}()!+@|]", "?"))
                .flatMap(link -> Stream.of(link, link + "/**"))
                .toList();
    }
}
