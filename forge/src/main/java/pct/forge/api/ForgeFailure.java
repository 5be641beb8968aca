package pct.forge.api;

import java.util.List;
import pct.rules.error.ErrorKind;
import pct.rules.error.PctException;
import pct.rules.message.Message;

/** The cause of a {@link PctException} from a forge, for a caller that can go on after some kinds. */
public final class ForgeFailure extends RuntimeException {
    private final Kind kind;

    public enum Kind {
        /** 401. */
        LOGIN,
        /** 403. */
        FORBIDDEN,
        NOT_FOUND,
        /** Any other answer that says no, such as 405, 409 or 422. */
        REFUSED,
        LIMIT,
        /** 5xx, or no answer. A write may have been done all the same. */
        OUTAGE,
        /** A wait was cancelled, or the server is no forge. */
        OTHER
    }

    private ForgeFailure(Kind kind) {
        super(kind.name());
        this.kind = kind;
    }

    public static PctException of(Kind kind, Message message) {
        return new PctException(
                kind == Kind.LIMIT || kind == Kind.OUTAGE ? ErrorKind.TOOL_FAILED : ErrorKind.REFUSED,
                message,
                new ForgeFailure(kind));
    }

    public static boolean is(Throwable problem, Kind... kinds) {
        return problem.getCause() instanceof ForgeFailure failure
                && List.of(kinds).contains(failure.kind);
    }
}
