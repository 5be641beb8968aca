package pct.openclaw;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import pct.executor.report.Activity;
import pct.executor.report.Report;
import pct.executor.report.TaskState;

/** Decides when a chat hears of a run that is still at work: seldom, and at once when an agent has fallen silent. */
final class LifeSigns {
    private static final Duration SILENCE = Duration.ofMinutes(10);
    private static final Duration FIRST_GAP = Duration.ofMinutes(15);
    private static final Duration LONGEST_GAP = Duration.ofHours(2);

    private final Instant began;
    private final Function<Path, Instant> lastOutput;
    private final Map<Path, Instant> toldSilences = new HashMap<>();
    private Duration gap = FIRST_GAP;
    private Instant lastTold;

    /** {@code lastOutput} tells when a step's log was last written. */
    LifeSigns(Instant began, Function<Path, Instant> lastOutput) {
        this.began = began;
        this.lastTold = began;
        this.lastOutput = lastOutput;
    }

    /** What to tell now, if anything. */
    Optional<String> due(Report report, Instant now) {
        Optional<String> text = IntStream.rangeClosed(1, report.tasks().size())
                .boxed()
                .flatMap(number -> silence(report, number, now).stream())
                .findFirst();
        if (text.isEmpty() && !now.isBefore(lastTold.plus(gap))) {
            gap = Collections.min(List.of(gap.multipliedBy(2), LONGEST_GAP));
            text = Optional.of(ChatText.alive(report, Duration.between(began, now)));
        }
        text.ifPresent(any -> lastTold = now);
        return text;
    }

    /** Each silence is told once. */
    private Optional<String> silence(Report report, int number, Instant now) {
        return Optional.of(report.tasks().get(number - 1))
                .flatMap(task -> task instanceof TaskState.Open open ? open.activity() : Optional.empty())
                .filter(activity -> activity.stage() == Activity.Stage.AGENT)
                .flatMap(Activity::log)
                .flatMap(log -> {
                    Instant since = lastOutput.apply(log);
                    boolean isNew = !now.isBefore(since.plus(SILENCE)) && !since.equals(toldSilences.put(log, since));
                    return Optional.of(ChatText.silent(report, number, Duration.between(since, now)))
                            .filter(any -> isNew);
                });
    }
}
