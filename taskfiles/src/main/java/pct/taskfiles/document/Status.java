package pct.taskfiles.document;

/** Whether a row or an item is still to do. */
public enum Status {
    OPEN,
    DONE,
    /** Such as "blocked" or "in review". */
    HELD
}
