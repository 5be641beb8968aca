package pct.executor.run;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import pct.executor.agent.Access;
import pct.executor.agent.Turn;
import pct.executor.git.Commits;
import pct.executor.git.Snapshot;
import pct.executor.history.Entry;
import pct.executor.history.History;
import pct.executor.journal.Request;
import pct.executor.journal.Run;
import pct.executor.journal.TaskJournal;
import pct.executor.output.Lines;
import pct.executor.output.Log;
import pct.executor.project.Project;
import pct.executor.push.PushGuard;
import pct.executor.push.PushRules;
import pct.executor.push.Remote;
import pct.executor.report.Activity;
import pct.executor.report.Changes;
import pct.executor.report.Report;
import pct.executor.report.TaskReport;
import pct.executor.report.Work;
import pct.executor.terminal.Ending;
import pct.executor.terminal.FolderWatch;
import pct.executor.terminal.Guard;
import pct.executor.terminal.Launch;
import pct.executor.terminal.Session;
import pct.executor.terminal.Step;
import pct.executor.terminal.Worker;
import pct.router.Target;
import pct.router.Wish;
import pct.rules.config.AgentConfig;
import pct.rules.error.PctException;

/** The task of {@code codex-exec}: one turn of codex, saved and guarded as any other, with no check, retry or push. */
public final class SingleTurn {
    private static final String PLACE = "place";

    private final Errand errand;
    private final Request.Exec exec;
    private final Toolkit toolkit;
    private final TaskJournal journal;

    /** The task's entry in the project's history, and whether it had to queue. */
    public record Place(long id, boolean queued) {}

    SingleTurn(Errand errand, Request.Exec exec) {
        this.errand = errand;
        this.exec = exec;
        this.toolkit = errand.toolkit();
        this.journal = errand.journal();
    }

    /** Waits until another process, the runner, has given the task its place. Fails if it ends without one. */
    public static Place awaitPlace(Run run) {
        TaskJournal journal = run.task(1);
        FolderWatch.await(
                run.folder(), FolderWatch.NO_LIMIT, () -> run.state() != Report.State.RUNNING || journal.has(PLACE));
        return journal.find(PLACE, Place.class)
                .orElseThrow(() -> PctException.badInput(journal.report()
                        .map(TaskReport::reason)
                        .orElse("The run was interrupted. `pct resume " + run.id() + "` goes on with it.")));
    }

    TaskReport run() {
        Project project = Project.at(((Target.Repository) errand.task().target()).root(), toolkit.home());
        try {
            Assignment assignment = errand.shift().preflight().assign(errand.task(), project.root(), journal);
            try (Worker worker = toolkit.sessions().openWorker(project)) {
                Session session = worker.session();
                History history = new History(project);
                Optional<Entry> earlier = begunIn(history);
                Entry entry = earlier.orElseGet(() -> enter(history, worker));
                errand.publishState(project, session);
                TaskReport report = errand.awaitTurn(
                                session,
                                worker,
                                earlier.map(Entry::job).stream().toList())
                        ? work(assignment, project, session, worker, entry)
                        : errand.report(errand.verdicts().cancelled());
                errand.publishState(project, session);
                return report;
            }
        } catch (RuntimeException problem) {
            errand.stopIfCancelled(
                    begunIn(new History(project)).map(Entry::job).stream().toList());
            return errand.report(errand.obstacle(problem));
        }
    }

    private Optional<Entry> begunIn(History history) {
        return journal.find(PLACE, Place.class)
                .map(place -> history.get(place.id()))
                .filter(entry -> entry.job().startedAt().isPresent());
    }

    private Entry enter(History history, Worker worker) {
        Entry entry = history.add(
                Entry.Kind.AGENT,
                "codex exec "
                        + Lines.oneLine(toolkit.redactor().text(errand.task().instruction())),
                exec.phase(),
                worker::reserve);
        journal.put(PLACE, new Place(entry.id(), worker.waits()));
        return entry;
    }

