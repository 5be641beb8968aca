package pct.openclaw.conversation;

import static java.util.function.Predicate.not;

import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import pct.rules.config.ConversationSettings;

/**
 * The live windows, up to the cap. Whoever works with a window, be it a turn or the clean-up, first takes its seat. So no window is
 * closed in mid-turn or opened twice, and nothing slow is done under the lock.
 */
final class Windows {
    private final ConversationSettings settings;
    private final Map<String, ClaudeWindow> resting = new HashMap<>();
    private final Set<String> taken = new HashSet<>();

    Windows(ConversationSettings settings) {
        this.settings = settings;
    }

    /** The sole right to one conversation's window. */
    final class Seat implements AutoCloseable {
        private final String key;
        private Optional<ClaudeWindow> window;

        private Seat(String key) {
            this.key = key;
            this.window = Optional.ofNullable(resting.remove(key));
            taken.add(key);
        }

        Optional<ClaudeWindow> window() {
            return window;
        }

        void fill(ClaudeWindow opened) {
            window = Optional.of(opened);
        }

        void vacate() {
            window.ifPresent(ClaudeWindow::close);
            window = Optional.empty();
        }

        @Override
        public void close() {
            synchronized (Windows.this) {
                window.ifPresent(live -> resting.put(key, live));
                taken.remove(key);
            }
        }
    }

    /** Waits while the cap is reached and every window is busy, until the seat is wanted no more. */
    Optional<Seat> reserve(String key, BooleanSupplier unwanted) {
        while (!unwanted.getAsBoolean()) {
            Optional<Seat> seat = take(key);
            if (seat.isPresent()) {
                return seat;
            }
            // A resting window is busy when someone has attached and asked something there.
            if (isTaken(key)
                    || longestIdleFirst().stream().noneMatch(other -> closeIf(other, not(ClaudeWindow::isBusy)))) {
                LockSupport.parkNanos(Conversations.PULSE.toNanos());
            }
        }
        return Optional.empty();
    }

    void closeIdle() {
        Instant limit = Instant.now().minus(settings.idleTimeout());
        Predicate<ClaudeWindow> isSpent =
                window -> !window.isAlive() || window.lastActive().isBefore(limit);
        restingNow().forEach((key, window) -> {
            if (isSpent.test(window)) {
                closeIf(key, isSpent.and(not(ClaudeWindow::isBusy)));
            }
        });
    }

    private boolean closeIf(String key, Predicate<ClaudeWindow> condition) {
        return takeResting(key)
                .map(seat -> {
                    try (seat) {
                        boolean closes = seat.window().filter(condition).isPresent();
                        if (closes) {
                            seat.vacate();
                        }
                        return closes;
                    }
                })
                .orElse(false);
    }

    private List<String> longestIdleFirst() {
        Map<String, Instant> times = new HashMap<>();
        restingNow().forEach((key, window) -> times.put(key, window.lastActive()));
        return times.entrySet().stream()
                .sorted(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .toList();
    }

    private synchronized Optional<Seat> take(String key) {
        boolean hasRoom = !taken.contains(key) && taken.size() + resting.size() < settings.maxWindows();
        return hasRoom ? Optional.of(new Seat(key)) : takeResting(key);
    }

    private synchronized Optional<Seat> takeResting(String key) {
        return resting.containsKey(key) ? Optional.of(new Seat(key)) : Optional.empty();
    }

    private synchronized boolean isTaken(String key) {
        return taken.contains(key);
    }

    private synchronized Map<String, ClaudeWindow> restingNow() {
        return Map.copyOf(resting);
    }
}
