package pct.workspace.mirror;

import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pct.workspace.git.Git;
import pct.workspace.git.RepoPath;

/** Replaces one folder's path by another's in text, so that what pointed into the checkout points into the workspace. */
public final class PathRewriter {
    /** What installers write a project's path into. */
    private static final Pattern INSTALLED = Pattern.compile(
            "(^|/)(\\.?bin/[^/]+|[^/]+\\.(pth|egg-link)|_+editable[^/]*|direct_url\\.json|pyvenv\\.cfg|\\.modules\\.yaml|CMakeCache\\.txt)$");

    private final Path from;
    private final Path to;
    private final String raw;

    public PathRewriter(Path from, Path to) {
        this.from = from;
        this.to = to;
        this.raw = Git.raw(from.toString());
    }

    public String text(String text) {
        return replace(text, from.toString(), to.toString());
    }

    /** The same for a file's content, with one character for each byte. A binary file stays as it is. */
    public String content(String content) {
        return content.indexOf('\0') >= 0 ? content : replace(content, raw, Git.raw(to.toString()));
    }

    /** A path as short as {@code /app} also occurs by chance, so it is looked for only where installers put it. */
    boolean occursIn(RepoPath file, String content) {
        return content.contains(raw)
                && (from.getNameCount() > 1 || INSTALLED.matcher(file.raw()).find());
    }

    Path link(Path target) {
        return target.normalize().startsWith(from) ? to.resolve(from.relativize(target.normalize())) : target;
    }

    /** Only a whole path counts, also right after a one-letter option such as {@code -I}. */
    private static String replace(String text, String old, String replacement) {
        return !text.contains(old)
                ? text
                : Pattern.compile("(?:(?<![\\w.-])|(?<=-[A-Za-z]))" + Pattern.quote(old)
                                + "(?![\\w-]|\\.\\w|[^\\x00-\\x7F])")
                        .matcher(text)
                        .replaceAll(Matcher.quoteReplacement(replacement));
    }
}
