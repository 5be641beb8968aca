package pct.executor.undo;

import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pct.executor.journal.ReportFiles;
import pct.executor.journal.Run;
import pct.executor.journal.TaskJournal;
import pct.executor.report.Placement;
import pct.executor.report.RunListener;
import pct.executor.report.TaskReport;
import pct.executor.report.Work;
import pct.router.Target;
import pct.router.Task;
import pct.rules.error.ErrorKind;
import pct.rules.error.PctException;
import pct.rules.message.Message;
import pct.system.state.Lock;
import pct.system.state.StateHome;
import pct.terminal.engine.Workers;
import pct.workspace.git.Git;
import pct.workspace.git.LocalFiles;
import pct.workspace.project.Project;

/** Takes a run back in its projects. It checks them all before it changes any, and never touches a remote. */
public final class Undo {
    private final Run run;
    private final Git git;
    private final Workers workers;
    private final StateHome home;
    private final Clock clock;
    private final ReportFiles reports;

    /**
     * What to undo.
     *
     * @param project chooses among the run's projects
     * @param restore the number of an earlier undo, to bring back what that replaced instead of the run's start
     * @param before a task or a pass, as {@code 2} or {@code 2.3}, to go back only to its start
     * @param force whether to go ahead over later edits
     */
    public record Order(
            Predicate<Project> project, Optional<Integer> restore, Optional<String> before, boolean force) {}

    public Undo(Run run, Git git, Workers workers, StateHome home, Clock clock, ReportFiles reports) {
        this.workers = workers;
        this.run = run;
        this.git = git;
        this.home = home;
        this.clock = clock;
        this.reports = reports;
    }

    /** Tells of each project as it is done, so that a failure in a later one hides nothing. */
    public void perform(Order order, Consumer<Undone> done) {
        // A runner takes a moment to leave after its last task has ended.
        run.follow(Duration.ofSeconds(2), RunListener.NONE);
        if (!run.claim()) {
            throw refusal(Message.of("undo.stillRunning", run.id()));
        }
        Path scratch = run.folder().resolve("undo-scratch");
        LocalFiles.remove(scratch);
        List<Lock> locks = new ArrayList<>();
        try {
            List<ProjectUndo> undos = projects(order, scratch);
            List<ProjectUndo.Planned> plans = new ArrayList<>();
            for (ProjectUndo undo : undos) {
                if (!undo.timeline().isEmpty()) {
                    locks.add(reserve(undo.timeline().project()));
                }
                plans.add(undo.plan(order));
            }
            int number = Timeline.nextUndo(run);
            List<Optional<Event.Undid>> saved = IntStream.range(0, undos.size())
                    .mapToObj(i -> undos.get(i).save(plans.get(i), number, clock.instant()))
                    .toList();
            for (int i = 0; i < undos.size(); i++) {
                ProjectUndo undo = undos.get(i);
                Undone undone = undo.carryOut(
                        plans.get(i), saved.get(i), pushes(undo.timeline().project()));
                updateReports(undo.timeline().deliveringTasks(plans.get(i).undone()));
                done.accept(undone);
            }
        } finally {
            locks.forEach(Lock::close);
            LocalFiles.remove(scratch);
        }
    }

    static PctException refusal(Message why) {
        return PctException.of(ErrorKind.REFUSED, "undo.refused", why);
    }

    /** In the order of their paths, so that two undos cannot hold each other up. */
    private List<ProjectUndo> projects(Order order, Path scratch) {
        Map<Path, List<TaskJournal>> journals = new TreeMap<>();
        List<Task> tasks = run.request().plan().tasks();
        for (int number = 1; number <= tasks.size(); number++) {
            TaskJournal journal = run.task(number);
            // A single run of an agent may have worked in a plain folder, where nothing is saved.
            if (tasks.get(number - 1).target() instanceof Target.Repository repository
                    && (run.request().exec().isEmpty() || TaskCheckpoints.holdsAnything(journal))) {
                journals.computeIfAbsent(repository.root(), root -> new ArrayList<>())
                        .add(journal);
            }
        }
        List<ProjectUndo> wanted = journals.entrySet().stream()
                .map(entry -> new Timeline(run, Project.at(entry.getKey(), home), entry.getValue(), git, home))
                .map(timeline -> new ProjectUndo(run, timeline, git, home, scratch))
                .filter(undo -> undo.fits(order))
                .toList();
        if (wanted.isEmpty()) {
            throw refusal(
                    journals.isEmpty()
                            ? Message.of("undo.noWork", run.id())
                            : Message.of(
                                    "undo.nothingFits",
                                    run.id(),
                                    journals.keySet().stream()
                                            .map(root -> Project.at(root, home).name())
                                            .collect(Collectors.joining(", "))));
        }
        return wanted;
    }

    /** Later tasks must not build on a change that is gone. */
    private void updateReports(Map<Integer, Boolean> isUndoneByTask) {
        isUndoneByTask.forEach((number, isUndone) -> run.task(number)
                .placement()
                .filter(placement -> placement.state() == (isUndone ? Placement.State.APPLIED : Placement.State.UNDONE))
                .ifPresent(placement -> {
                    reports.place(run.task(number), isUndone ? Placement.State.UNDONE : Placement.State.APPLIED);
                    reports.save(run);
                }));
    }

    private Lock reserve(Project project) {
        if (!project.isRepository()) {
            throw refusal(Message.of("undo.notRepository", project.root()));
        }
        return workers.reserve(project).orElseThrow(() -> refusal(Message.of("undo.taskRunning", project.name())));
    }

    private List<Message> pushes(Project project) {
        return run.report().tasks().stream()
                .filter(task -> task.task().target().equals(new Target.Repository(project.root())))
                .flatMap(task ->
                        task instanceof TaskReport ended ? ended.work().flatMap(Work::pushed).stream() : Stream.empty())
                .map(pushed -> Message.of("undo.stillPushed", pushed.remote(), pushed.branch()))
                .distinct()
                .toList();
    }
}
