package pct.forge.api;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** The jobs and statuses of one commit. Those that were skipped are left out. */
public record Ci(List<Job> jobs) {
    public static final Ci NONE = new Ci(List.of());

    /** Of several, the earliest stands for all. */
    public enum State {
        FAILED,
        PENDING,
        CANCELLED,
        PASSED,
        /** Nothing has reported. */
        NONE;

        /** The name in JSON. */
        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /**
     * One job, or one status.
     *
     * @param id by which its forge finds its log; empty if it has none
     * @param summary what it says of itself
     */
    public record Job(String name, State state, String id, String url, String summary) {}

    public State state() {
        return jobs.stream().map(Job::state).min(Comparator.naturalOrder()).orElse(State.NONE);
    }

    public List<Job> in(State state) {
        return jobs.stream().filter(job -> job.state() == state).toList();
    }
}
