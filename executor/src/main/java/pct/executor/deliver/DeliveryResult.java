package pct.executor.deliver;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pct.executor.report.Pushed;
import pct.executor.report.Verdict;

/** The result of delivering a task's work. */
public record DeliveryResult(Verdict verdict, Optional<Pushed> pushed, List<String> warnings) {
    public DeliveryResult(Verdict verdict) {
        this(verdict, Optional.empty(), List.of());
    }

    /** The same, with more warnings. */
    public DeliveryResult warning(List<String> more) {
        return new DeliveryResult(
                verdict, pushed, Stream.concat(warnings.stream(), more.stream()).toList());
    }
}
