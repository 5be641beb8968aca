package pct.executor.deliver;

import java.util.List;
import java.util.Optional;
import pct.executor.report.Pushed;
import pct.executor.report.Verdict;

/** The result of delivering a task's work. */
public record DeliveryResult(Verdict verdict, Optional<Pushed> pushed, List<String> warnings) {
    public DeliveryResult(Verdict verdict) {
        this(verdict, Optional.empty(), List.of());
    }
}
