package pct.executor.step;

import java.util.Optional;
import pct.executor.journal.TaskJournal;
import pct.executor.remote.GitRemote;
import pct.rules.error.ErrorKind;
import pct.rules.error.PctException;
import pct.system.state.Ids;

/** Stands before a task's push, and before what it writes to a forge. On a cluster, only one machine may do those for a task. */
public interface WriteGate {
    /** For a run of this machine's own. A part of a cluster's run writes only under its worker. */
    WriteGate LOCAL = (journal, push) -> {
        if (Ids.isPart(journal.runId())) {
            throw PctException.of(ErrorKind.REFUSED, "cluster.onlyThroughWorker", Ids.handleOf(journal.runId()));
        }
    };

    /** A commit for a branch. {@code hasArrived} says that the remote has taken it. */
    record Push(GitRemote remote, String branch, String commit, boolean hasArrived) {}

    /** Returns once the task may write, and fails if it may not. */
    void await(TaskJournal journal, Optional<Push> push);
}
