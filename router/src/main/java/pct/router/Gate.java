package pct.router;

/** How much a message must prove before it runs. Bypass phrases hold in every case. */
public enum Gate {
    /** A person's direct order: nothing. */
    DIRECT,
    /** Routing is on: it must ask for work. */
    ROUTING_ON,
    /** Routing is off: it must start with an open prefix. */
    ROUTING_OFF,
    /** As if routing were on, for a caller that will run nothing. */
    PARSE_ONLY
}
