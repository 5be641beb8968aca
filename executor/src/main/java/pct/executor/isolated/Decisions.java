package pct.executor.isolated;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import pct.executor.journal.Acceptance;
import pct.executor.journal.Replies;
import pct.executor.journal.ReportFiles;
import pct.executor.journal.Run;
import pct.executor.journal.TaskJournal;
import pct.executor.report.Outcome;
import pct.executor.report.Placement;
import pct.executor.report.Report;
import pct.executor.report.ReportJson;
import pct.executor.report.TaskReport;
import pct.rules.error.ErrorKind;
import pct.rules.error.PctException;
import pct.system.state.Ids;
import pct.system.state.Json;
import pct.system.state.StateHome;
import pct.workspace.change.ObjectStore;
import pct.workspace.change.Patch;
import pct.workspace.git.Git;
import pct.workspace.project.Project;

/**
 * Shows the changes that a run's tasks have saved, and accepts or rejects those that were not delivered.
 *
 * @param wanted chooses among the run's projects
 * @param task the number of the one task that is meant
 * @param elsewhere present for a run on a cluster */
public record Decisions(
        Run run,
        Predicate<Project> wanted,
        Optional<Integer> task,
        Git git,
        StateHome home,
        ReportFiles reports,
        Optional<Elsewhere> elsewhere) {
    /** The work that tasks have left on other machines. */
    public interface Elsewhere {
        String patchOf(TaskJournal journal);

        /** Returns false if its machine does not answer. Otherwise the task's report is the new one. */
        boolean reject(TaskJournal journal);
    }

    /** One task's change, as a patch for {@code git apply}. */
    public record SavedChange(int task, Project project, Placement placement, String patch) {
        private ObjectNode json() {
            return Json.object()
                    .put("task", task)
                    .put("project", project.name())
                    .put("state", placement.state().label())
                    .put("patch", patch)
                    .set("diffStat", ReportJson.of(placement.size()));
        }
    }

    /** As {@code diff} gives them. */
    public ObjectNode json(List<SavedChange> changes) {
        return Json.document()
                .put("runId", run.id())
                .set(
                        "changes",
                        Json.array()
                                .addAll(changes.stream().map(SavedChange::json).toList()));
    }

    /** Those that wait for a decision. If none does, all. */
    public List<SavedChange> changes() {
        return preferHeld(
                        this::hasSavedChange,
                        run.state().hasEnded() ? "delivery.noSavedChange" : "delivery.nothingSavedYet")
                .stream()
                .map(this::read)
                .toList();
    }

    /**
     * Any task's change, held or not. Absent if it has saved none.
     *
     * @throws PctException if its project is gone
     */
    public Optional<SavedChange> changeOf(int number) {
        return Optional.of(run.task(number))
                .filter(journal -> journal.placement().isPresent() && hasSavedChange(journal))
                .map(this::read);
    }

    /** Claims the run for a runner, which delivers the work. Returns the numbers of the tasks. */
    public List<Integer> accept(boolean withoutCommit) {
        if (withoutCommit && elsewhere.isPresent()) {
            throw PctException.of(ErrorKind.REFUSED, "cluster.noCheckout", Ids.handleOf(run.id()));
        }
        claim();
        List<TaskJournal> tasks = preferHeld(
                journal -> (is(journal, Placement.State.REJECTED)
                                && journal.placement().orElseThrow().size().files() > 0)
                        || is(journal, Placement.State.CONTINUED)
                        || RejectedReply.of(journal).isPresent()
                        || (!withoutCommit && waitsForPush(journal))
                        || is(journal, Placement.State.HELD),
                "delivery.nothingHeld");
        withdrawUnreadReplies();
        tasks.forEach(journal -> RejectedReply.of(journal).ifPresent(it -> it.bringBack(journal, reports)));
        tasks.forEach(journal -> Acceptance.after(journal, withoutCommit).recordIn(journal));
        List<Integer> numbers = tasks.stream().map(TaskJournal::number).toList();
        run.reopen(journal -> numbers.contains(journal.number()));
        return numbers;
    }

    public Report reject() {
        claim();
        preferHeld(
                        journal -> is(journal, Placement.State.HELD)
                                || (is(journal, Placement.State.EMPTY)
                                        && journal.report()
                                                .filter(TaskReport::awaitsAnswer)
                                                .isPresent()),
                        "delivery.nothingHeld")
                .forEach(journal -> {
                    if (!elsewhere
                            .map(it -> it.reject(journal))
                            .orElseGet(() -> RejectedReply.setAside(journal, reports))) {
                        reports.place(journal, Placement.State.REJECTED);
                    }
                });
        withdrawUnreadReplies();
        return reports.save(run);
    }

    private void withdrawUnreadReplies() {
        run.tasks().forEach(journal -> new Replies(journal).withdrawUnread());
    }

    private boolean hasSavedChange(TaskJournal journal) {
        if (elsewhere.isPresent()) {
            return journal.placement().filter(it -> it.size().files() > 0).isPresent();
        }
        return SavedWork.of(journal)
                .filter(saved -> !saved.shown().isEmpty() || !saved.work().isEmpty())
                .isPresent();
    }

    private SavedChange read(TaskJournal journal) {
        Project project = projectOf(journal).orElseThrow();
        if (elsewhere.isPresent()) {
            return new SavedChange(
                    journal.number(),
                    project,
                    journal.placement().orElseThrow(),
                    elsewhere.get().patchOf(journal));
        }
        if (!project.isRepository()) {
            throw PctException.of(ErrorKind.REFUSED, "delivery.projectGone", project.root());
        }
        ObjectStore store = SavedWork.storeOf(journal, git, project.root());
        return new SavedChange(
                journal.number(),
                project,
                journal.placement().orElseThrow(),
                new Patch(store, SavedWork.of(journal).orElseThrow().shown()).text());
    }

    private void claim() {
        run.claimOnceEnded();
        if (!run.state().hasEnded()) {
            throw PctException.of(ErrorKind.REFUSED, "delivery.runInterrupted", run.id());
        }
    }

    private List<TaskJournal> preferHeld(Predicate<TaskJournal> fitting, String noneKey) {
        List<TaskJournal> ofProject = run.tasks()
                .filter(journal -> projectOf(journal).filter(wanted).isPresent())
                .filter(journal -> task.orElse(journal.number()) == journal.number())
                .toList();
        if (ofProject.isEmpty()) {
            throw PctException.badInput(
                    "delivery.noSuchProject",
                    run.id(),
                    DeliveryMessages.list(run.request().plan().tasks().stream()
                            .map(each -> each.target().name())
                            .distinct()
                            .toList()));
        }
        List<TaskJournal> all = ofProject.stream()
                .filter(journal -> journal.placement().isPresent() && fitting.test(journal))
                .toList();
        if (all.isEmpty()) {
            throw PctException.of(ErrorKind.REFUSED, noneKey, run.id());
        }
        List<TaskJournal> held = all.stream()
                .filter(journal -> is(journal, Placement.State.HELD) || waitsForPush(journal))
                .toList();
        return held.isEmpty() ? all : held;
    }

    private static boolean waitsForPush(TaskJournal journal) {
        return is(journal, Placement.State.APPLIED)
                && journal.report()
                        .filter(report -> report.outcome() == Outcome.NEEDS_REVIEW)
                        .isPresent();
    }

    private static boolean is(TaskJournal journal, Placement.State state) {
        return journal.placement()
                .filter(placement -> placement.state() == state)
                .isPresent();
    }

    private Optional<Project> projectOf(TaskJournal journal) {
        return run.projectOf(journal.number(), home);
    }
}
