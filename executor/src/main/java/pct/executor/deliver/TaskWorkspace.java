package pct.executor.deliver;

import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.function.Supplier;
import pct.executor.report.Changes;
import pct.executor.report.Verdict;
import pct.terminal.engine.Guard;
import pct.terminal.engine.Job;
import pct.workspace.project.Workspace;

/** The folder in which one task works: it sees what the agent changes there, and delivers that. */
public interface TaskWorkspace {
    Workspace workspace();

    /** The variables under which the agent's own git commands are judged. */
    Map<String, String> gitVariables();

    /** The files that the agent may not change. */
    Optional<Guard> guard();

    /** The files in which the user had uncommitted work. */
    SortedSet<String> usersFiles();

    /** Whether an earlier pass did the work well, and failed only to deliver it. */
    boolean needsNoTurn();

    boolean hasBegun(String turn);

    /** Runs one turn of the agent, and notes what it changed. */
    <T> T duringTurn(String name, Job job, Supplier<T> turn);

    /** Of all turns so far. */
    Changes changes();

    /** The same for the same files and commit. */
    String fingerprint();

    /** Takes the work where it was asked to go, if the verdict allows that. */
    DeliveryResult deliver(Verdict verdict);

    /** Whether someone else is known to have worked in the folder during the task. */
    boolean wasDisturbed();
}
