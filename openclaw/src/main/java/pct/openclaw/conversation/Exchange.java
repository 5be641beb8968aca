package pct.openclaw.conversation;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;

/**
 * One message and its answer so far. Requests attach as listeners and may disconnect, so the answer is kept for a
 * retry.
 */
public final class Exchange {
    /** How long a turn goes on with nobody listening. */
    private static final Duration GRACE = Duration.ofSeconds(15);

    private static final Duration RETENTION = Duration.ofMinutes(10);

    private final ChatMessage message;
    private final List<AnswerPart> parts = new ArrayList<>();
    private int listeners;
    private long lastListenerLeft = System.nanoTime();
    private boolean ended;
    private boolean abandoned;
    private boolean delivered;

    Exchange(ChatMessage message) {
        this.message = message;
    }

    /** An answer that needs no turn. */
    public static Listener saying(AnswerPart part) {
        Exchange exchange = new Exchange(new ChatMessage(Optional.empty(), "", List.of(), "", false));
        exchange.add(part);
        exchange.end();
        return exchange.listen();
    }

    ChatMessage message() {
        return message;
    }

    synchronized void add(AnswerPart part) {
        parts.add(part);
        notifyAll();
    }

    synchronized void end() {
        ended = true;
        notifyAll();
    }

    /** Once this is true it stays so, and nobody can join. */
    synchronized boolean isAbandoned() {
        abandoned |= !ended && hasHadNoListenerFor(GRACE);
        return abandoned;
    }

    synchronized boolean isStale() {
        return ended && hasHadNoListenerFor(RETENTION);
    }

    /** Waits until someone listens, and returns false if nobody came in time. */
    synchronized boolean awaitListener() {
        while (listeners == 0 && !isAbandoned()) {
            pause(Duration.ofSeconds(1));
        }
        return !abandoned;
    }

    /** If a message repeats this one, returns a listener that starts at the beginning of the answer. */
    synchronized Optional<Listener> rejoin(ChatMessage again) {
        boolean wasDropped = listeners == 0 && !delivered && again.equals(message);
        return !isAbandoned() && (wasDropped || again.surelyRepeats(message))
                ? Optional.of(listen())
                : Optional.empty();
    }

    /**
     * Waits to see whether the earlier request for the same text has disconnected. That shows only at the next write to
     * it.
     */
    synchronized void awaitDrop(ChatMessage again, Duration limit) {
        long deadline = System.nanoTime() + limit.toNanos();
        while (again.id().isEmpty() && again.equals(message) && listeners > 0 && System.nanoTime() < deadline) {
            pause(Duration.ofMillis(100));
        }
    }

    synchronized Listener listen() {
        listeners++;
        notifyAll();
        return new Listener();
    }

    private boolean hasHadNoListenerFor(Duration time) {
        return listeners == 0 && System.nanoTime() - lastListenerLeft > time.toNanos();
    }

    private void pause(Duration limit) {
        try {
            TimeUnit.NANOSECONDS.timedWait(this, limit.toNanos());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    /** One request's position in the answer. */
    public final class Listener implements AutoCloseable {
        private int next;

        private Listener() {}

        /** The new parts. If there are none yet, waits for some until the timeout. */
        public List<AnswerPart> await(Duration limit) {
            synchronized (Exchange.this) {
                if (next == parts.size() && !ended) {
                    pause(limit);
                }
                List<AnswerPart> fresh = List.copyOf(parts.subList(next, parts.size()));
                next = parts.size();
                return fresh;
            }
        }

        public boolean hasAll() {
            synchronized (Exchange.this) {
                return ended && next == parts.size();
            }
        }

        /** Notes that the whole answer has reached its reader. */
        public void acknowledge() {
            synchronized (Exchange.this) {
                delivered = true;
            }
        }

        @Override
        public void close() {
            synchronized (Exchange.this) {
                listeners--;
                lastListenerLeft = System.nanoTime();
            }
        }
    }
}
