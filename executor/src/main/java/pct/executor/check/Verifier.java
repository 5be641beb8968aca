package pct.executor.check;

import static java.util.stream.Collectors.toSet;

import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import pct.checks.Check;
import pct.checks.CheckRun;
import pct.checks.CommandRun;
import pct.checks.OldFailures;
import pct.checks.results.Detail;
import pct.checks.results.TestResult;
import pct.checks.results.TestResults;
import pct.checks.review.ChangedFiles;
import pct.checks.review.EarlyStops;
import pct.checks.review.Originals;
import pct.checks.review.Review;
import pct.checks.review.ReviewResult;
import pct.checks.review.Weakening;
import pct.executor.journal.StoredValues;
import pct.executor.journal.TaskJournal;
import pct.executor.report.Verdict;
import pct.executor.step.Assignment;
import pct.executor.step.ConfinedSteps;
import pct.executor.step.Services;
import pct.executor.step.StepRunner;
import pct.executor.step.WorkFolder;
import pct.executor.verify.CheckVerdicts;
import pct.executor.verify.Evidence;
import pct.executor.verify.InstallRun;
import pct.router.TaskKind;
import pct.router.Wish;
import pct.rules.message.Language;
import pct.system.process.Ending;
import pct.system.state.PrivateFiles;

/** Decides which runs of the check an attempt calls for, and makes them. Work that passes and leaves the tests alone costs one. */
public final class Verifier {
    private final Assignment assignment;
    private final Services services;
    private final TaskJournal journal;
    private final Language language;
    private final StepRunner runner;
    private final CheckViews views;
    private final Installs installs;
    private final Optional<CheckSteps> steps;
    private final SideCopy side;
    private final RememberedRuns remembered;
    private final Map<String, CheckRun> bases = new HashMap<>();
    private final Set<String> touchedPackages = new TreeSet<>();
    private final Set<String> failedResults = new HashSet<>();
    private boolean hasBeenFlaky;
    private boolean hasRun;

    public Verifier(ConfinedSteps confined, CheckViews views) {
        this.assignment = confined.assignment();
        this.services = confined.context().services();
        this.journal = confined.context().journal();
        this.language = assignment.language();
        this.runner = confined.steps();
        this.views = views;
        this.installs = new Installs(confined, views);
        this.steps = assignment.check().map(check -> new CheckSteps(confined, check));
        this.side = new SideCopy(assignment, confined.context());
        this.remembered = new RememberedRuns(assignment, services);
    }

    /** Installs what the project lacks before any work. */
    public void prepare() {
        steps.ifPresent(any -> installs.ahead());
    }

    /** Installs what a turn has added to the manifests. Returns the install that has failed. */
    public Optional<InstallRun> install(String label) {
        touchedPackages.addAll(views.touchedPackages());
        return installs.afterTurn(label);
    }

    /** Absent if the task has no check. */
    public Optional<Evidence> check(String label) {
        return steps.map(any -> gather(label));
    }

    /** For work that is otherwise good: whether it has got there by changing the tests. */
    public Evidence review(String label, Evidence evidence) {
        Review review = review();
        String heading = language.say("progress.originalTests");
        Optional<CheckRun> original =
                review.originals().map(originals -> original(originals, label + "-check-original", heading));
        boolean needsBase = !views.hasMerged() && review.needsBase(evidence.named(), original, views::startFiles);
        Optional<CheckRun> base = needsBase
                ? base(label, evidence.named(), true)
                : evidence.base().filter(any -> !views.hasMerged());
        ReviewResult findings = review.conclude(evidence.named(), original, base);
        // An objection must not rest on a test that fails only now and then.
        if (original.filter(CheckRun::failed).isPresent()
                && !findings.objections().isEmpty()
                && !findings.equals(review.conclude(evidence.named(), Optional.of(evidence.named()), base))) {
            findings = review.conclude(
                    evidence.named(),
                    review.originals()
                            .map(originals -> original(
                                    originals,
                                    label + "-check-original-again",
                                    language.say("progress.originalTestsAgain"))),
                    base);
        }
        if (assignment.inPlace() && assignment.asks(Wish.REPAIR) && installs.isUnchanged()) {
            findings = findings.objecting(touchedPackages.stream()
                    .map(folder -> new Weakening(Weakening.Kind.DEPENDENCIES_EDITED, folder))
                    .toList());
        }
        if (!evidence.run().failed()) {
            views.resultId().ifPresent(id -> remembered.remember(id, evidence.named()));
        }
        return evidence.with(findings);
    }

