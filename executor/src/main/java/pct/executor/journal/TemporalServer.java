package pct.executor.journal;

import pct.rules.config.Environment;
import pct.rules.error.PctException;

/** Where a run's tasks are handed to other machines. {@code address} is {@code HOST:PORT}. */
public record TemporalServer(String address, String namespace) {
    /** The namespace is the one in Temporal's own variable. */
    public static TemporalServer at(String address, Environment environment) {
        if (!address.matches("(?:[\\w.-]+|\\[[\\da-fA-F:]+]):\\d{1,5}")
                || Integer.parseInt(address.substring(address.lastIndexOf(':') + 1)) > 65_535) {
            throw PctException.badInput("cluster.badAddress");
        }
        return new TemporalServer(address, environment.get("TEMPORAL_NAMESPACE").orElse("default"));
    }
}
