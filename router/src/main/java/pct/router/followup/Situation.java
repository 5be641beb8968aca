package pct.router.followup;

/** How a task stands when the user replies to it. */
public enum Situation {
    /** Its agent has asked a question, or was stopped before its end. */
    UNDER_WAY,
    /** It has ended without success, and has delivered nothing. */
    UNDELIVERED,
    /** Its change is in the project, but something else has failed, such as the push. */
    PARTLY_DELIVERED,
    DONE
}
