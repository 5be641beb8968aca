package pct.router;

import java.util.List;
import java.util.Optional;
import pct.rules.config.Settings;

/**
 * What a task file says of a task besides its words.
 *
 * @param id shared by the tasks of all the entry's projects
 * @param needs the ids whose tasks must all have succeeded first
 */
public record Listing(Optional<String> id, List<String> needs, Settings settings) {
    public static final Listing NONE = new Listing(Optional.empty(), List.of(), Settings.NONE);
}
