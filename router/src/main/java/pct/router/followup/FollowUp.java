package pct.router.followup;

import java.util.function.UnaryOperator;
import pct.router.Intent;

/**
 * A user's words about a task.
 *
 * @param intent what they ask for on their own
 */
public record FollowUp(String text, Kind kind, Intent intent) {
    public FollowUp mapIntent(UnaryOperator<Intent> change) {
        return new FollowUp(text, kind, change.apply(intent));
    }

    public enum Kind {
        /** To see the change. */
        DIFF,
        ACCEPT,
        REJECT,
        /** To commit or push the change, and nothing else. No agent is needed for that. */
        DELIVER,
        /** The same with details that only an agent can follow, such as a commit's message. */
        DELIVER_WITH_DETAILS,
        /** To go on, or to do it otherwise. */
        CORRECTION,
        /** A yes, a no or a choice among options. */
        CHOICE,
        QUESTION,
        /** Thanks, a greeting, or everyday matters. */
        CHAT,
        /** It has words of software. */
        TECHNICAL,
        UNCLEAR;

        public boolean delivers() {
            return this == DELIVER || this == DELIVER_WITH_DETAILS;
        }
    }
}
