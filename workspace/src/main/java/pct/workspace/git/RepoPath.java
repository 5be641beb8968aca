package pct.workspace.git;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.net.URI;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HexFormat;
import java.util.List;

/**
 * A path inside a repository, relative to its root. It holds git's own bytes, because a name need not be UTF-8.
 *
 * @param raw one character for each byte
 */
public record RepoPath(String raw) implements Comparable<RepoPath> {
    /** No name holds this character, so it can mark one that is stored as bytes. */
    private static final String NOT_TEXT = "\0";

    /** From text, or from what {@link #stored} gave. */
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public static RepoPath of(String text) {
        return new RepoPath(
                text.startsWith(NOT_TEXT) ? text.substring(1) : new String(text.getBytes(UTF_8), ISO_8859_1));
    }

    /** The paths in the output of a git command with {@code -z}. */
    public static List<RepoPath> parse(String output) {
        return Git.entries(output).stream().map(RepoPath::new).toList();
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
        return raw.chars().allMatch(each -> each < 0x80) || of(toString()).equals(this);
    }
}
