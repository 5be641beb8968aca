package pct.terminal.interactive;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;

/** Waits on a terminal. A screen has no event for "done", so this looks at files at a short beat, and at the screen seldom. */
final class TerminalWaiter {
    private static final long BEAT_NANOS = 3_000_000;
    /** The gap after which a frame counts as drawn. */
    private static final Duration DRAWN = Duration.ofMillis(20);
    /** How long a program that rests in silence is given to answer. */
    private static final Duration SILENT = Duration.ofMillis(400);
    /** How long one that keeps writing is listened to. */
    private static final Duration CHATTY = Duration.ofSeconds(1);

    private static final Duration LIMIT = Duration.ofSeconds(5);
    private static final Duration SLOW_BEAT = Duration.ofMillis(100);

    private final InteractiveTerminal term;
    private final long start = System.nanoTime();
    private long size;
    private long changedAt = start;
    private long firstChangeAt = Long.MAX_VALUE;

    /** Made before the action whose answer it is to wait for. */
    TerminalWaiter(InteractiveTerminal term) {
        this.term = term;
        this.size = term.log().size();
    }

    /** Until the program has answered an input and settled, or it is plain that the input has to wait. */
    TerminalState afterInput(Input input) {
        for (long next = System.nanoTime() + SLOW_BEAT.toNanos(); !input.isSent(); beat()) {
            if (System.nanoTime() > next) {
                TerminalState sight = TerminalState.of(term);
                boolean held =
                        sight.probe().isPresent() && !sight.isWaiting() && (!sight.isWorking() || since(start, CHATTY));
                if (!input.isSent() && (held || sight.status() != Lifecycle.RUNNING || since(start, LIMIT))) {
                    return sight;
                }
                term.shell().wake();
                next = System.nanoTime() + SLOW_BEAT.toNanos();
            }
        }
        if (since(changedAt, DRAWN)) {
            changedAt = System.nanoTime();
        }
        return afterKeys();
    }

    /** Until the program has answered and settled. */
    TerminalState afterKeys() {
        for (long next = 0; ; beat()) {
            boolean answered = firstChangeAt != Long.MAX_VALUE;
            boolean late = since(start, LIMIT)
                    || (answered
                            && !since(changedAt, SLOW_BEAT)
                            && since(firstChangeAt, CHATTY)
                            && since(start, CHATTY));
            boolean ended = answered
                    && since(changedAt, Duration.ofMillis(5))
                    && term.shell().idleWith().isPresent();
            if (!late && (System.nanoTime() < next || !(ended || since(changedAt, answered ? DRAWN : SILENT)))) {
                continue;
            }
            long seen = size;
            TerminalState sight = TerminalState.of(term);
            boolean resting = sight.isIdle()
                    ? showsPrompt(sight) || since(changedAt, SILENT)
                    : sight.probe().isPresent()
                            && !sight.isWorking()
                            && (sight.isWaiting() || since(changedAt, SILENT));
            if (late || (resting && seen == term.log().size())) {
                return sight;
            }
            next = System.nanoTime() + (sight.isIdle() || sight.probe().isEmpty() ? BEAT_NANOS : DRAWN.toNanos());
        }
    }

    /** Until a condition holds or the command ends. It is asked whenever there is news. Absent at the limit. */
    Optional<TerminalState> until(Predicate<TerminalState> condition, Optional<Duration> quiet, Duration limit) {
        changedAt -=
                Math.max(0, System.currentTimeMillis() - term.lastActivity().toEpochMilli()) * 1_000_000;
        for (long seen = -1; ; LockSupport.parkNanos(DRAWN.toNanos()), beat()) {
            boolean over = term.shell().idleWith().isPresent() || term.status() != Lifecycle.RUNNING;
            boolean calm = quiet.filter(length -> since(changedAt, length)).isPresent();
            if (over || calm || seen != size) {
                seen = size;
                TerminalState sight = TerminalState.of(term);
                if (calm
                        || condition.test(sight)
                        || (sight.isIdle() && (showsPrompt(sight) || since(changedAt, SILENT)))) {
                    return Optional.of(sight);
                }
                LockSupport.parkNanos(over ? 0 : SLOW_BEAT.toNanos());
            }
            if (since(start, limit)) {
                return Optional.empty();
            }
        }
    }

    /** The shell reports its prompt before tmux has drawn what came before it. */
    private boolean showsPrompt(TerminalState sight) {
        return sight.view()
                .screen()
                .map(screen -> {
                    String text = screen.text().stripTrailing();
                    String last = text.substring(text.lastIndexOf('\n') + 1);
                    return last.contains(term.shell().promptMark()) && screen.column() > 0;
                })
                .orElse(true);
    }

    private void beat() {
        LockSupport.parkNanos(BEAT_NANOS);
        long now = term.log().size();
        if (now != size) {
            size = now;
            changedAt = System.nanoTime();
            firstChangeAt = Math.min(firstChangeAt, changedAt);
        }
    }

    private static boolean since(long moment, Duration length) {
        return System.nanoTime() - moment >= length.toNanos();
    }
}
