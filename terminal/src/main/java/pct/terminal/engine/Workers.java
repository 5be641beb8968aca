package pct.terminal.engine;

import java.util.Optional;
import pct.system.state.Lock;
import pct.workspace.project.Lane;
import pct.workspace.project.Project;

/** What a run needs of the terminal engine. */
public interface Workers {
    /** A worker for one task, in a session that is created if need be. It waits for earlier workers whose lanes overlap its own. */
    Worker openWorker(Project project, Lane lane);

    /** Keeps new tasks out of a project while the lock is held. Returns nothing if one is at work there. */
    Optional<Lock> reserve(Project project);

    /** Ends a job that some worker is running. */
    void stop(Job job);

    /** Ends the session that has this {@link Worker#newSessionId}, unless a task or a person is using it. */
    void closeIfUnused(Project project, String sessionId);
}
