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
 * The live windows, up to {@code maxWindows}. A turn or the clean-up must hold a window's lease to use it. So no window
 * is closed during a turn or opened twice, and nothing slow is done under the lock.
 */
final class Windows {
    private final ConversationSettings settings;
    private final Map<String, ClaudeWindow> unleased = new HashMap<>();
    private final Set<String> leased = new HashSet<>();

    Windows(ConversationSettings settings) {
        this.settings = settings;
    }

    /** Exclusive use of one conversation's window. */
    final class Lease implements AutoCloseable {
        private final String key;
        private Optional<ClaudeWindow> window;

        private Lease(String key) {
            this.key = key;
            this.window = Optional.ofNullable(unleased.remove(key));
            leased.add(key);
        }

        Optional<ClaudeWindow> window() {
            return window;
        }

        void setWindow(ClaudeWindow opened) {
            window = Optional.of(opened);
        }

        void closeWindow() {
            window.ifPresent(ClaudeWindow::close);
            window = Optional.empty();
        }

        @Override
        public void close() {
            synchronized (Windows.this) {
                window.ifPresent(live -> unleased.put(key, live));
                leased.remove(key);
            }
        }
    }

    /** Waits while the limit is reached and every window is busy. Returns nothing if cancelled meanwhile. */
    Optional<Lease> reserve(String key, BooleanSupplier cancelled) {
        while (!cancelled.getAsBoolean()) {
            Optional<Lease> lease = tryLease(key);
            if (lease.isPresent()) {
                return lease;
            }
            // A window with no lease is still busy if someone has attached and started a turn there.
            if (isLeased(key)
                    || longestIdleFirst().stream().noneMatch(other -> closeIf(other, not(ClaudeWindow::isBusy)))) {
                LockSupport.parkNanos(Conversations.PULSE.toNanos());
            }
        }
        return Optional.empty();
    }

    void closeIdle() {
        Instant limit = Instant.now().minus(settings.idleTimeout());
        Predicate<ClaudeWindow> isExpired =
                window -> !window.isAlive() || window.lastActive().isBefore(limit);
        unleasedNow().forEach((key, window) -> {
            if (isExpired.test(window)) {
                closeIf(key, isExpired.and(not(ClaudeWindow::isBusy)));
            }
        });
    }

    private boolean closeIf(String key, Predicate<ClaudeWindow> condition) {
        return leaseExisting(key)
                .map(lease -> {
                    try (lease) {
                        boolean closes = lease.window().filter(condition).isPresent();
                        if (closes) {
                            lease.closeWindow();
                        }
                        return closes;
                    }
                })
                .orElse(false);
    }

    private List<String> longestIdleFirst() {
        Map<String, Instant> times = new HashMap<>();
        unleasedNow().forEach((key, window) -> times.put(key, window.lastActive()));
        return times.entrySet().stream()
                .sorted(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .toList();
    }

    private synchronized Optional<Lease> tryLease(String key) {
        boolean hasRoom = !leased.contains(key) && leased.size() + unleased.size() < settings.maxWindows();
        return hasRoom ? Optional.of(new Lease(key)) : leaseExisting(key);
    }

    private synchronized Optional<Lease> leaseExisting(String key) {
        return unleased.containsKey(key) ? Optional.of(new Lease(key)) : Optional.empty();
    }

    private synchronized boolean isLeased(String key) {
        return leased.contains(key);
    }

    private synchronized Map<String, ClaudeWindow> unleasedNow() {
        return Map.copyOf(unleased);
    }
}
