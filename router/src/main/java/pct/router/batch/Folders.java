package pct.router.batch;

import java.util.Map;
import pct.router.Lookup;

/** The repositories that a task file can reach by a path or a glob. */
public interface Folders {
    /** A relative path starts at the task file's folder. */
    Lookup at(String path);

    /** Sorted by the matching name or path. In a glob, {@code *} is any text and {@code ?} any character. */
    Map<String, Lookup> matching(String glob);
}
