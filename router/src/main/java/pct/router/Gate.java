package pct.router;

/** What a message must satisfy before it runs. Bypass phrases apply in every case. */
public enum Gate {
    /** A user's direct command: there is no condition. */
    DIRECT,
    /** Routing is on: it must ask for work. */
    ROUTING_ON,
    /** Routing is off: it must start with an open prefix. */
    ROUTING_OFF,
    /** As if routing were on, for a caller that will run nothing. */
    PARSE_ONLY
}
