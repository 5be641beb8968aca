package pct.router;

/** How a task is treated. */
public enum TaskKind {
    /** The agent, then the check, with retries. */
    CHANGE("change"),
    /** The agent and the check, once. */
    GIT("git"),
    /** The check, once. */
    CHECK("check"),
    /** The agent in a read-only sandbox, and no check. */
    READ_ONLY("readOnly");

    private final String label;

    TaskKind(String label) {
        this.label = label;
    }

    /** The name in JSON. */
    public String label() {
        return label;
    }
}
