package pct.workspace.project;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Where a repository is hosted, without what differs between its URLs.
 *
 * @param host empty if none is given
 */
public record RepositoryAddress(String host, String path) {
    private static final Pattern URL = Pattern.compile(
            "(?i)[a-z+]+://(?:[^/]*@)?(?<host>[^/:]*)(?::\\d+)?(?<path>/.*)|(?:[^/@]*@)?(?<scpHost>[^/:]+):(?<scpPath>.*)");

    /** From a git URL, a path, {@code org/name} or {@code host/org/name}. It is in lower case. */
    static RepositoryAddress of(String text) {
        return asWritten(text.toLowerCase(Locale.ROOT));
    }

    /** The same, in its own case. */
    public static RepositoryAddress asWritten(String text) {
        String plain = text.replaceFirst("(?:\\.git)?/?$", "");
        Matcher url = URL.matcher(plain);
        if (!url.matches()) {
            return new RepositoryAddress("", plain);
        }
        return url.group("host") != null
                ? new RepositoryAddress(
                        url.group("host"),
                        url.group("path").substring(url.group("host").isEmpty() ? 0 : 1))
                : new RepositoryAddress(
                        url.group("scpHost"), url.group("scpPath").replaceFirst("^/", ""));
    }

    /** A URL without its user and password. */
    public static String withoutLogin(String url) {
        return url.replaceFirst("(?<=://)[^/]*@", "");
    }

    String name() {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    /** Whether this, as a user wrote it, means the remote. A remote on disk has no host, and only its end is compared. */
    boolean fits(RepositoryAddress remote) {
        if (!host.isEmpty()) {
            return equals(remote);
        }
        return remote.host.isEmpty()
                ? remote.path.equals(path) || remote.path.endsWith("/" + path)
                : remote.path.equals(path) || path.equals(remote.host + "/" + remote.path);
    }
}
