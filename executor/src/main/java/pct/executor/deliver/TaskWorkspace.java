package pct.executor.deliver;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.function.Function;
import java.util.function.Supplier;
import pct.executor.check.CheckViews;
import pct.executor.report.Changes;
import pct.executor.report.Verdict;
import pct.executor.verify.Objection;
import pct.terminal.engine.Guard;
import pct.terminal.engine.Job;
import pct.workspace.project.Workspace;

/** The folder in which one task works. It tracks the agent's changes there, and delivers them. */
public interface TaskWorkspace {

    Workspace workspace();

    /** What the agent must know of the state in which it finds the folder. */
    default List<String> notesForAgent() {
        return List.of();
    }

    /** Turns the work so far into what would be delivered. {@code label} is new for each call in a pass. */
    default Optional<Objection> prepare(String label) {
        return Optional.empty();
    }

    /** Absent where no check can run. */
    default Optional<CheckViews> views() {
        return Optional.empty();
    }

    /** Whether all that earlier passes did is there, so that it can be checked with no further turn. */
    default boolean holdsEarlierWork() {
        return true;
    }

    /** Called once the work is delivered or held. */
    default void end() {}

    /** The environment variables that apply the push rules to the agent's own git commands. */
    Map<String, String> gitVariables();

    /** The files that the agent may not change. */
    Optional<Guard> guard();

    /** The files in which the user had uncommitted work. */
    SortedSet<String> usersFiles();

    /** Whether an earlier pass completed the work, and only its delivery failed. */
    boolean needsNoTurn();

    boolean hasBegun(String turn);

    /** Runs one turn of the agent, and notes what it changed. */
    <T> T duringTurn(String name, Job job, Supplier<T> turn);

    /** The changes of all turns so far. */
    Changes changes();

    /** A value that changes only when the files or the commit change. */
    String fingerprint();

    /**
     * Delivers the work as the instruction asked, if the verdict allows that.
     *
     * @param checkAgain prepares and checks the work once more, under a new label
     */
    DeliveryResult deliver(Verdict verdict, Function<String, Verdict> checkAgain);

    /** Whether someone else is known to have worked in the folder during the task. */
    boolean wasDisturbed();
}
