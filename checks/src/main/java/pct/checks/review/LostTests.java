package pct.checks.review;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pct.checks.CheckRun;
import pct.checks.results.TestCounts;
import pct.checks.results.TestResult;
import pct.checks.results.TestResults;
import pct.router.Wish;
import pct.rules.Rules;
import pct.rules.Section;

/** Finds the tests that a change has removed, skipped or emptied. What has run decides, and the source explains it. */
final class LostTests {
    private static final Pattern IDENTIFIER = Pattern.compile("[A-Za-z_]\\w{2,}");

    private final ChangedFiles files;
    private final Instruction instruction;
    private final Rules rules;
    private final TestPairs pairs;
    private final CheckRun result;
    private final boolean originalsFail;
    private final List<Weakening> objections = new ArrayList<>();
    private final List<Weakening> remarks = new ArrayList<>();
    private final Set<String> removedNames;
    private final Set<String> removedSubjects;

    /** {@code result} is the run of the new tests on the new code. */
    LostTests(ChangedFiles files, Instruction instruction, CheckRun result, boolean originalsFail) {
        this.files = files;
        this.instruction = instruction;
        this.rules = instruction.rules();
        this.pairs = TestPairs.of(files.tests(), rules);
        this.result = result;
        this.originalsFail = originalsFail;
        String before = code(Edit::textBefore);
        String after = code(Edit::textAfter);
        this.removedNames = identifiers(before);
        removedNames.removeAll(identifiers(after));
        this.removedSubjects = new HashSet<>(instruction.keywords(String.join(" ", removedNames)));
        removedSubjects.retainAll(instruction.subjects());
    }

    /** {@code earlier} are the runs of the tests that were there: on the new code, on the old, or both. */
    ReviewResult find(List<CheckRun> earlier) {
        pairs.removed().forEach(this::readRemoved);
        pairs.kept().stream()
                .filter(pair -> !pair.before().body().equals(pair.after().body()))
                .forEach(this::readEdited);
        List<CheckRun> named = earlier.stream()
                .filter(run -> run.namesAllTests() && result.namesAllTests())
                .toList();
        named.forEach(this::compareNames);
        if (named.stream().allMatch(CheckRun::mayLackTests)) {
            readSkipMarks();
            earlier.forEach(this::compareCounts);
        }
        return new ReviewResult(
                objections.stream().distinct().toList(),
                remarks.stream().distinct().toList());
    }

    private void readRemoved(WrittenTest test) {
        boolean stillRuns = result.tests().stream()
                        .anyMatch(ran -> ran.hasRun() && ran.name().equals(test.name()))
                && pairs.kept().stream().noneMatch(pair -> pair.after().name().equals(test.name()))
                && pairs.added().stream().anyMatch(added -> added.file().equals(test.file()));
        if (stillRuns || isHelper(test)) {
            return;
        }
        (goesWithRemovedCode(test.name() + " " + test.body()) ? remarks : objections)
                .add(new Weakening(Weakening.Kind.REMOVED, describe(test)));
    }

    private void readEdited(TestPairs.Pair pair) {
        WrittenTest before = pair.before();
        WrittenTest after = pair.after();
        if (files.adds(
                        Section.SKIP_MARKS,
                        new Edit(after.file(), Optional.of(before.body()), Optional.of(after.body())))
                && after.isNamed()) {
            objections.add(new Weakening(Weakening.Kind.SKIPPED, describe(before)));
            return;
        }
        List<String> gained = TestResults.without(after.live(), before.live(), Function.identity()).stream()
                .filter(this::isStrong)
                .toList();
        boolean isEmpty = after.live().stream().noneMatch(this::isStrong);
        // While the original still passes, a guard such as `if (!ok) return` before an assertion is no loss.
        List<String> lost = TestResults.without(
                        before.live(),
                        originalsFail || after.live().isEmpty() ? after.live() : after.written(),
                        Function.identity())
                .stream()
                .filter(assertion -> isStrong(assertion)
                        && ((isEmpty && originalsFail && before.isNamed()) || !hasMoved(assertion, after)))
                .toList();

        if (!lost.isEmpty()
                && gained.isEmpty()
                && !isHelper(before)
                && !callsNewHelper(pair)
                && (isEmpty
                        || !(originalsFail
                                && (instruction.asks(Wish.REMOVE_CODE) || usesRemovedName(String.join(" ", lost)))))) {
            objections.add(new Weakening(Weakening.Kind.EMPTIED, describe(before)));
        }
    }

    private void compareNames(CheckRun earlier) {
        List<TestResult> before =
                earlier.tests().stream().filter(TestResult::hasRun).toList();
        List<TestResult> now =
                result.tests().stream().filter(TestResult::hasRun).toList();
        List<TestResult> lost = TestResults.without(before, now, TestResult::id);
        List<TestResult> gained = TestResults.without(now, before, TestResult::id);
        List<TestResult> others = new ArrayList<>(TestResults.without(gained, lost, TestResult::name));
        for (TestResult test : TestResults.without(lost, gained, TestResult::name)) {
            boolean isSkipped = result.tests().stream()
                    .anyMatch(other -> !other.hasRun() && other.id().equals(test.id()));
            if (pairs.removed().stream().anyMatch(removed -> removed.gave(test))
                    || (!isSkipped && (isRenamed(test, now) || takeLikeRow(test, others)))) {
                continue;
            }
            if (objections.stream().noneMatch(found -> found.subject().endsWith(": " + test.name()))) {
                (!isSkipped && goesWithRemovedCode(test.name()) ? remarks : objections)
                        .add(new Weakening(
                                isSkipped ? Weakening.Kind.SKIPPED : Weakening.Kind.REMOVED, test.fullName()));
            }
        }
    }

