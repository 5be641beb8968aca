package pct.agents.acp;

import java.time.Instant;
import java.util.Optional;
import pct.agents.turn.Usage;
import pct.system.process.Launch;

/** What one agent keeps in its own files and does not tell over the protocol. Each is listed in {@code META-INF/services}. */
public interface SessionRecord {
    /** A turn whose agent has exited, and the way in which that was started. */
    record Turn(String session, Instant began, Launch agent) {}

    /** Whatever cannot be read is absent. */
    record Facts(Optional<Usage> usage, Optional<String> error) {
        public static final Facts NONE = new Facts(Optional.empty(), Optional.empty());
    }

    /** A word, in lower case, of the name that the agent gives in its handshake. */
    String agentName();

    Facts read(Turn turn);
}
