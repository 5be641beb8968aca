package pct.executor.task;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pct.agents.turn.Agent;
import pct.executor.deliver.Pusher;
import pct.executor.inplace.ChangeTracker;
import pct.executor.journal.TaskJournal;
import pct.executor.push.PushRules;
import pct.executor.report.Outcome;
import pct.executor.report.TaskReport;
import pct.executor.report.Work;
import pct.executor.schedule.SessionSweeper;
import pct.executor.step.Assignment;
import pct.executor.step.Services;
import pct.executor.step.StepRunner;
import pct.executor.step.TaskContext;
import pct.executor.verify.Attempt;
import pct.executor.verify.Check;
import pct.executor.verify.Verdict;
import pct.executor.verify.Verdicts;
import pct.router.Target;
import pct.system.process.Ending;
import pct.terminal.engine.Session;
import pct.terminal.engine.Worker;
import pct.terminal.history.Entry;
import pct.terminal.history.History;
import pct.workspace.project.Project;

/** Takes one task through start, auto and summary. Whatever goes wrong becomes its report. */
public final class TaskRunner {
    static final int SUMMARY_LINES = 120;
    private static final String ENTRY = "entry";

    private final TaskContext context;
    private final Services services;
    private final TaskJournal journal;
    private final Verdicts say;

    /** The last attempt, and what became of its work. */
    private record Result(
            Attempt attempt, Pusher.Delivery delivery, Optional<AgentSession> agentSession, boolean disturbed) {}

    public TaskRunner(TaskContext context) {
        this.context = context;
        this.services = context.services();
        this.journal = context.journal();
        this.say = context.verdicts();
    }

    /** {@code unmetNeed} is the id of a task that had to succeed first, and did not. */
    public TaskReport run(Optional<String> unmetNeed) {
        if (context.task().target() instanceof Target.Invalid invalid) {
            return context.report(new Verdict(Outcome.INVALID_PROJECT, invalid.reason()));
        }
        Project project = Project.at(((Target.Repository) context.task().target()).root(), services.home());
        try {
            if (context.isCancelled() && !journal.has(ENTRY)) {
                return context.report(say.cancelled());
            }
            if (unmetNeed.isPresent()) {
                return context.report(say.needUnmet(unmetNeed.get()));
            }
            Assignment assignment = context.runContext().preflight().assign(context.task(), project.root(), journal);
            return assignment
                    .agent()
                    .filter(agent -> !journal.has(ENTRY))
                    .flatMap(agent -> context.runContext().breakers().objectionTo(agent.name()))
                    .map(cause -> context.report(say.skipped(cause)))
                    .orElseGet(() -> startAutoSummary(assignment, project));
        } catch (RuntimeException problem) {
            context.stopIfCancelled(StepRunner.jobsOf(journal));
            return context.report(unseen(context.obstacle(problem)));
        }
    }

    private TaskReport startAutoSummary(Assignment assignment, Project project) {
        try (Worker worker = services.sessions().openWorker(project)) {
            Session session = worker.session();
            SessionSweeper.note(session, journal);
            if (!context.awaitTurn(session, worker, StepRunner.jobsOf(journal))) {
                return context.report(
                        StepRunner.jobsOf(journal).isEmpty() ? say.cancelled() : unseen(say.cancelledMidway()));
            }
            StepRunner steps = new StepRunner(worker, enter(new History(project), worker), context);
            TaskReport report = summary(assignment, session, steps, auto(assignment, steps));
            steps.close(report);
            context.publishState(project, session);
            return report;
        }
    }

    private Result auto(Assignment assignment, StepRunner steps) {
        ChangeTracker tracker = new ChangeTracker(assignment, context);
        Pusher pusher = new Pusher(assignment, context, steps, tracker);
        PushRules pushRules = pusher.prepare();
        Optional<AgentSession> agentSession =
                assignment.agent().map(agent -> new AgentSession(assignment, context, steps, tracker, pushRules));
        AutoLoop loop = new AutoLoop(assignment, context, steps, tracker, agentSession);
        try {
            AutoLoop.Round last = loop.run();
            last.attempt()
                    .agent()
                    .ifPresent(turn -> context.runContext().breakers().note(turn, last.verdict()));
            tracker.finish();
            return new Result(last.attempt(), pusher.deliver(last.verdict()), agentSession, tracker.wasDisturbed());
        } catch (RuntimeException problem) {
            AutoLoop.Round last = loop.brokenOff(context.obstacle(problem));
            return new Result(
                    last.attempt(), new Pusher.Delivery(last.verdict()), agentSession, tracker.wasDisturbed());
        }
    }

    private TaskReport summary(Assignment assignment, Session session, StepRunner steps, Result result) {
        Attempt last = result.attempt();
        Verdict verdict = result.delivery().verdict();
        Work work = new Work(
                session.name(),
                assignment.agent().map(Agent::name),
                last.number(),
                assignment.maxAttempts(),
                steps.lastCommand(),
                last.decidingEnding(verdict).map(Ending::exitCode),
                assignment.check().map(Check::command),
                last.check().map(run -> run.ending().exitCode()),
                last.changes(),
                result.delivery().pushed(),
                last.agent().flatMap(run -> run.reply().answer()),
                result.agentSession().flatMap(AgentSession::usage),
                services.failures().errorLines(last.failedOutput()),
                steps.recentOutput(SUMMARY_LINES),
                steps.transcript());
        Warnings warnings = new Warnings(assignment, journal).of(verdict, last);
        result.agentSession().filter(AgentSession::lostThread).ifPresent(lost -> warnings.newThread());
        if (journal.has("overtaken")) {
            warnings.overtaken();
        } else if (result.disturbed()) {
            warnings.disturbed();
        }
        return context.report(
                verdict,
                Stream.concat(warnings.all().stream(), result.delivery().warnings().stream())
                        .toList(),
                Optional.of(work));
    }

    /** Adds the task to the project's history, and notes whether another has run there since an earlier runner died. */
    private Entry enter(History history, Worker worker) {
        Optional<Long> latest = history.latestAgent()
                .filter(entry -> !(entry.kind() == Entry.Kind.TASK
                        && entry.logs().equals(List.of(entry.job().log()))))
                .map(Entry::id);
        if (journal.find(ENTRY, Long.class)
                .filter(own -> latest.filter(id -> id > own).isPresent())
                .isPresent()) {
            journal.put("overtaken", true);
        }
        Entry entry = history.add(Entry.Kind.TASK, "", Optional.empty(), worker::host);
        journal.put(ENTRY, entry.id());
        return entry;
    }

    private Verdict unseen(Verdict verdict) {
        return StepRunner.jobsOf(journal).isEmpty() ? verdict : say.mayHaveChanged(verdict);
    }
}
