package pct.router;

import java.util.Optional;

/**
 * The branch that an instruction says to work on.
 *
 * @param isNew whether it is to be made. If not, the name counts only where the project has such a branch
 * @param from the branch that a new one starts from
 */
public record BranchOrder(boolean isNew, Optional<String> name, Optional<String> from) {}
