package pct.terminal.interactive;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;

/** Waits for a terminal. A screen has no "done" event, so this polls files often and the screen only rarely. */
final class TerminalWaiter {
    private static final long POLL_NANOS = 3_000_000;
    /** The gap after which a frame counts as drawn. */
    private static final Duration FRAME_GAP = Duration.ofMillis(20);
    /** How long to wait for output from a program that is idle and silent. */
    private static final Duration SILENCE_LIMIT = Duration.ofMillis(400);
    /** How long to collect output from a program that keeps writing. */
    private static final Duration OUTPUT_LIMIT = Duration.ofSeconds(1);

    private static final Duration LIMIT = Duration.ofSeconds(5);
    private static final Duration SLOW_POLL = Duration.ofMillis(100);

    private final InteractiveTerminal terminal;
    private final long start = System.nanoTime();
    private long size;
    private long changedAt = start;
    private long firstChangeAt = Long.MAX_VALUE;

    /** Create it before the action whose output it waits for. */
    TerminalWaiter(InteractiveTerminal terminal) {
        this.terminal = terminal;
        this.size = terminal.log().size();
    }

    /**
     * Waits until the program has responded to an input and settled, or until it is clear that the input stays queued.
     */
    TerminalState afterInput(Input input) {
        for (long next = System.nanoTime() + SLOW_POLL.toNanos(); !input.isSent(); pollLog()) {
            if (System.nanoTime() > next) {
                TerminalState state = TerminalState.of(terminal);
                boolean notReading = state.probe().isPresent()
                        && !state.isWaiting()
                        && (!state.isWorking() || hasElapsed(start, OUTPUT_LIMIT));
                if (!input.isSent()
                        && (notReading || state.status() != Lifecycle.RUNNING || hasElapsed(start, LIMIT))) {
                    return state;
                }
                terminal.shell().wake();
                next = System.nanoTime() + SLOW_POLL.toNanos();
            }
        }
        if (hasElapsed(changedAt, FRAME_GAP)) {
            changedAt = System.nanoTime();
        }
        return afterKeys();
    }

    /** Waits until the program has responded and its output has settled. */
    TerminalState afterKeys() {
        for (long next = 0; ; pollLog()) {
            boolean answered = firstChangeAt != Long.MAX_VALUE;
            boolean late = hasElapsed(start, LIMIT)
                    || (answered
                            && !hasElapsed(changedAt, SLOW_POLL)
                            && hasElapsed(firstChangeAt, OUTPUT_LIMIT)
                            && hasElapsed(start, OUTPUT_LIMIT));
            boolean ended = answered
                    && hasElapsed(changedAt, Duration.ofMillis(5))
                    && terminal.shell().idleWith().isPresent();
            if (!late
                    && (System.nanoTime() < next
                            || !(ended || hasElapsed(changedAt, answered ? FRAME_GAP : SILENCE_LIMIT)))) {
                continue;
            }
            long seen = size;
            TerminalState state = TerminalState.of(terminal);
            boolean settled = state.isIdle()
                    ? showsPrompt(state) || hasElapsed(changedAt, SILENCE_LIMIT)
                    : state.probe().isPresent()
                            && !state.isWorking()
                            && (state.isWaiting() || hasElapsed(changedAt, SILENCE_LIMIT));
            if (late || (settled && seen == terminal.log().size())) {
                return state;
            }
            next = System.nanoTime() + (state.isIdle() || state.probe().isEmpty() ? POLL_NANOS : FRAME_GAP.toNanos());
        }
    }

    /**
     * Waits until a condition holds or the command ends. The condition is tested on new output. Returns nothing on
     * timeout.
     */
    Optional<TerminalState> until(Predicate<TerminalState> condition, Optional<Duration> quiet, Duration limit) {
        changedAt -=
                Math.max(0, System.currentTimeMillis() - terminal.lastActivity().toEpochMilli()) * 1_000_000;
        for (long seen = -1; ; LockSupport.parkNanos(FRAME_GAP.toNanos()), pollLog()) {
            boolean over = terminal.shell().idleWith().isPresent() || terminal.status() != Lifecycle.RUNNING;
            boolean isQuiet =
                    quiet.filter(length -> hasElapsed(changedAt, length)).isPresent();
            if (over || isQuiet || seen != size) {
                seen = size;
                TerminalState state = TerminalState.of(terminal);
                if (isQuiet
                        || condition.test(state)
                        || (state.isIdle() && (showsPrompt(state) || hasElapsed(changedAt, SILENCE_LIMIT)))) {
                    return Optional.of(state);
                }
                LockSupport.parkNanos(over ? 0 : SLOW_POLL.toNanos());
            }
            if (hasElapsed(start, limit)) {
                return Optional.empty();
            }
        }
    }

    /** The shell reports its prompt before tmux has drawn what came before it. */
    private boolean showsPrompt(TerminalState state) {
        return state.view()
                .screen()
                .map(screen -> {
                    String text = screen.text().stripTrailing();
                    String last = text.substring(text.lastIndexOf('\n') + 1);
                    return last.contains(terminal.shell().promptMark()) && screen.column() > 0;
                })
                .orElse(true);
    }

    private void pollLog() {
        LockSupport.parkNanos(POLL_NANOS);
        long now = terminal.log().size();
        if (now != size) {
            size = now;
            changedAt = System.nanoTime();
            firstChangeAt = Math.min(firstChangeAt, changedAt);
        }
    }

    private static boolean hasElapsed(long moment, Duration length) {
        return System.nanoTime() - moment >= length.toNanos();
    }
}
