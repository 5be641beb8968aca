package pct.agents.turn;

/** What an agent's sandbox lets it write. */
public enum Access {
    READ_ONLY,
    FILES,
    FILES_AND_GIT
}