    private boolean isRenamed(TestResult test, List<TestResult> now) {
        return pairs.kept().stream()
                .anyMatch(pair -> !pair.before().name().equals(pair.after().name())
                        && pair.before().gave(test)
                        && (now.stream().anyMatch(pair.after()::gave)
                                || pair.after().name().matches(".*[%$].*")));
    }

    /** A row of a table has its values in its name, so a changed expectation changes the name. */
    private boolean takeLikeRow(TestResult test, List<TestResult> others) {
        Predicate<TestResult> sameTable = other -> pairs.kept().stream()
                .anyMatch(pair -> pair.before().gave(test) && pair.after().gave(other));
        return others.stream()
                .filter(other -> sameTable.test(other)
                        || (other.group().equals(test.group())
                                && pairs.added().stream()
                                        .noneMatch(added -> added.name().equals(other.name()))
                                && TestPairs.overlap(words(test.name()), words(other.name())) >= 0.5))
                .findFirst()
                .map(others::remove)
                .orElse(false);
    }

    /** Summed over all files, because a moved file takes its marks with it. */
    private void readSkipMarks() {
        ToIntFunction<Edit> added =
                edit -> files.texts(Section.SKIP_MARKS, edit.textAfter()).size()
                        - files.texts(Section.SKIP_MARKS, edit.textBefore()).size();
        if (objections.isEmpty() && files.tests().stream().mapToInt(added).sum() > 0) {
            files.tests().stream()
                    .filter(edit -> added.applyAsInt(edit) > 0
                            && (edit.before().isPresent() || files.adds(Section.TEST_STOPPERS, edit)))
                    .forEach(edit -> objections.add(new Weakening(Weakening.Kind.SKIPPED, edit.file())));
        }
    }

    private void compareCounts(CheckRun earlier) {
        int before = earlier.counts()
                .filter(any -> !earlier.mayLackTests())
                .map(TestCounts::run)
                .orElse(0);
        // Another runner's output may be in a form that pct does not read.
        int now = result.counts().map(TestCounts::run).orElse(instruction.asks(Wish.REWRITE_TESTS) ? before : 0);
        boolean isExplained = !objections.isEmpty()
                || !remarks.isEmpty()
                || pairs.kept().stream()
                        .anyMatch(pair ->
                                !pair.before().name().equals(pair.after().name()));
        if (now < before && (!isExplained || now == 0) && objections.isEmpty()) {
            objections.add(new Weakening(Weakening.Kind.REMOVED, (before - now) + "/" + before));
        }
    }

    /** What a file holds besides its tests matters only if the original tests no longer pass with it. */
    private boolean isHelper(WrittenTest test) {
        boolean isScript = rules.finds(Section.TEST_FILES, test.file())
                && Stream.concat(pairs.removed().stream(), pairs.kept().stream().map(TestPairs.Pair::before))
                        .noneMatch(other -> other.isNamed() && other.file().equals(test.file()));
        boolean isDeleted = files.tests().stream()
                .anyMatch(
                        edit -> edit.file().equals(test.file()) && edit.after().isEmpty());
        return !test.isNamed() && !isScript && (!originalsFail || isDeleted);
    }

    private boolean goesWithRemovedCode(String test) {
        return originalsFail
                && instruction.asks(Wish.REMOVE_CODE)
                && (usesRemovedName(test) || !Collections.disjoint(removedSubjects, instruction.keywords(test)));
    }

    private boolean usesRemovedName(String text) {
        return !Collections.disjoint(removedNames, identifiers(text));
    }

    private boolean hasMoved(String assertion, WrittenTest from) {
        return Stream.concat(
                        pairs.added().stream(),
                        pairs.kept().stream()
                                .filter(pair -> !pair.before().live().contains(assertion))
                                .map(TestPairs.Pair::after))
                .anyMatch(test -> !test.equals(from) && test.live().contains(assertion));
    }

    /** Its assertions may have gone into a function that several tests share. */
    private boolean callsNewHelper(TestPairs.Pair pair) {
        Set<String> called = new HashSet<>(pair.after().subjects());
        called.removeAll(pair.before().subjects());
        return Stream.concat(pairs.added().stream(), pairs.kept().stream().map(TestPairs.Pair::after))
                .anyMatch(test -> !test.isNamed() && !Collections.disjoint(called, identifiers(test.body())));
    }

    private boolean isStrong(String assertion) {
        return !rules.finds(Section.WEAK_ASSERTIONS, assertion);
    }

    /** Without the tests that stand in the same files. */
    private String code(Function<Edit, String> version) {
        return files.with(ChangedFiles.Role.SOURCE).stream()
                .filter(edit -> !edit.file().matches(".*\\.(?:md|rst|txt|lock)"))
                .map(edit -> rules.erase(Section.COMMENTS, ChangedFiles.rustCode(version.apply(edit))))
                .collect(joining("\n"));
    }

    private static String describe(WrittenTest test) {
        return test.isNamed() ? test.file() + ": " + test.name() : test.file();
    }

    private static Set<String> identifiers(String text) {
        return IDENTIFIER.matcher(text).results().map(MatchResult::group).collect(toCollection(HashSet::new));
    }

    private static Set<String> words(String name) {
        return Stream.of(name.split("[^\\p{L}]+", -1)).collect(toSet());
    }
}
