package pct.agents.turn;

/** A coding agent's command-line program. */
public interface Agent {
    String name();

    /** Prepares one turn. The prompt goes to its standard input. */
    Turn turn(Brief brief);
}
