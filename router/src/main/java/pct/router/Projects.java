package pct.router;

import java.nio.file.Path;
import java.util.Optional;

/** The projects that a message can mean. */
public interface Projects {
    /** The repository in which the message was typed. */
    Optional<Path> current();

    Lookup find(String name);
}
