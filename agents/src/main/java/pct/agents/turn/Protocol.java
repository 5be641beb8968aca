package pct.agents.turn;

import java.util.List;
import java.util.Optional;

/** A way to talk to agents' programs. Each is listed in {@code META-INF/services}, and descriptors choose one by name. */
public interface Protocol {
    String name();

    Agent agent(InstalledAgent installed);

    /**
     * The same program as a person would run it once: it prints its own text, and has no thread.
     *
     * @param flags further flags from the user
     * @param bare whether pct adds no flag of its own
     */
    default Optional<Agent> passThrough(InstalledAgent installed, List<String> flags, boolean bare) {
        return Optional.empty();
    }
}