    /** Whether all that the commit lacks is the user's own uncommitted work. */
    public boolean passesWithUsersWork(String label) {
        return views.hidesUsersWork()
                && !run(
                                CheckViews.View.WITH_USERS_WORK,
                                label + "-check-uncommitted",
                                language.say("progress.checkWithUsersWork"),
                                Detail.TOTALS)
                        .failed();
    }

    /** For a check that has passed in the checkout: why that says nothing of the commit that is to be pushed from there. */
    public Optional<Verdict> checkCommitAlone(String label, CheckVerdicts say) {
        Collection<String> leftOut = views.leftOutOfPush();
        if (leftOut.isEmpty()) {
            return Optional.empty();
        }
        CheckRun alone = runAside(label + "-check-commit", language.say("progress.checkCommitAlone"), side::openAtHead);
        if (!alone.failed()) {
            return Optional.of(alone)
                    .filter(run -> run.result() == CommandRun.Result.NO_TESTS)
                    .map(say::noTests);
        }
        boolean needsCheckout = runAside(
                        label + "-check-copy",
                        language.say("progress.checkWithUsersWork"),
                        name -> side.open(name, (copy, checkout) -> {}))
                .failed();
        return Optional.of(
                needsCheckout ? say.onlyInCheckout(alone, leftOut) : say.failsWithoutUncommitted(alone, leftOut));
    }

    /** The command during which a person has stopped the task, and how. */
    public Optional<Map.Entry<String, Ending>> cancellation() {
        return installs.cancelled()
                .map(run -> Map.entry(run.command(), run.ending()))
                .or(() -> steps.flatMap(CheckSteps::cancelled).map(run -> Map.entry(run.command(), run.ending())));
    }

    /** The commands that have installed what the user's checkout lacks. */
    public List<String> installsDueInCheckout() {
        return installs.dueInCheckout();
    }

    public void close() {
        side.close();
    }

    private Evidence gather(String label) {
        String heading = language.say("progress.check");
        Detail detail = journal.step(
                label + "-check/detail",
                Detail.class,
                () -> assignment.hasTestsJudged() && review().needsNames() ? Detail.NAMES : Detail.TOTALS);
        CheckRun first = run(CheckViews.View.RESULT, label + "-check", heading, detail);
        if (first.failed() && first.isFinished() && installs.afterFailure(label + "-check-mend", first)) {
            first = run(CheckViews.View.RESULT, label + "-check-mended", heading, detail);
        }
        boolean isRepeated = first.result() == CommandRun.Result.FAILED
                && first.isFinished()
                && assignment.kind() != TaskKind.CHECK
                && !isExpected(label, first);
        CheckRun last = isRepeated ? again(label + "-check-again", first) : first;
        boolean wasFlaky = isRepeated && last.result() == CommandRun.Result.PASSED;
        hasBeenFlaky |= wasFlaky;
        if (last.failed()) {
            // The next attempt must not pass on what this check has left behind.
            views.removeNewFolders(label + "-check-end");
        }
        CheckRun run = wasFlaky ? last : first;
        Evidence evidence = new Evidence(
                run,
                last,
                isRepeated && last.isFinished() ? flakyIn(first, last) : List.of(),
                needsBase(run, last) ? base(label, last, false) : Optional.empty(),
                installs.failureBehind(run),
                hasRun,
                last.failed() && new EarlyStops(views.folder().path(), services.rules()).areIn(last),
                ReviewResult.NONE);
        hasRun |= run.result() == CommandRun.Result.PASSED || run.result() == CommandRun.Result.FAILED;
        return evidence;
    }

    /** Whether these files have failed twice already, or only tests fail that are known to fail without the work. */
    private boolean isExpected(String label, CheckRun run) {
        boolean isRepeat = views.resultId().filter(id -> !failedResults.add(id)).isPresent() && !hasBeenFlaky;
        return isRepeat
                || (!assignment.asks(Wish.REPAIR)
                        && views.baseId()
                                .flatMap(id ->
                                        Optional.ofNullable(bases.get(id)).or(() -> recall(label, id, run, false)))
                                .filter(base -> new OldFailures(base, run, services.failures()).areAllByName())
                                .isPresent());
    }

