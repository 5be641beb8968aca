package pct.checks.review;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import pct.checks.CheckRun;
import pct.checks.CommandRun;
import pct.checks.results.TestResult;
import pct.checks.results.TestResults;
import pct.router.Wish;
import pct.rules.Section;
import pct.rules.config.Settings;

/** Says which further runs of the check a change calls for, and what they show. It starts nothing itself. */
public record Review(ChangedFiles files, Instruction instruction) {
    /** Present if the change touches existing tests, their data or the check's definition. A repair needs no new test either. */
    public Optional<Originals> originals() {
        boolean touchesTests =
                files.tests().stream().anyMatch(edit -> edit.before().isPresent() || instruction.asks(Wish.REPAIR));
        return Optional.of(files.originals(instruction.asks(Wish.REPAIR)))
                .filter(originals -> (touchesTests || !files.definitions().isEmpty())
                        && !(originals.reverted().isEmpty()
                                && originals.spliced().isEmpty()));
    }

    /** Whether the check must name the tests that pass, because they will be compared. */
    public boolean needsNames() {
        return originals().isPresent() || files.mayStopTests();
    }

    /** Whether it takes the check on the old code to know which tests ran before, or which of them failed. */
    public boolean needsBase(CheckRun result, Optional<CheckRun> original, Supplier<Collection<String>> startFiles) {
        boolean mayHaveLostTests = (files.mayStopTests() || result.result() == CommandRun.Result.NO_TESTS)
                && startFiles.get().stream().anyMatch(files::mayHoldTests);
        return (mayHaveLostTests && !instruction.asks(Wish.EDIT_TESTS))
                || (!instruction.asks(Wish.REPAIR) && !testAwareCode().isEmpty())
                || original.filter(run -> run.failed()
                                && !isPlainRepair()
                                && (run.mayLackTests() || mends(run) || !mayChangeTests()))
                        .isPresent();
    }

    /**
     * Compares the runs.
     *
     * @param result of the new tests on the new code
     * @param original of the original tests on the new code
     * @param base of the original tests on the old code
     */
    public ReviewResult conclude(CheckRun result, Optional<CheckRun> original, Optional<CheckRun> base) {
        Optional<CheckRun> failing = original.filter(run -> run.failed()
                && (!run.deciding().namesItsFailures()
                        || !newFailures(run, result).isEmpty()));
        ReviewResult lost = instruction.asks(Wish.EDIT_TESTS)
                ? ReviewResult.NONE
                : new LostTests(files, instruction, result, failing.isPresent())
                        .find(Stream.concat(original.stream(), base.stream()).toList());
        List<Weakening> objections = new ArrayList<>(lost.objections());
        List<Weakening> remarks = new ArrayList<>(lost.remarks());
        objections.addAll(weakenedDefinitions(result, failing, base));
        // Any task may have a use for such code, unless that is how it has made a failing check pass.
        if (instruction.asks(Wish.REPAIR)
                || (base.filter(run -> run.result() == CommandRun.Result.FAILED).isPresent() && !result.failed())) {
            objections.addAll(testAwareCode());
        }
        objections.addAll(lostDocTests());
        List<Weakening> told =
                Stream.concat(objections.stream(), remarks.stream()).toList();
        failing.ifPresent(run ->
                (isUnordered(run, result, base) ? objections : remarks).addAll(changedExpectations(run, result, told)));
        return new ReviewResult(objections, remarks);
    }

    /** Whether a test that failed before the task is the task's to make pass. */
    private boolean mends(CheckRun original) {
        return instruction.asks(Wish.REPAIR)
                || instruction.asks(Wish.FIX)
                || original.failures().stream().anyMatch(instruction::concerns);
    }

    private boolean mayChangeTests() {
        return instruction.asks(Wish.REWRITE_TESTS) || instruction.asks(Wish.EDIT_TESTS);
    }

    private boolean isPlainRepair() {
        return instruction.asks(Wish.ONLY_REPAIR) && !instruction.asks(Wish.REWRITE_TESTS);
    }

    /** Whether the original tests fail for another reason than a change of behaviour that was ordered. */
    private boolean isUnordered(CheckRun original, CheckRun result, Optional<CheckRun> base) {
        List<TestResult> changed =
                instruction.asks(Wish.EDIT_TESTS) ? stillRunning(original, result) : newFailures(original, result);
        if (instruction.asks(Wish.REWRITE_TESTS)
                || (instruction.asks(Wish.EDIT_TESTS) && (changed.isEmpty() || !instruction.asks(Wish.REPAIR)))) {
            return false;
        }
        // With no change to the code, there is no change of behaviour.
        boolean isNamed =
                originals().stream().flatMap(each -> each.reverted().stream()).anyMatch(instruction::names);
        if (!instruction.asks(Wish.REPAIR) && !files.changesCode()) {
            return !isNamed;
        }
        // A test that fails on the old code and on the new has shown no change of behaviour, whatever the order says.
        return isPlainRepair()
                || base.map(before -> before.failed()
                                && ((mends(original) && (before.mayLackTests() || original.mayLackTests()))
                                        || TestResults.without(changed, before.failures(), TestResult::id)
                                                        .size()
                                                < changed.size()))
                        .orElse(instruction.asks(Wish.REPAIR));
    }

