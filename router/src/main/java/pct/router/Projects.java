package pct.router;

import java.nio.file.Path;
import java.util.Collection;
import java.util.Optional;

/** The projects that a message can mean. */
public interface Projects {
    /** The repository in which the message was typed. */
    Optional<Path> current();

    /** Every name that {@link #find} knows, aliases included. */
    Collection<String> names();

    Lookup find(String name);

    /** The same projects, with another or none as the current one: in a chat, the working directory means nothing. */
    default Projects withCurrent(Optional<Path> root) {
        Projects all = this;
        return new Projects() {
            @Override
            public Optional<Path> current() {
                return root;
            }

            @Override
            public Collection<String> names() {
                return all.names();
            }

            @Override
            public Lookup find(String name) {
                return all.find(name);
            }
        };
    }
}
