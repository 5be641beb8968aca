package pct.router;

import java.util.List;
import java.util.Optional;
import pct.rules.config.Settings;
import pct.rules.error.PctException;

/**
 * What a task file says of a task besides its words.
 *
 * @param id shared by the tasks of all the entry's projects
 * @param needs the ids whose tasks must all have succeeded first
 * @param label what a cluster's worker must have to take it */
public record Listing(Optional<String> id, List<String> needs, Settings settings, Optional<String> label) {
    public static final Listing NONE = new Listing(Optional.empty(), List.of(), Settings.NONE, Optional.empty());

    /** A label and a worker's name are short and plain, because they become names in Temporal. */
    public static String checkedLabel(String text) {
        if (!text.matches("(?U)\\w[\\w.-]{0,63}")) {
            throw PctException.badInput("cluster.badLabel", text);
        }
        return text;
    }
}
