package pct.agents.turn;

import java.time.Clock;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pct.rules.Rules;
import pct.rules.Section;
import pct.system.log.Lines;
import pct.system.log.Log;

/** Classifies the error that an agent reports. {@code clock} has the time zone of the times in the agent's errors. */
public record Faults(Rules rules, Clock clock) {
    private static final int ERROR_LINES = 20;
    private static final List<Map.Entry<Section, Fault.Kind>> ORDER = List.of(
            Map.entry(Section.ACCOUNT_FAILURES, Fault.Kind.ACCOUNT),
            Map.entry(Section.LOGIN_FAILURES, Fault.Kind.LOGIN),
            Map.entry(Section.QUOTA_FAILURES, Fault.Kind.QUOTA),
            Map.entry(Section.LIMIT_FAILURES, Fault.Kind.LIMIT),
            Map.entry(Section.TRANSIENT_FAILURES, Fault.Kind.TRANSIENT),
            Map.entry(Section.CONTEXT_FAILURES, Fault.Kind.THREAD_FULL),
            Map.entry(Section.THREAD_FAILURES, Fault.Kind.THREAD_GONE));

    public Fault of(String error) {
        Fault.Kind kind = ORDER.stream()
                .filter(entry -> rules.finds(entry.getKey(), error))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(Fault.Kind.OTHER);
        return new Fault(kind, error, kind == Fault.Kind.LIMIT ? reset(error) : Optional.empty());
    }

    /**
     * The fault of a program that ended before its first event. Its log then holds only standard error, and no text
     * from the model.
     */
    public Fault beforeAnyEvent(Log log, boolean badStart) {
        List<String> lines = log.lastLines(ERROR_LINES);
        Fault fault = of(lines.stream()
                .filter(line -> line.regionMatches(true, 0, "error", 0, "error".length()))
                .findFirst()
                .orElse(String.join("", Lines.last(lines, 1))));
        return badStart && fault.kind() == Fault.Kind.OTHER
                ? new Fault(Fault.Kind.CANNOT_START, fault.detail())
                : fault;
    }

    private Optional<Instant> reset(String error) {
        return rules.all(error, Section.RESET_TIMES).stream()
                .flatMap(hit ->
                        ResetTime.parse(error.substring(hit.groupStart(), hit.groupEnd()), ZonedDateTime.now(clock))
                                .stream())
                .findFirst();
    }
}
