package pct.workspace.git;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.net.URI;
import java.net.URLDecoder;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A path inside a repository, relative to its root. It holds git's own bytes, because a name need not be UTF-8.
 *
 * @param raw one character for each byte
 */
public record RepoPath(String raw) implements Comparable<RepoPath> {
    /** No name holds this character, so it can mark one that is stored as bytes. */
    private static final String NOT_TEXT = "\0";

    public static final RepoPath ROOT = new RepoPath("");

    /** From text, or from what {@link #stored} gave. */
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public static RepoPath of(String text) {
        return new RepoPath(
                text.startsWith(NOT_TEXT) ? text.substring(1) : new String(text.getBytes(UTF_8), ISO_8859_1));
    }

    /** The path of a file under a root. */
    public static RepoPath relative(Path root, Path file) {
        String text = root.relativize(file).toString();
        if (text.indexOf('\uFFFD') < 0) {
            return of(text);
        }
        String escaped =
                file.toUri().getRawPath().substring(root.toUri().getRawPath().length());
        return new RepoPath(
                URLDecoder.decode(escaped.replace("+", "%2B"), ISO_8859_1).replaceAll("^/|/$", ""));
    }

    /** A path as git lists it, which for a folder ends in a slash. */
    public static RepoPath listed(String raw) {
        return new RepoPath(raw.endsWith("/") ? raw.substring(0, raw.length() - 1) : raw);
    }

    /** The paths in the output of a git command with {@code -z}. */
    public static List<RepoPath> parse(String output) {
        return Git.entries(output).stream().map(RepoPath::listed).toList();
    }

    /** The input for a git command with {@code -z --stdin}. */
    public static String format(Collection<RepoPath> paths) {
        return paths.stream().map(path -> path.raw + "\0").collect(joining());
    }

    /** The file that it names. Only by way of a URI can Java name one whose name is not UTF-8. */
    public Path in(Path root) {
        if (isText()) {
            return root.resolve(toString());
        }
        StringBuilder uri = new StringBuilder(root.toUri().toString().replaceFirst("/?$", "/"));
        raw.chars()
                .forEach(each ->
                        uri.append(each == '/' ? "/" : "%" + HexFormat.of().toHexDigits((byte) each)));
        return Path.of(URI.create(uri.toString()));
    }

    public RepoPath resolve(RepoPath inner) {
        return equals(ROOT) ? inner : new RepoPath(raw + "/" + inner.raw);
    }

    /** The rest of this path below a folder that holds it. */
    public RepoPath below(RepoPath folder) {
        return folder.equals(ROOT) ? this : new RepoPath(raw.substring(folder.raw.length() + 1));
    }

    public RepoPath parent() {
        return new RepoPath(raw.substring(0, Math.max(0, raw.lastIndexOf('/'))));
    }

    public String name() {
        return Git.text(raw.substring(raw.lastIndexOf('/') + 1));
    }

    /** This path and the folders above it, innermost first, without the root. */
    public Stream<RepoPath> upwards() {
        return Stream.iterate(this, path -> !path.equals(ROOT), RepoPath::parent);
    }

    /** Whether it is one of these paths, or inside one. */
    public boolean isWithin(Set<RepoPath> paths) {
        return paths.contains(ROOT) || (!paths.isEmpty() && upwards().anyMatch(paths::contains));
    }

    public boolean isInside(RepoPath folder) {
        return folder.equals(ROOT) || raw.startsWith(folder.raw + "/");
    }

    @JsonValue
    String stored() {
        return isText() ? toString() : NOT_TEXT + raw;
    }

    @Override
    public int compareTo(RepoPath other) {
        return raw.compareTo(other.raw);
    }

    /** As people read it. */
    @Override
    public String toString() {
        return Git.text(raw);
    }

    private boolean isText() {
        return toString().indexOf('\uFFFD') < 0;
    }
}
