package pct.workspace.mirror;

import java.io.IOException;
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

    private static final Pattern PYTHON_SHEBANG = Pattern.compile("#!(/[^\\n'\"$`\\\\]*/python[\\d.]*)\\n");

    /** Linux before 5.1 cuts a script's first line here. */
    private static final int SHEBANG_BYTES = 127;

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
        if (content.indexOf('\0') >= 0) {
            return content;
        }
        String moved = replace(content, raw, Git.raw(to.toString()));
        return content.startsWith("#!" + raw + "/") ? withWorkingShebang(moved) : moved;
    }

    /** A first line cannot name an interpreter whose path is long or has a space. pip writes these lines for one. */
    private static String withWorkingShebang(String script) {
        Matcher line = PYTHON_SHEBANG.matcher(script);
        return line.lookingAt() && (line.end() > SHEBANG_BYTES || line.group(1).contains(" "))
                ? "#!/bin/sh\n'''exec' \"" + line.group(1) + "\" \"$0\" \"$@\"\n' '''\n" + script.substring(line.end())
                : script;
    }

    /** A path as short as {@code /app} also occurs by chance, so it is looked for only where installers put it. */
    boolean occursIn(RepoPath file, String content) {
        return content.contains(raw)
                && content.indexOf('\0') < 0
                && (from.getNameCount() > 1 || INSTALLED.matcher(file.raw()).find());
    }

    /** An absolute link may also reach the folder through another link, as {@code /tmp} does on macOS. */
    Path link(Path target) {
        Path path = target.normalize();
        if (!path.startsWith(from)) {
            try {
                path = target.toRealPath();
            } catch (IOException dangling) {
                return target;
            }
        }
        return path.startsWith(from) ? to.resolve(from.relativize(path)) : target;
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
