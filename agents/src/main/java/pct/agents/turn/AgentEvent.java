package pct.agents.turn;

/** Something that happens during a turn. */
public sealed interface AgentEvent {
    /** A line for people to read. */
    record Text(String line) implements AgentEvent {}

    /** The agent has named the conversation that a later turn can resume. */
    record ThreadStarted(String id) implements AgentEvent {}
}
