package pct.openclaw;

import java.time.Clock;
import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Tells chats what a runner could not, because it was killed or had given up. It lives in the plugin's lasting process. */
public record LostRuns(RunService runs, UserSettings user, Clock clock, Consumer<String> warnings) {
    private static final Duration BEAT = Duration.ofSeconds(5);

    @SuppressWarnings("FutureReturnValueIgnored") // It ends with the process.
    public void watch() {
        Executors.newSingleThreadScheduledExecutor().scheduleWithFixedDelay(this::tellAll, 0, BEAT.toSeconds(), TimeUnit.SECONDS);
    }

    void tellAll() {
        Unreported unreported = new Unreported(user.home());
        for (String id : unreported.ids()) {
            try {
                if (!runs.runs().has(id)) {
                    unreported.remove(id);
                } else if (runs.runs().isQuietSince(id, clock.instant().minusSeconds(2))) {
                    tell(id);
                }
            } catch (RuntimeException problem) {
                warnings.accept(PctException.from(problem).message().in(user.environment().language()));
            }
        }
    }

    private void tell(String id) {
        try (Run run = runs.runs().open(id)) {
            if (run.state() == Report.State.RUNNING) {
                return;
            }
            Report report = run.report();
            ReplyTo.of(run).filter(chat -> SendStatus.of(run, report).orElseThrow() != SendStatus.PENDING)
                    .ifPresent(chat -> new ReportSender(run, chat, user, clock, warnings).deliver(report, () -> {}));
        }
    }
}
