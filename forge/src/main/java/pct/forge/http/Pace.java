package pct.forge.http;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Spaces this process's calls to one host, and remembers when that host has asked for a pause. */
public final class Pace {
    private final List<Window> reads;
    private final List<Window> writes;
    private final Duration cost;
    private Instant limitedUntil = Instant.MIN;
    private Instant paidUntil = Instant.MIN;

    /** At most so many calls in any span of this length. */
    private record Window(int calls, Duration length, Deque<Instant> starts) {
        Window(int calls, Duration length) {
            this(calls, length, new ArrayDeque<>());
        }

        Instant nextFree() {
            return starts.size() < calls ? Instant.MIN : starts.getFirst().plus(length);
        }

        void add(Instant start) {
            starts.addLast(start);
            if (starts.size() > calls) {
                starts.removeFirst();
            }
        }
    }

    private Pace(List<Window> reads, List<Window> writes, Duration cost) {
        this.reads = reads;
        this.writes = writes;
        this.cost = cost;
    }

    /**
     * GitHub allows 5,000 calls and 500 new items an hour, and 900 points a minute, of which a read takes 1 and a write 5.
     * It asks for a second between writes. Polling takes at most half of the hourly calls.
     */
    public static Pace withinGitHubsLimits() {
        return new Pace(
                List.of(new Window(550, Duration.ofMinutes(1))),
                List.of(new Window(1, Duration.ofSeconds(1)), new Window(450, Duration.ofHours(1))),
                Duration.ofHours(1).dividedBy(2_500));
    }

    public static Pace untilToldOtherwise() {
        return new Pace(List.of(), List.of(), Duration.ZERO);
    }

    /** When the calls so far are within the share of the hourly limit that polling may take. */
    public synchronized Instant paidUntil() {
        return paidUntil;
    }

    /** Returns the time at which the caller may make its call. */
    synchronized Instant reserve(boolean isWrite, Instant now) {
        List<Window> windows = isWrite ? writes : reads;
        Instant start = windows.stream().map(Window::nextFree).reduce(now, Pace::later);
        windows.forEach(window -> window.add(start));
        return start;
    }

    synchronized void count(Instant now) {
        paidUntil = later(paidUntil, now).plus(cost);
    }

    synchronized void limit(Instant until) {
        limitedUntil = later(limitedUntil, until);
    }

    synchronized Instant limitedUntil() {
        return limitedUntil;
    }

    private static Instant later(Instant one, Instant other) {
        return one.isAfter(other) ? one : other;
    }
}
