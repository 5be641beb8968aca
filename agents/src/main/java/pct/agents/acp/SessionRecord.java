package pct.agents.acp;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import pct.agents.turn.Usage;

/** What one agent keeps in its own files and does not tell over the protocol. Each is listed in {@code META-INF/services}. */
public interface SessionRecord {
    /**
     * A turn whose agent has exited.
     *
     * @param command the one that started the agent
     * @param run runs another command in the agent's sandbox, where its files are, and gives the output
     */
    record Turn(String session, Instant began, List<String> command, Function<List<String>, String> run) {}

    /** Whatever cannot be read is absent. */
    record Facts(Optional<Usage> usage, Optional<String> error) {
        public static final Facts NONE = new Facts(Optional.empty(), Optional.empty());
    }

    /** A word, in lower case, of the name that the agent gives in its handshake. */
    String agentName();

    Facts read(Turn turn);
}
