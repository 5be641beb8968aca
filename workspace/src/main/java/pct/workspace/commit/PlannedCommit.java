package pct.workspace.commit;

import java.util.List;
import java.util.Optional;
import pct.workspace.change.Change;

/**
 * A commit that is yet to be made.
 *
 * @param draft the id by which later ones, and tags, refer to it
 * @param parents existing commits, or drafts
 * @param base the commit whose tree it starts from
 * @param author the name, the address and the time; empty for the user, now
 */
public record PlannedCommit(
        String draft, List<String> parents, Optional<String> base, Change files, String message, List<String> author) {}
