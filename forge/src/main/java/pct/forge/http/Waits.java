package pct.forge.http;

import io.github.resilience4j.core.IntervalFunction;
import io.github.resilience4j.retry.Retry;
import io.github.resilience4j.retry.RetryConfig;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import pct.forge.api.ForgeFailure;
import pct.rules.config.WaitLimits;
import pct.rules.message.Message;
import pct.system.waiting.WaitableClock;

/**
 * How one caller waits for a forge.
 *
 * @param limits {@code limitWait} is for one call here
 * @param tries how often a call is made during an outage
 * @param progress is told of each wait for a rate limit, with its end
 */
public record Waits(
        WaitableClock time,
        WaitLimits limits,
        int tries,
        BooleanSupplier cancelled,
        BiConsumer<Message, Instant> progress) {
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss xxx", Locale.ROOT);

    /** For a command whose user waits for the answer. */
    public static Waits brief(WaitableClock time, WaitLimits limits) {
        return new Waits(
                time,
                new WaitLimits(Collections.min(List.of(limits.limitWait(), Duration.ofSeconds(65))), limits.backOff()),
                3,
                () -> false,
                (why, until) -> {});
    }

    public Waits cancelledBy(BooleanSupplier other) {
        return new Waits(time, limits, tries, other, progress);
    }

    public Instant now() {
        return time.clock().instant();
    }

    /** Makes a call until it succeeds, fails in a way that {@code passing} does not accept, or has had its tries. */
    public <T> T retrying(Predicate<Throwable> passing, Supplier<T> call) {
        IntervalFunction backOff = IntervalFunction.ofExponentialBackoff(limits.backOff(), 2);
        // The pause is ours, because that of resilience4j cannot be cancelled.
        Retry retry = Retry.of(
                "forge",
                RetryConfig.custom()
                        .maxAttempts(tries)
                        .waitDuration(Duration.ZERO)
                        .retryOnException(passing)
                        .build());
        AtomicInteger made = new AtomicInteger();
        return retry.executeSupplier(() -> {
            if (made.getAndIncrement() > 0) {
                until(now().plusMillis(backOff.apply(made.get() - 1)));
            }
            return call.get();
        });
    }

    void until(Instant end) {
        if (end.isAfter(now()) && !time.awaitTime(end, cancelled)) {
            throw ForgeFailure.of(ForgeFailure.Kind.OTHER, Message.of("forge.cancelled"));
        }
    }

    /** Waits for a limit's end, or fails if that is too long after the call began. */
    void forLimit(String host, Instant began, Instant end) {
        String shown = TIME.format(end.atZone(time.clock().getZone()));
        if (end.isAfter(began.plus(limits.limitWait()))) {
            throw ForgeFailure.of(ForgeFailure.Kind.LIMIT, Message.of("forge.limit", host, shown));
        }
        progress.accept(Message.of("forge.waitingForLimit", host, shown), end);
        until(end);
    }
}
