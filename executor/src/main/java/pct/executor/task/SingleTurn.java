package pct.executor.task;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import pct.agents.turn.Access;
import pct.agents.turn.Turn;
import pct.executor.deliver.PushMessages;
import pct.executor.inplace.ChangeTracker;
import pct.executor.journal.Request;
import pct.executor.journal.Run;
import pct.executor.journal.TaskJournal;
import pct.executor.push.PushGuard;
import pct.executor.push.PushRules;
import pct.executor.push.Remote;
import pct.executor.report.Activity;
import pct.executor.report.Changes;
import pct.executor.report.Report;
import pct.executor.report.TaskReport;
import pct.executor.report.Work;
import pct.executor.step.Assignment;
import pct.executor.step.Services;
import pct.executor.step.TaskContext;
import pct.executor.verify.AgentRun;
import pct.executor.verify.Attempt;
import pct.executor.verify.Judge;
import pct.executor.verify.Verdict;
import pct.executor.verify.Verdicts;
import pct.router.Target;
import pct.router.Wish;
import pct.rules.config.AgentConfig;
import pct.rules.error.PctException;
import pct.system.log.Lines;
import pct.system.log.Log;
import pct.system.process.Ending;
import pct.system.process.Launch;
import pct.system.waiting.FolderWatch;
import pct.terminal.engine.Guard;
import pct.terminal.engine.Session;
import pct.terminal.engine.Step;
import pct.terminal.engine.Worker;
import pct.terminal.history.Entry;
import pct.terminal.history.History;
import pct.workspace.git.Commits;
import pct.workspace.git.Snapshot;
import pct.workspace.project.Project;

/** The task of {@code codex-exec}: one turn of codex, saved and guarded as any other, with no check, retry or push. */
public final class SingleTurn {
    private static final String PLACE = "place";

    private final TaskContext context;
    private final Request.Exec exec;
    private final Services services;
    private final TaskJournal journal;

    /** The task's entry in the project's history, and whether it had to queue. */
    public record Place(long id, boolean queued) {}

    public SingleTurn(TaskContext context, Request.Exec exec) {
        this.context = context;
        this.exec = exec;
        this.services = context.services();
        this.journal = context.journal();
    }

    /** Waits until another process, the runner, has given the task its place. Fails if it ends without one. */
    public static Place awaitPlace(Run run) {
        TaskJournal journal = run.task(1);
        FolderWatch.await(
                run.folder(), FolderWatch.NO_LIMIT, () -> run.state() != Report.State.RUNNING || journal.has(PLACE));
        return journal.find(PLACE, Place.class)
                .orElseThrow(() -> PctException.badInputText(journal.report()
                        .map(TaskReport::reason)
                        .orElse("The run was interrupted. `pct resume " + run.id() + "` goes on with it.")));
    }

    public TaskReport run() {
        Project project = Project.at(((Target.Repository) context.task().target()).root(), services.home());
        try {
            Assignment assignment = context.runContext().preflight().assign(context.task(), project.root(), journal);
            try (Worker worker = services.sessions().openWorker(project)) {
                Session session = worker.session();
                History history = new History(project);
                Optional<Entry> earlier = begunIn(history);
                Entry entry = earlier.orElseGet(() -> enter(history, worker));
                context.publishState(project, session);
                TaskReport report = context.awaitTurn(
                                session,
                                worker,
                                earlier.map(Entry::job).stream().toList())
                        ? work(assignment, project, session, worker, entry)
                        : context.report(context.verdicts().cancelled());
                context.publishState(project, session);
                return report;
            }
        } catch (RuntimeException problem) {
            context.stopIfCancelled(
                    begunIn(new History(project)).map(Entry::job).stream().toList());
            return context.report(context.obstacle(problem));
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
                        + Lines.oneLine(services.redactor().text(context.task().instruction())),
                exec.phase(),
                worker::reserve);
        journal.put(PLACE, new Place(entry.id(), worker.waits()));
        return entry;
    }

    private TaskReport work(Assignment assignment, Project project, Session session, Worker worker, Entry entry) {
        Optional<ChangeTracker> tracker =
                Optional.of(project).filter(Project::isRepository).map(it -> new ChangeTracker(assignment, context));
        Supplier<AgentRun> turn = () -> journal.step(
                "turn", AgentRun.class, () -> turn(assignment, tracker.map(ChangeTracker::origin), worker, entry));
        AgentRun run = tracker.map(it -> it.during("turn", entry.job(), turn)).orElseGet(turn);
        tracker.ifPresent(ChangeTracker::finish);

        Attempt attempt = new Attempt(
                1,
                Optional.of(run),
                Optional.empty(),
                tracker.map(ChangeTracker::changes).orElse(Changes.NONE));
        Verdicts say = context.verdicts();
        Verdict verdict = run.finished() && tracker.isEmpty()
                ? say.checkOff()
                : new Judge(assignment, Optional.empty(), services.failures(), say).judge(attempt, false);
        if (verdict.outcome().isSuccess() && assignment.asks(Wish.PUSH)) {
            verdict = new PushMessages(context.language(), journal.runId()).leftToTheUser();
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
                services.failures().errorLines(attempt.failedOutput()),
                run.log().lastLines(TaskRunner.SUMMARY_LINES),
                run.log().file());
        Warnings warnings = new Warnings(assignment, journal).of(verdict, attempt);
        tracker.filter(ChangeTracker::wasDisturbed).ifPresent(it -> warnings.disturbed());
        return context.report(verdict, warnings.all(), Optional.of(work));
    }

    /** {@code origin} is absent in a folder that is no repository. */
    private AgentRun turn(Assignment assignment, Optional<Snapshot> origin, Worker worker, Entry entry) {
        Path root = assignment.root();
        Access access = assignment.asks(Wish.GIT_WRITE) && origin.isPresent() ? Access.FILES_AND_GIT : Access.FILES;
        Turn turn = services.agents().codexOnce(root, Optional.of(access).filter(wanted -> !exec.bare()), exec.flags());
        Launch launch = Launch.of(turn.command(), root, services.environment())
                .with(origin.map(before -> PushGuard.after(
                                services.environment(),
                                services.pushGuard(journal, root, pushRules(assignment, before))))
                        .orElse(Map.of()))
                .reading(context.task().instruction());
        Step step = new Step(
                entry.command(),
                launch,
                assignment.settings().timeoutOrDefault(),
                Optional.empty(),
                origin.map(before -> services.guard(root)));
        context.tell(new Activity(
                Activity.Stage.AGENT,
                step.title(),
                1,
                Optional.empty(),
                Optional.of(entry.job().log().file())));
        Ending ending =
                worker.runOrAdopt(step, entry.job(), context.runContext().cancellation());
        Log log = entry.job().log();
        return new AgentRun(AgentConfig.CODEX, ending, turn.reply(ending, log), Guard.breachBy(entry.job()), log);
    }

    private PushRules pushRules(Assignment assignment, Snapshot origin) {
        Commits commits = new Commits(services.git(), assignment.root());
        Optional<Remote> remote = Optional.of(origin)
                .filter(it -> assignment.asks(Wish.PUSH))
                .flatMap(it -> commits.remoteFor(it.branch(), context.task().intent()))
                .map(name -> Remote.remembered(name, commits, origin));
        return new PushRules(
                context.task().intent(),
                services.config().mayPush(),
                assignment.settings().protectedBranches(),
                remote);
    }
}
