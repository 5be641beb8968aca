package pct.executor.run;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pct.executor.agent.Agent;
import pct.executor.check.Check;
import pct.executor.history.Entry;
import pct.executor.history.History;
import pct.executor.journal.TaskJournal;
import pct.executor.project.Project;
import pct.executor.push.PushRules;
import pct.executor.report.Outcome;
import pct.executor.report.TaskReport;
import pct.executor.report.Work;
import pct.executor.terminal.Ending;
import pct.executor.terminal.Session;
import pct.executor.terminal.Worker;
import pct.router.Target;

/** Takes one task through start, auto and summary. Whatever goes wrong becomes its report. */
final class TaskRunner {
    static final int SUMMARY_LINES = 120;
    private static final String ENTRY = "entry";

    private final Errand errand;
    private final Toolkit toolkit;
    private final TaskJournal journal;
    private final Verdicts say;

    /** The last attempt, and what became of its work. */
    private record Result(Attempt attempt, Pusher.Delivery delivery, Optional<Dialogue> dialogue, boolean disturbed) {}

    TaskRunner(Errand errand) {
        this.errand = errand;
        this.toolkit = errand.toolkit();
        this.journal = errand.journal();
        this.say = errand.verdicts();
    }

    /** {@code unmetNeed} is the id of a task that had to succeed first, and did not. */
    TaskReport run(Optional<String> unmetNeed) {
        if (errand.task().target() instanceof Target.Invalid invalid) {
            return errand.report(new Verdict(Outcome.INVALID_PROJECT, invalid.reason()));
        }
        Project project = Project.at(((Target.Repository) errand.task().target()).root(), toolkit.home());
        try {
            if (errand.isCancelled() && !journal.has(ENTRY)) {
                return errand.report(say.cancelled());
            }
            if (unmetNeed.isPresent()) {
                return errand.report(say.needUnmet(unmetNeed.get()));
            }
            Assignment assignment = errand.shift().preflight().assign(errand.task(), project.root(), journal);
            return assignment
                    .agent()
                    .filter(agent -> !journal.has(ENTRY))
                    .flatMap(agent -> errand.shift().breakers().objectionTo(agent.name()))
                    .map(cause -> errand.report(say.skipped(cause)))
                    .orElseGet(() -> startAutoSummary(assignment, project));
        } catch (RuntimeException problem) {
            errand.stopIfCancelled(Bench.jobsOf(journal));
            return errand.report(unseen(errand.obstacle(problem)));
        }
    }

    private TaskReport startAutoSummary(Assignment assignment, Project project) {
        try (Worker worker = toolkit.sessions().openWorker(project)) {
            Session session = worker.session();
            SessionSweeper.note(session, journal);
            if (!errand.awaitTurn(session, worker, Bench.jobsOf(journal))) {
                return errand.report(Bench.jobsOf(journal).isEmpty() ? say.cancelled() : unseen(say.cancelledMidway()));
            }
            Bench bench = new Bench(worker, enter(new History(project), worker), errand);
            TaskReport report = summary(assignment, session, bench, auto(assignment, bench));
            bench.close(report);
            errand.publishState(project, session);
            return report;
        }
    }

    private Result auto(Assignment assignment, Bench bench) {
        ChangeTracker tracker = new ChangeTracker(assignment, errand);
        Pusher pusher = new Pusher(assignment, errand, bench, tracker);
        PushRules pushRules = pusher.prepare();
        Optional<Dialogue> dialogue =
                assignment.agent().map(agent -> new Dialogue(assignment, errand, bench, tracker, pushRules));
        AutoLoop loop = new AutoLoop(assignment, errand, bench, tracker, dialogue);
        try {
            AutoLoop.Round last = loop.run();
            last.attempt().agent().ifPresent(turn -> errand.shift().breakers().note(turn, last.verdict()));
            tracker.finish();
            return new Result(last.attempt(), pusher.deliver(last.verdict()), dialogue, tracker.wasDisturbed());
        } catch (RuntimeException problem) {
            AutoLoop.Round last = loop.brokenOff(errand.obstacle(problem));
            return new Result(last.attempt(), new Pusher.Delivery(last.verdict()), dialogue, tracker.wasDisturbed());
        }
    }

    private TaskReport summary(Assignment assignment, Session session, Bench bench, Result result) {
        Attempt last = result.attempt();
        Verdict verdict = result.delivery().verdict();
        Work work = new Work(
                session.name(),
                assignment.agent().map(Agent::name),
                last.number(),
                assignment.maxAttempts(),
                bench.lastCommand(),
                last.decidingEnding(verdict).map(Ending::exitCode),
                assignment.check().map(Check::command),
                last.check().map(run -> run.ending().exitCode()),
                last.changes(),
                result.delivery().pushed(),
                last.agent().flatMap(run -> run.reply().answer()),
                result.dialogue().flatMap(Dialogue::usage),
                toolkit.failures().errorLines(last.failedOutput()),
                bench.recentOutput(SUMMARY_LINES),
                bench.transcript());
        Warnings warnings = new Warnings(assignment, journal).of(verdict, last);
        result.dialogue().filter(Dialogue::lostThread).ifPresent(lost -> warnings.newThread());
        if (journal.has("overtaken")) {
            warnings.overtaken();
        } else if (result.disturbed()) {
            warnings.disturbed();
        }
        return errand.report(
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
        return Bench.jobsOf(journal).isEmpty() ? verdict : say.mayHaveChanged(verdict);
    }
}
