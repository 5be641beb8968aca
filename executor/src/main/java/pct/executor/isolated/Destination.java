package pct.executor.isolated;

import java.util.Optional;

/**
 * Where a task's change goes.
 *
 * @param branch absent for a detached HEAD, and for a new branch that has no name yet
 * @param tip where the local branch stood when {@code start} was chosen
 * @param replacesTip whether the task's own unpushed commits on that branch are made again, because the remote's has moved
 * @param start the commit that a workspace starts from if it does not start from the checkout
 */
record Destination(
        Kind kind, Optional<String> branch, Optional<String> start, Optional<String> tip, boolean replacesTip) {
    enum Kind {
        /** Into the checkout, uncommitted. */
        CHECKOUT,
        /** Into the checkout, and into commits on its branch. */
        CURRENT_BRANCH,
        /** Into commits on a branch that is not checked out. */
        OWN_BRANCH,
        /** An earlier pass has delivered the commits, and could not push them. */
        PUSH_ONLY
    }

    Destination(Kind kind, Optional<String> branch, Optional<String> start) {
        this(kind, branch, start, Optional.empty(), false);
    }

    boolean is(Kind other) {
        return kind == other;
    }

    boolean isCheckout() {
        return kind == Kind.CHECKOUT || kind == Kind.CURRENT_BRANCH;
    }

    /** The ref that its commits move. */
    String ref() {
        return branch.map(name -> "refs/heads/" + name).orElse("HEAD");
    }
}
