package pct.executor.journal;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import pct.router.Plan;
import pct.rules.config.Settings;

/**
 * What a run was asked to do.
 *
 * @param flags the settings that override all others
 * @param exec present for a task that is one run of the agent, with no check, retry or push
 * @param batch present for a task file
 * @param writesStateFile whether the caller expects {@code .pct-state.json} in each project
 * @param follow how long its pull requests are followed once the tasks have ended
 */
public record Request(
        Plan plan,
        Settings flags,
        Optional<Exec> exec,
        Optional<Batch> batch,
        boolean writesStateFile,
        Optional<Duration> follow) {
    /** A request that puts no file of pct's into a project. */
    public Request(Plan plan, Settings flags, Optional<Exec> exec, Optional<Batch> batch) {
        this(plan, flags, exec, batch, false, Optional.empty());
    }

    /** {@code jobs} is how many tasks may run at a time. {@code server} is present if they run on a cluster. */
    public record Batch(int jobs, boolean keepSessions, Optional<TemporalServer> server) {
        public Batch(int jobs, boolean keepSessions) {
            this(jobs, keepSessions, Optional.empty());
        }
    }

    public Optional<TemporalServer> server() {
        return batch.flatMap(Batch::server);
    }

    /**
     * How that agent is to be started.
     *
     * @param flags the caller's, for the agent
     * @param bare whether pct adds no flag of its own
     */
    public record Exec(List<String> flags, boolean bare, Optional<String> phase) {}
}
