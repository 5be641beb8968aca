package pct.executor.verify;

import java.util.List;
import pct.executor.report.Verdict;

/** Why an attempt's work cannot be delivered as it is, with the output of the step that found that out. */
public record Objection(Verdict verdict, List<String> output) {
    public Objection(Verdict verdict) {
        this(verdict, List.of());
    }
}
