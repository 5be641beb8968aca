package pct.agents.turn;

import java.util.Optional;
import java.util.function.Consumer;
import pct.rules.config.AgentFiles;

/** A coding agent. */
public interface Agent {
    String name();

    /** Present if it has no sandbox of its own, and runs in pct's. */
    default Optional<AgentFiles> confinedWith() {
        return Optional.empty();
    }

    /**
     * Runs one turn to its end. The agent decides how its program is started and spoken to.
     *
     * @param programs runs that program where people can watch it, and where it outlives this process
     * @param events receives each event as it happens
     */
    Reply run(Brief brief, ProgramRunner programs, Consumer<AgentEvent> events);
}
