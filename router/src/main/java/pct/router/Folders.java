package pct.router;

import java.util.Map;

/** The repositories that a task file can reach by a path, a glob or a remote. */
public interface Folders {
    /** A relative path starts at the task file's folder. */
    Lookup at(String path);

    /** Sorted by the matching name or path. In a glob, {@code *} is any text and {@code ?} any character. */
    Map<String, Lookup> matching(String glob);

    /** The clone whose remote is {@code org/name}, {@code host/org/name} or a git URL. For a URL, else the place for one. */
    Lookup cloneOf(String address);
}