    private TaskReport work(Assignment assignment, Project project, Session session, Worker worker, Entry entry) {
        Optional<ChangeTracker> tracker =
                Optional.of(project).filter(Project::isRepository).map(it -> new ChangeTracker(assignment, errand));
        Supplier<AgentRun> turn = () -> journal.step(
                "turn", AgentRun.class, () -> turn(assignment, tracker.map(ChangeTracker::origin), worker, entry));
        AgentRun run = tracker.map(it -> it.during("turn", entry.job(), turn)).orElseGet(turn);
        tracker.ifPresent(ChangeTracker::finish);

        Attempt attempt = new Attempt(
                1,
                Optional.of(run),
                Optional.empty(),
                tracker.map(ChangeTracker::changes).orElse(Changes.NONE));
        Verdicts say = errand.verdicts();
        Verdict verdict = run.finished() && tracker.isEmpty()
                ? say.checkOff()
                : new Judge(assignment, Optional.empty(), toolkit.failures(), say).judge(attempt, false);
        if (verdict.outcome().isSuccess() && assignment.asks(Wish.PUSH)) {
            verdict = new PushNews(errand.language(), journal.runId()).leftToTheUser();
        }
        Work work = new Work(
                session.name(),
                Optional.of(run.agent()),
                1,
                1,
                entry.command(),
                Optional.of(run.ending().exitCode()),
                Optional.empty(),
                Optional.empty(),
                attempt.changes(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                toolkit.failures().errorLines(attempt.failedOutput()),
                run.log().lastLines(TaskRunner.SUMMARY_LINES),
                run.log().file());
        Warnings warnings = new Warnings(assignment, journal).of(verdict, attempt);
        tracker.filter(ChangeTracker::wasDisturbed).ifPresent(it -> warnings.disturbed());
        return errand.report(verdict, warnings.all(), Optional.of(work));
    }

    /** {@code origin} is absent in a folder that is no repository. */
    private AgentRun turn(Assignment assignment, Optional<Snapshot> origin, Worker worker, Entry entry) {
        Path root = assignment.root();
        Access access = assignment.asks(Wish.GIT_WRITE) && origin.isPresent() ? Access.FILES_AND_GIT : Access.FILES;
        Turn turn = toolkit.agents().codexOnce(root, Optional.of(access).filter(wanted -> !exec.bare()), exec.flags());
        Launch launch = Launch.of(turn.command(), root, toolkit.environment())
                .with(origin.map(before -> PushGuard.after(
                                toolkit.environment(), toolkit.pushGuard(journal, root, pushRules(assignment, before))))
                        .orElse(Map.of()))
                .reading(errand.task().instruction());
        Step step = new Step(
                entry.command(),
                launch,
                assignment.settings().timeoutOrDefault(),
                Optional.empty(),
                origin.map(before -> toolkit.guard(root)));
        errand.tell(new Activity(
                Activity.Stage.AGENT,
                step.title(),
                1,
                Optional.empty(),
                Optional.of(entry.job().log().file())));
        Ending ending = worker.runOrAdopt(step, entry.job(), errand.shift().cancellation());
        Log log = entry.job().log();
        return new AgentRun(AgentConfig.CODEX, ending, turn.reply(ending, log), Guard.breachBy(entry.job()), log);
    }

    private PushRules pushRules(Assignment assignment, Snapshot origin) {
        Commits commits = new Commits(toolkit.git(), assignment.root());
        Optional<Remote> remote = Optional.of(origin)
                .filter(it -> assignment.asks(Wish.PUSH))
                .flatMap(it -> commits.remoteFor(it.branch(), errand.task().intent()))
                .map(name -> Remote.remembered(name, commits, origin));
        return new PushRules(
                errand.task().intent(),
                toolkit.config().mayPush(),
                assignment.settings().protectedBranches(),
                remote);
    }
}
