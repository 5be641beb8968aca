package pct.executor.undo;

import java.time.Instant;
import java.util.Set;
import pct.workspace.apply.CheckoutUpdate;
import pct.workspace.checkpoint.Restoration;

/** Something that a run, or an undo of it, has done to a project. */
sealed interface Event {
    Instant at();

    /** One pass of a task. */
    sealed interface Pass extends Event {
        /** The task's number and the pass's, as {@code 2.1}. */
        String name();
    }

    /** A pass that worked in the checkout. */
    record InPlace(String name, TaskCheckpoints.Span span) implements Pass {
        @Override
        public Instant at() {
            return span.before().at();
        }
    }

    /** A pass that delivered from a private workspace. */
    record Delivered(String name, Instant at, CheckoutUpdate update) implements Pass {}

    /**
     * An undo. The journal has it before it changes anything, and again once it has finished.
     *
     * @param undone the names of all passes that are taken back once it has finished
     */
    record Undid(int number, Instant at, Restoration restoration, Set<String> undone, boolean finished)
            implements Event {
        Undid asFinished() {
            return new Undid(number, at, restoration, undone, true);
        }
    }
}
