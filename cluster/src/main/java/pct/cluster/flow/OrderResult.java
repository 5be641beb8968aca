package pct.cluster.flow;

import java.util.List;
import java.util.Optional;

/**
 * How an order has ended.
 *
 * @param done present for {@link Ending#REPORTED}
 * @param detail the error of {@link Ending#FAILED}
 * @param lost the workers that had the task and stopped answering
 */
public record OrderResult(
        Ending ending,
        Optional<Done> done,
        String detail,
        Optional<TaskHome> home,
        List<AllowedPush> permits,
        List<TaskHome> lost) {
    public enum Ending {
        REPORTED,
        CANCELLED,
        NEED_UNMET,
        /** The worker that holds the task's work does not answer. */
        HOME_GONE,
        /** It has lost too many workers, and may be what brings them down. */
        GIVEN_UP,
        FAILED
    }
}