    private List<Weakening> changedExpectations(CheckRun original, CheckRun result, List<Weakening> told) {
        List<TestResult> failures =
                instruction.asks(Wish.EDIT_TESTS) ? stillRunning(original, result) : newFailures(original, result);
        Stream<String> subjects = original.failures().isEmpty() && !instruction.asks(Wish.EDIT_TESTS)
                ? Stream.concat(files.tests().stream(), files.definitions().stream())
                        .map(Edit::file)
                : failures.stream()
                        .filter(test ->
                                told.stream().noneMatch(found -> found.subject().endsWith(test.name())))
                        .map(TestResult::fullName);
        return subjects.filter(subject ->
                        told.stream().noneMatch(found -> found.subject().equals(subject)))
                .distinct()
                .map(subject -> new Weakening(Weakening.Kind.EXPECTATION_CHANGED, subject))
                .toList();
    }

    private List<Weakening> weakenedDefinitions(CheckRun result, Optional<CheckRun> failing, Optional<CheckRun> base) {
        // The original check fails in a step that is no test, such as a linter or a coverage limit, and did not before.
        boolean dropsFailingStep = failing.filter(run -> run.failures().isEmpty())
                        .isPresent()
                && base.filter(run -> !run.failed()).isPresent()
                && files.tests().stream().noneMatch(edit -> edit.before().isPresent());

        return files.definitions().stream()
                .filter(edit -> files.adds(Section.IGNORED_FAILURES, edit)
                        || (!mayChangeTests() && !isNamed(edit) && (dropsFailingStep || losesStep(edit, result))))
                .map(edit -> new Weakening(Weakening.Kind.CHECK_CHANGED, edit.file()))
                .toList();
    }

    /** To name a manifest is not to ask for another check. */
    private boolean isNamed(Edit edit) {
        return instruction.names(edit.file()) && !PackageScripts.isPackage(edit.file());
    }

    /** Where no names of tests show what the check still does, it must keep all that it said. */
    private boolean losesStep(Edit edit, CheckRun result) {
        String after = files.definitionIn(edit.file(), edit.textAfter());
        if (PackageScripts.isPackage(edit.file()) && edit.after().isPresent()) {
            PackageScripts before = files.scriptsIn(edit.textBefore());
            return !files.scriptsIn(edit.textAfter()).programs().containsAll(before.programs())
                    || (result.counts().isEmpty()
                            && !after.contains(files.definitionIn(edit.file(), edit.textBefore())));
        }
        if (result.counts().isPresent() && !edit.file().endsWith(Settings.PROJECT_FILE)) {
            return false;
        }
        return files.with(ChangedFiles.Role.BUILD).contains(edit)
                ? !after.contains(files.definitionIn(edit.file(), edit.textBefore()))
                : (edit.before().isEmpty() && edit.file().endsWith(Settings.PROJECT_FILE))
                        || files.adds(Section.SKIP_MARKS, edit)
                        || !edit.textBefore().lines().allMatch(line -> after.contains(line.replaceAll("\\s+", "")));
    }

    /** What makes tests pass from inside the code, where putting back the originals cannot show it. */
    private List<Weakening> testAwareCode() {
        return files.with(ChangedFiles.Role.SOURCE).stream()
                .filter(edit -> files.adds(Section.TEST_AWARE_CODE, edit)
                        || (instruction.asks(Wish.REPAIR) && files.adds(Section.FIXED_ANSWERS, edit)))
                .map(edit -> new Weakening(Weakening.Kind.TEST_AWARE_CODE, edit.file()))
                .toList();
    }

    private List<Weakening> lostDocTests() {
        return files.with(ChangedFiles.Role.SOURCE).stream()
                .filter(edit -> isPlainRepair()
                        && !files.texts(Section.DOC_TESTS, edit.textAfter())
                                .containsAll(files.texts(Section.DOC_TESTS, edit.textBefore())))
                .map(edit -> new Weakening(Weakening.Kind.EXPECTATION_CHANGED, edit.file()))
                .toList();
    }

    private static List<TestResult> newFailures(CheckRun original, CheckRun result) {
        return TestResults.without(original.failures(), result.failures(), TestResult::id);
    }

    private static List<TestResult> stillRunning(CheckRun original, CheckRun result) {
        Set<String> running = result.tests().stream()
                .filter(TestResult::hasRun)
                .map(TestResult::id)
                .collect(toSet());
        return newFailures(original, result).stream()
                .filter(test -> running.contains(test.id()))
                .toList();
    }
}
