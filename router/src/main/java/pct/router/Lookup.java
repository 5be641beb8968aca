package pct.router;

import java.nio.file.Path;
import java.util.List;

/** What a project name turned out to mean. */
public sealed interface Lookup {
    /** Exactly one repository, by the real path of its root. */
    record Found(Path root) implements Lookup {}

    /** A git URL of which the user has no clone. pct keeps its own at {@code root}. */
    record ToClone(Path root, String url) implements Lookup {}

    record Unknown() implements Lookup {}

    record Ambiguous(List<Path> roots) implements Lookup {}

    /** The name is a folder's or an alias's, but no repository is there. */
    record NotRepository(Path folder) implements Lookup {}

    /** The name is an alias of a folder that does not exist. */
    record Missing(Path folder) implements Lookup {}
}
