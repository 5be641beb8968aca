package pct.router;

/** How a task is treated. */
public enum TaskKind {
    /** The agent, then the check, with retries. */
    CHANGE("change"),
    /** The agent may answer or change. An edit is treated as any other change. */
    OPEN("open"),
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

    /** Whether its work may be an edit, which is then checked and delivered. */
    public boolean mayEdit() {
        return this == CHANGE || this == OPEN;
    }

    /** The name in JSON. */
    public String label() {
        return label;
    }
}
