package pct.router;

import java.util.Optional;

/**
 * The branch that an instruction says to work on.
 *
 * @param isNew whether it is to be made. If not, the name may be an ordinary word
 * @param from the branch that a new one starts from
 */
public record BranchOrder(boolean isNew, Optional<String> name, Optional<String> from) {
    /** A new branch whose name is left open. */
    static final BranchOrder UNNAMED = new BranchOrder(true, Optional.empty(), Optional.empty());

    /** Whether it is made if the project lacks it. A name with a slash is no ordinary word. */
    public boolean mayBeMade() {
        return isNew
                || name.filter(text -> text.contains("/") && !text.matches("(origin|upstream)/.*"))
                        .isPresent();
    }
}