    /** Past its failures, a run exits with 0. So that is asked for only where they are known to be read. */
    private CheckRun again(String name, CheckRun first) {
        views.removeNewFolders(name);
        return run(
                CheckViews.View.RESULT,
                name,
                language.say("progress.checkAgain"),
                first.failures().isEmpty() ? Detail.NAMES : steps.orElseThrow().fullDetail());
    }

    /** Whether it can change the verdict that the check has failed before the work too. */
    private boolean needsBase(CheckRun run, CheckRun last) {
        if (assignment.kind() == TaskKind.CHECK
                || !last.isFinished()
                || run.result() == CommandRun.Result.PASSED
                || (!run.failed() && run.ending().exitCode() == 0)) {
            return false;
        }
        if (run.result() != CommandRun.Result.FAILED || run.need().isPresent()) {
            return true;
        }
        return !assignment.asks(Wish.REPAIR)
                && (assignment.check().filter(Check::detected).isPresent()
                        || !last.failures().isEmpty());
    }

    private Optional<CheckRun> base(String label, CheckRun now, boolean needsNames) {
        return views.baseId().map(id -> {
            CheckRun known = bases.get(id);
            if (known == null || (needsNames && !isComparable(known))) {
                known = recall(label, id, now, needsNames).orElseGet(() -> runBase(label, id));
                bases.put(id, known);
            }
            return known;
        });
    }

    /** A resumed task must find what it found before, so the run is copied into its folder. */
    private Optional<CheckRun> recall(String label, String id, CheckRun now, boolean needsNames) {
        String step = label + (needsNames ? "-base-names" : "-base");
        Path copy = PrivateFiles.folder(journal.passFolder()).resolve(step + ".json");
        journal.step(step + "/remembered", Boolean.class, () -> {
            Optional<CheckRun> run = remembered
                    .find(id)
                    .filter(found -> !needsNames || isComparable(found))
                    // A test that failed for another reason then may be passing without the work now.
                    .filter(found -> {
                        OldFailures old = new OldFailures(found, now, services.failures());
                        return !old.areAllByName() || old.lookAlike();
                    });
            run.ifPresent(found -> StoredValues.write(copy, found));
            return run.isPresent();
        });
        return StoredValues.read(copy, CheckRun.class);
    }

    private CheckRun runBase(String label, String id) {
        // The first has the name under which a journal of format 1 holds the check before the work.
        String name = bases.isEmpty() ? "0-check" : label + "-check-base";
        CheckRun run = runAside(name, language.say("progress.baseCheck"), step -> views.showBase(side, step));
        remembered.remember(id, run);
        return run;
    }

    /** {@code open} fills the side copy, given the step's name. */
    private CheckRun runAside(String name, String heading, Function<String, WorkFolder> open) {
        CheckRun run = runner.forComparison(() -> {
            WorkFolder folder = open.apply(name);
            installs.fill(name + "-setup", folder);
            return steps.orElseThrow()
                    .run(name, heading, folder, steps.orElseThrow().fullDetail());
        });
        side.close();
        return run;
    }

    private CheckRun original(Originals originals, String name, String heading) {
        CheckSteps check = steps.orElseThrow();
        CheckRun run = runner.forComparison(
                () -> check.run(name, heading, views.showOriginals(originals, side, name), check.fullDetail()));
        side.close();
        views.show(CheckViews.View.RESULT, name + "-done");
        return run;
    }

    private CheckRun run(CheckViews.View view, String name, String heading, Detail detail) {
        installs.show(view, name);
        return steps.orElseThrow().run(name, heading, views.folder(), detail);
    }

    private Review review() {
        String packageJson =
                PrivateFiles.read(views.folder().path().resolve("package.json")).orElse("");
        return new Review(
                new ChangedFiles(views.edits(), assignment.check().orElseThrow(), packageJson, services.rules()),
                assignment.instruction(services.rules()));
    }

    private static boolean isComparable(CheckRun run) {
        return run.failed() || run.counts().isEmpty() || run.namesAllTests();
    }

    private static List<String> flakyIn(CheckRun first, CheckRun second) {
        Set<String> passed = second.tests().stream()
                .filter(test -> test.status() == TestResult.Status.PASSED)
                .map(TestResult::name)
                .collect(toSet());
        List<String> tests = TestResults.without(first.failures(), second.failures(), TestResult::id).stream()
                .filter(test -> !second.failed() || passed.contains(test.name()))
                .map(TestResult::fullName)
                .toList();
        return tests.isEmpty() && !second.failed()
                ? List.of("`" + first.deciding().command() + "`")
                : tests;
    }
}
