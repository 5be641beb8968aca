package pct.executor.conversation;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import pct.rules.config.ConversationSettings;

/** The live windows, up to the cap. A turn takes its conversation's window out, so nothing here can close it meanwhile. */
final class Windows {
    private final ConversationSettings settings;
    private final Map<String, ClaudeWindow> resting = new HashMap<>();
    private int taken;

    Windows(ConversationSettings settings) {
        this.settings = settings;
    }

    /** The right to have one window. */
    final class Seat implements AutoCloseable {
        private final String key;
        private Optional<ClaudeWindow> window;

        private Seat(String key, Optional<ClaudeWindow> window) {
            this.key = key;
            this.window = window;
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
            window.ifPresent(ClaudeWindow::touch);
            synchronized (Windows.this) {
                window.ifPresent(live -> resting.put(key, live));
                taken--;
                Windows.this.notifyAll();
            }
        }
    }

    /** Waits while the cap is reached and every window is busy, until the seat is wanted no more. */
    synchronized Optional<Seat> reserve(String key, BooleanSupplier unwanted) {
        while (!unwanted.getAsBoolean()) {
            if (resting.containsKey(key) || taken + resting.size() < settings.maxWindows() || closeLongestIdle()) {
                taken++;
                return Optional.of(new Seat(key, Optional.ofNullable(resting.remove(key))));
            }
            try {
                wait(Switchboard.PULSE.toMillis());
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                break;
            }
        }
        return Optional.empty();
    }

    synchronized void closeIdle() {
        Instant limit = Instant.now().minus(settings.idleTimeout());
        Map.copyOf(resting).forEach((key, window) -> {
            if (!window.isAlive() || (window.lastActive().isBefore(limit) && !window.isBusy())) {
                close(key);
            }
        });
    }

    /** A resting window is busy when someone has attached and asked something there. */
    private boolean closeLongestIdle() {
        Optional<String> idlest = resting.entrySet().stream()
                .sorted(Comparator.comparing(entry -> entry.getValue().lastActive()))
                .filter(entry -> !entry.getValue().isBusy())
                .map(Map.Entry::getKey)
                .findFirst();
        idlest.ifPresent(this::close);
        return idlest.isPresent();
    }

    private void close(String key) {
        requireNonNull(resting.remove(key)).close();
    }
}
