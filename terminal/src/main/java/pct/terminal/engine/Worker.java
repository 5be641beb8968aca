package pct.terminal.engine;

import java.util.Optional;
import pct.system.process.Ending;
import pct.system.waiting.Cancellation;
import pct.workspace.project.Lane;

/** Runs one task's steps, one after another, once the earlier tasks in its lane have finished. */
public interface Worker extends AutoCloseable {
    /** The name of the session in which people can watch it. */
    String sessionName();

    /** If the session was made for this worker: what tells it from any later session of the project. */
    Optional<String> newSessionId();

    Lane lane();

    /** Whether an earlier task in its lane was still at work when it opened. */
    boolean waits();

    /** Waits until those tasks have finished. Returns false if this one was cancelled or stopped. */
    boolean awaitTurn(Cancellation cancellation);

    /** Waits only a little, and ignores a cancellation. */
    boolean awaitTurnBriefly();

    /**
     * Runs a step to its end; its processes have ended when this returns. If a runner that has died started the job,
     * its result is taken over. It runs again only if it was lost, with its window or with the machine.
     */
    Ending runOrAdopt(Step step, Job job, Cancellation cancellation);

    /** Whether a person has interrupted it or closed its window. */
    boolean isStopped();

    /** Shows a job as queued here. */
    void reserve(Job job);

    /** Starts a job that stands for all of its steps. That job is lost if the worker finishes before {@link Job#end}. */
    void host(Job job);

    /** Shows a line to whoever is watching. */
    void show(String line);

    @Override
    void close();
}
