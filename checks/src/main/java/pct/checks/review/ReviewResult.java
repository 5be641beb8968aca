package pct.checks.review;

import java.util.List;
import java.util.stream.Stream;

/**
 * What a review has found.
 *
 * @param objections what a person must look at before the work is delivered
 * @param remarks what goes with the work that was ordered, and is only to be told
 */
public record ReviewResult(List<Weakening> objections, List<Weakening> remarks) {
    public static final ReviewResult NONE = new ReviewResult(List.of(), List.of());

    public ReviewResult objecting(List<Weakening> more) {
        return new ReviewResult(
                Stream.concat(objections.stream(), more.stream()).toList(), remarks);
    }
}
