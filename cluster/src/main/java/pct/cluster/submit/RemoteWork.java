package pct.cluster.submit;

import io.temporal.client.WorkflowClient;
import io.temporal.client.WorkflowException;
import io.temporal.client.WorkflowFailedException;
import io.temporal.client.WorkflowOptions;
import io.temporal.failure.ActivityFailure;
import io.temporal.failure.ApplicationFailure;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import pct.cluster.flow.Done;
import pct.cluster.flow.HomeWorkflows;
import pct.cluster.flow.Names;
import pct.cluster.flow.TaskActivities;
import pct.cluster.flow.TaskHome;
import pct.cluster.link.TemporalLink;
import pct.executor.isolated.Decisions;
import pct.executor.journal.Run;
import pct.executor.journal.TaskJournal;
import pct.executor.report.RunListener;
import pct.executor.step.Services;
import pct.rules.error.ErrorKind;
import pct.rules.error.PctException;
import pct.system.state.Ids;

/** Reaches a task's work through the queue of the worker that has it. */
public record RemoteWork(Run run, Services services) implements Decisions.Elsewhere {
    private static final int MAX_CHARS = 4_000_000;
    private static final Duration LIMIT = Duration.ofSeconds(25);

    @Override
    public String patchOf(TaskJournal journal) {
        TaskHome home = homeOf(journal);
        StringBuilder patch = new StringBuilder();
        return ask(client -> {
                    TaskActivities.Piece piece;
                    do {
                        piece = client.newWorkflowStub(HomeWorkflows.Patch.class, options(journal))
                                .read(home, patch.length());
                        if (piece.total() > MAX_CHARS) {
                            throw PctException.of(
                                    ErrorKind.REFUSED,
                                    "cluster.patchTooLong",
                                    journal.number(),
                                    home.host(),
                                    home.part());
                        }
                        patch.append(piece.text());
                    } while (patch.length() < piece.total() && !piece.text().isEmpty());
                    return patch.toString();
                })
                .orElseThrow(() ->
                        PctException.of(ErrorKind.TOOL_TIMEOUT, "cluster.homeSilent", journal.number(), home.host()));
    }

    @Override
    public boolean reject(TaskJournal journal) {
        TaskHome home = homeOf(journal);
        Optional<Done> done = ask(client -> client.newWorkflowStub(HomeWorkflows.Reject.class, options(journal))
                .reject(home));
        done.ifPresent(
                it -> new Results(run, run.request().plan(), services, RunListener.NONE).end(journal, it, List.of()));
        return done.isPresent();
    }

    /** Absent if the worker does not answer. */
    private <T> Optional<T> ask(Function<WorkflowClient, T> call) {
        try (TemporalLink connection = TemporalLink.ofSubmitter(run.server().orElseThrow(), services.environment())) {
            connection.requireAnswer();
            try {
                return Optional.of(call.apply(connection.client()));
            } catch (WorkflowFailedException failure) {
                if (failure.getCause() instanceof ActivityFailure activity
                        && activity.getCause() instanceof ApplicationFailure problem) {
                    throw PctException.of(ErrorKind.TOOL_FAILED, "cluster.workerRefuses", problem.getOriginalMessage())
                            .causedBy(failure);
                }
                return Optional.empty();
            } catch (WorkflowException problem) {
                throw connection.failure(problem);
            }
        }
    }

    private static TaskHome homeOf(TaskJournal journal) {
        return Whereabouts.of(journal).home().orElseThrow();
    }

    private WorkflowOptions options(TaskJournal journal) {
        return WorkflowOptions.newBuilder()
                .setTaskQueue(Names.WORKFLOW_QUEUE)
                .setWorkflowId("pct/" + run.id() + "/ask-" + journal.number() + "-" + Ids.random())
                .setWorkflowExecutionTimeout(LIMIT)
                .build();
    }
}
