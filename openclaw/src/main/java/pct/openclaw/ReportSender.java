package pct.openclaw;

import io.github.resilience4j.core.IntervalFunction;
import io.github.resilience4j.retry.Retry;
import io.github.resilience4j.retry.RetryConfig;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import pct.executor.journal.Run;
import pct.executor.report.LocalPaths;
import pct.executor.report.Report;
import pct.executor.report.RunListener;
import pct.executor.report.TaskState;
import pct.rules.error.PctException;
import pct.rules.message.Language;
import pct.system.settings.UserSettings;
import pct.system.state.Ids;
import pct.system.state.Lock;
import pct.system.state.PrivateFiles;
import pct.terminal.engine.Job;

/** Takes a run's news to its chat. It belongs to the runner, and so outlasts a restart of the gateway. */
public final class ReportSender implements RunListener {
    /** Shorter waits are over before anyone would wonder. */
    private static final Duration WORTH_TELLING = Duration.ofMinutes(1);
    /** About a quarter of an hour in all. */
    static final RetryConfig PATIENTLY = RetryConfig.custom()
            .maxAttempts(35)
            .intervalFunction(IntervalFunction.ofExponentialBackoff(Duration.ofSeconds(1), 2, Duration.ofSeconds(30)))
            .retryOnException(failure ->
                    failure instanceof PctException problem && problem.kind().isRetryable())
            .build();

    private static final int LOOK_SECONDS = 20;

    private final Run run;
    private final ReplyTo chat;
    private final UserSettings user;
    private final Clock clock;
    private final Consumer<String> warnings;
    private final Duration callLimit;
    private final RetryConfig retries;
    private final ScheduledExecutorService notices = Executors.newSingleThreadScheduledExecutor();
    private final Set<Instant> told = ConcurrentHashMap.newKeySet();

    public ReportSender(Run run, ReplyTo chat, UserSettings user, Clock clock, Consumer<String> warnings) {
        this(run, chat, user, clock, warnings, OpenClaw.LIMIT, PATIENTLY);
    }

    static ReportSender tryingOnce(Run run, ReplyTo chat, UserSettings user, Consumer<String> warnings) {
        return new ReportSender(
                run,
                chat,
                user,
                Clock.systemUTC(),
                warnings,
                OpenClaw.LIMIT,
                RetryConfig.custom().maxAttempts(1).build());
    }

    /** {@code callLimit} is how long one call of {@code openclaw} may take. */
    ReportSender(
            Run run,
            ReplyTo chat,
            UserSettings user,
            Clock clock,
            Consumer<String> warnings,
            Duration callLimit,
            RetryConfig retries) {
        this.run = run;
        this.chat = chat;
        this.user = user;
        this.clock = clock;
        this.warnings = warnings;
        this.callLimit = callLimit;
        this.retries = retries;
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // It ends with the notices.
    public void began(Report report) {
        new Unreported(user.home()).add(run);
        LifeSigns signs = new LifeSigns(clock.instant(), ReportSender::lastOutput);
        notices.scheduleWithFixedDelay(
                () -> signs.due(run.report(), clock.instant()).ifPresent(text -> send(Ids.random(), text, () -> true)),
                LOOK_SECONDS,
                LOOK_SECONDS,
                TimeUnit.SECONDS);
    }

    /** Tells once of each limit that is waited out, however many tasks wait. */
    @Override
    public void changed(int number, TaskState state) {
        if (state instanceof TaskState.Open open) {
            open.activity()
                    .ifPresent(activity -> activity.waitingUntil()
                            .filter(until -> until.isAfter(clock.instant().plus(WORTH_TELLING)) && told.add(until))
                            .ifPresent(until -> notices.execute(() -> send(
                                    Ids.of(until.toString()), ChatText.waiting(state.task(), activity), () -> true))));
        }
    }

    /** The links would otherwise come only when the following ends. */
    @Override
    public void following(Report report, Duration limit) {
        notices.execute(() -> send(Ids.random(), ChatText.following(report, limit), () -> true));
    }

    /** {@code ready} is called once this has been noted as under way. */
    public void deliver(Report report, Runnable ready) {
        try (Lock trying = Lock.take(SendStatus.lockOf(run, report))) {
            ready.run();
            // A notice that still waits for the gateway is out of date.
            notices.shutdownNow();
            String key = SendStatus.keyOf(run, report);
            Path receipt = SendStatus.receiptOf(run, report);
            BooleanSupplier isCurrent =
                    () -> SendStatus.keyOf(run, run.report()).equals(key);
            if (!Files.exists(receipt) && send(key, ChatText.report(report), isCurrent)) {
                PrivateFiles.write(receipt, "");
            }
            if (Files.exists(receipt) && isCurrent.getAsBoolean()) {
                new Unreported(user.home()).remove(run.id());
            }
        }
    }

    /** For a runner that cannot go on. */
    public void tellOfBreakdown(PctException problem) {
        notices.shutdownNow();
        Language language = run.request().plan().language();
        String cause = user.redactor().text(problem.message().in(language));
        if (send(Ids.random(), ChatText.brokenOff(run.id(), cause, language), () -> true)) {
            new Unreported(user.home()).remove(run.id());
        }
    }

    /** An agent's events may say nothing that goes to its log. */
    private static Instant lastOutput(Path log) {
        return new Job(log.resolve("..").normalize()).lastOutput();
    }

    /** Gives up once the text is out of date, as a report is when its run has been resumed. */
    private boolean send(String key, String text, BooleanSupplier stillTrue) {
        try {
            return Retry.of("delivery", retries).executeSupplier(() -> {
                if (!stillTrue.getAsBoolean()) {
                    return false;
                }
                OpenClaw.find(user.environment(), chat.cli())
                        .within(callLimit)
                        .send(
                                chat,
                                "pct-" + run.id() + "-" + key,
                                LocalPaths.of(user, run.request().plan().repositories())
                                        .inProse(text));
                return true;
            });
        } catch (PctException problem) {
            warnings.accept(user.environment().language().say("chat.notSent", problem.message()));
            return false;
        }
    }
}
