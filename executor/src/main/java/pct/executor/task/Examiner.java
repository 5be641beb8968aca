package pct.executor.task;

import java.util.List;
import java.util.Optional;
import pct.agents.turn.Closing;
import pct.checks.CheckRun;
import pct.executor.check.Verifier;
import pct.executor.deliver.TaskWorkspace;
import pct.executor.report.Changes;
import pct.executor.report.Outcome;
import pct.executor.report.Verdict;
import pct.executor.step.Assignment;
import pct.executor.step.ConfinedSteps;
import pct.executor.step.TaskContext;
import pct.executor.verify.AgentRun;
import pct.executor.verify.Attempt;
import pct.executor.verify.CheckVerdicts;
import pct.executor.verify.Evidence;
import pct.executor.verify.Judge;
import pct.executor.verify.Objection;
import pct.executor.verify.OrderedSteps;
import pct.executor.verify.Verdicts;
import pct.router.TaskKind;

/** Takes one attempt's work through the set-up, the commit, the check and the review of its tests, to a verdict. */
final class Examiner {
    private final Assignment assignment;
    private final TaskContext context;
    private final ConfinedSteps confined;
    private final TaskWorkspace workspace;
    private final Verdicts verdicts;
    private final Judge judge;
    private final Optional<String> untouched;
    private Optional<Verifier> verifier = Optional.empty();

    /** An attempt and the verdict on it. */
    record Round(Attempt attempt, Verdict verdict) {}

    Examiner(ConfinedSteps confined, TaskWorkspace workspace) {
        this.assignment = confined.assignment();
        this.context = confined.context();
        this.confined = confined;
        this.workspace = workspace;
        this.verdicts = Verdicts.of(context);
        this.judge = new Judge(assignment, context.services().rules(), verdicts);
        this.untouched = assignment.kind() == TaskKind.READ_ONLY && assignment.followsUp()
                ? Optional.of(workspace.fingerprint())
                : Optional.empty();
    }

    /** Before the first attempt. Returns the task's end if it is cancelled meanwhile. */
    Optional<Round> prepare() {
        verifier = workspace
                .views()
                .filter(any -> !assignment.oneRun() && assignment.kind() != TaskKind.READ_ONLY)
                .map(views -> new Verifier(confined, views));
        verifier.ifPresent(Verifier::prepare);
        return cancellation().map(verdict -> new Round(new Attempt(0, changes()), verdict));
    }

    Round examine(int number, Optional<AgentRun> turn) {
        String label = Integer.toString(number);
        Optional<Closing> closing = turn.filter(run -> run.finished() && !assignment.oneRun())
                .flatMap(run -> run.reply().answer())
                .map(message ->
                        Closing.of(message, workDone(), context.services().rules()));
        if (!turn.map(AgentRun::finished).orElse(true)
                || closing.filter(end -> end.kind() != Closing.Kind.DONE).isPresent()) {
            return judged(new Attempt(number, turn, closing, Optional.empty(), Optional.empty(), changes()));
        }
        return check(
                label,
                number,
                turn,
                closing,
                isAnswer(number) ? Optional.empty() : missingStep().or(() -> failedInstall(label)));
    }

    Round examineAgain(String label, Attempt last) {
        return check(label, last.number(), last.agent(), last.closing(), Optional.empty());
    }

    /** The commands that have installed what the user's checkout lacks. */
    List<String> installsDueInCheckout() {
        return verifier.map(Verifier::installsDueInCheckout).orElse(List.of());
    }

    void close() {
        verifier.ifPresent(Verifier::close);
    }

    private Round check(
            String label, int number, Optional<AgentRun> turn, Optional<Closing> closing, Optional<Objection> earlier) {
        Optional<Objection> objection = earlier.or(() -> workspace.prepare(label));
        Optional<Evidence> evidence =
                verifier.filter(any -> objection.isEmpty() && !isAnswer(number)).flatMap(it -> it.check(label));
        Round round = judged(new Attempt(number, turn, closing, objection, evidence, changes()));
        if (evidence.isEmpty()) {
            return round;
        }
        Outcome outcome = round.verdict().outcome();
        CheckRun run = evidence.get().run();
        // Another attempt cannot help if all that is missing is the user's own uncommitted work.
        if (run.failed()
                && (outcome == Outcome.FAILED
                        || (outcome.isSuccess() && assignment.acceptance().isPresent()))
                && verifier.orElseThrow().passesWithUsersWork(label)) {
            return new Round(round.attempt(), new CheckVerdicts(verdicts).needsUsersWork(run, workspace.usersFiles()));
        }
        Round reviewed = judged(
                outcome.isSuccess() && assignment.hasTestsJudged()
                        ? round.attempt().with(verifier.orElseThrow().review(label, evidence.get()))
                        : round.attempt());
        return verifier.filter(any -> reviewed.verdict().outcome() == Outcome.VERIFIED)
                .flatMap(it -> it.checkCommitAlone(label, new CheckVerdicts(verdicts)))
                .map(verdict -> new Round(reviewed.attempt(), cancellation().orElse(verdict)))
                .orElse(reviewed);
    }

    /** Earlier work is no change of a pass that only answers a question about it. */
    private Changes changes() {
        return untouched
                        .filter(fingerprint -> fingerprint.equals(workspace.fingerprint()))
                        .isPresent()
                ? Changes.NONE
                : workspace.changes();
    }

    /** It leaves nothing to install or to check. */
    private boolean isAnswer(int number) {
        return assignment.kind() == TaskKind.OPEN
                && assignment.mayOnlyAnswer(number)
                && changes().isEmpty();
    }

    private Optional<Objection> missingStep() {
        return workspace
                .views()
                .filter(any -> assignment.agent().isPresent() && !assignment.oneRun() && !workspace.needsNoTurn())
                .flatMap(views -> new OrderedSteps(assignment, context).missingIn(views.changedFiles(), views::edits))
                .map(Objection::new);
    }

    /** The user may accept work whose install fails. The check then tells what that has led to. */
    private Optional<Objection> failedInstall(String label) {
        return verifier.flatMap(it -> it.install(label))
                .filter(any -> assignment.acceptance().isEmpty())
                .map(run -> new Objection(new CheckVerdicts(verdicts).installFailed(run), run.output()));
    }

    private Round judged(Attempt attempt) {
        return new Round(attempt, cancellation().orElseGet(() -> judge.judge(attempt)));
    }

    private Optional<Verdict> cancellation() {
        return verifier.flatMap(Verifier::cancellation)
                .flatMap(stop -> verdicts.stoppedEarly("`" + stop.getKey() + "`", stop.getValue()));
    }

    private Closing.Work workDone() {
        List<String> files = changes().files();
        return switch (assignment.kind()) {
            case READ_ONLY -> Closing.Work.ANSWER;
            case GIT, CHECK -> Closing.Work.CODE;
            case CHANGE, OPEN ->
                files.isEmpty()
                        ? (assignment.kind() == TaskKind.OPEN ? Closing.Work.ANSWER : Closing.Work.NOTHING)
                        : files.stream().allMatch(file -> file.matches("(?is).*\\.(?:md|txt|rst)"))
                                ? Closing.Work.PROSE
                                : Closing.Work.CODE;
        };
    }
}
