package pct.openclaw;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import pct.executor.journal.Run;
import pct.executor.journal.Runs;
import pct.executor.report.Report;
import pct.rules.config.Environment;
import pct.rules.error.PctException;
import pct.system.settings.UserSettings;

/** Tells chats what a runner could not, because it was killed or had given up. It lives in the plugin's lasting process. */
public final class LostRuns {
    private static final Duration BEAT = Duration.ofSeconds(3);
    private static final Duration LONGEST_PAUSE = Duration.ofHours(1);

    private final UserSettings user;
    private final Runs runs;
    private final Unreported unreported;
    private final Consumer<String> warnings;
    private final Map<String, Pause> pauses = new HashMap<>();

    /** After a send has failed. */
    private record Pause(Instant until, Duration length) {}

    public LostRuns(Environment environment, Consumer<String> warnings) {
        this.user = new UserSettings(environment, warnings);
        this.runs = new Runs(user.home(), Clock.systemUTC());
        this.unreported = new Unreported(user.home());
        this.warnings = warnings;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // It ends with the process.
    public void watch() {
        Executors.newSingleThreadScheduledExecutor()
                .scheduleWithFixedDelay(
                        () -> unreported.ids().forEach(this::look), 0, BEAT.toSeconds(), TimeUnit.SECONDS);
    }

    private void look(String id) {
        Instant now = runs.clock().instant();
        Pause pause = pauses.getOrDefault(id, new Pause(now, BEAT));
        try {
            if (!runs.has(id)) {
                unreported.remove(id);
            } else if (now.isBefore(pause.until()) || !tell(id, now)) {
                return;
            }
        } catch (RuntimeException problem) {
            warnings.accept(
                    PctException.from(problem).message().in(user.environment().language()));
        }
        Duration longer = Collections.min(List.of(pause.length().multipliedBy(2), LONGEST_PAUSE));
        pauses.put(id, new Pause(now.plus(longer), longer));
        pauses.keySet().retainAll(unreported.ids());
    }

    /** Returns whether it has tried. A runner that has only just ended its run is about to send the report itself. */
    private boolean tell(String id, Instant now) {
        if (!runs.isQuietSince(id, now.minus(BEAT)) || runs.hasRunner(id)) {
            return false;
        }
        try (Run run = runs.open(id)) {
            Report report = run.report();
            if (SendStatus.of(run, report).orElse(SendStatus.PENDING) == SendStatus.PENDING) {
                return false;
            }
            user.refresh();
            ReportSender.tryingOnce(run, ReplyTo.of(run).orElseThrow(), user, warnings)
                    .deliver(report, () -> {});
            return true;
        }
    }
}
