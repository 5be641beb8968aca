package pct.executor.verify;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pct.checks.Check;
import pct.checks.CheckRun;
import pct.checks.CommandRun;
import pct.checks.review.ReviewResult;
import pct.checks.review.Weakening;
import pct.executor.report.Changes;
import pct.executor.report.Outcome;
import pct.executor.report.Verdict;
import pct.executor.step.Assignment;
import pct.router.Intent;
import pct.router.Target;
import pct.router.Task;
import pct.router.TaskKind;
import pct.router.Wish;
import pct.rules.Rules;
import pct.rules.config.Settings;
import pct.rules.message.Language;
import pct.system.process.Ending;
import pct.workspace.project.Project;

class JudgeTest {
    private static final Check CHECK = Check.of(List.of("make test"), true);

    /** A check is written as its exit code and its one line of output; changes as the letters f(ile), c(ommit), g(it), u(ncommitted), s(wept), w(eakened), on another b(ranch). */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            CHANGE    |        |            | 0 ok       | f   | VERIFIED
            CHANGE    |        |            |            | f   | UNVERIFIED
            CHANGE    |        | 127 x      | 127 x      | f   | UNVERIFIED
            CHANGE    |        | 0 ok       | 127 x      | f   | FAILED
            CHANGE    |        |            | 0 ok       | -   | NO_CHANGE
            CHANGE    |        |            | 1 error: a | -   | FAILED
            CHANGE    |        | 0 ok       | 1 error: a | f   | FAILED
            CHANGE    |        | 1 error: a | 1 error: a | f   | NEEDS_REVIEW
            CHANGE    |        | 1 error: a | 1 error: b | f   | FAILED
            CHANGE    |        | 1 error: a | 0 ok       | f   | VERIFIED
            CHANGE    | COMMIT |            | 0 ok       | f   | FAILED
            CHANGE    | COMMIT |            | 0 ok       | fc  | VERIFIED
            GIT       | COMMIT |            | 0 ok       | -   | FAILED
            GIT       |        |            | 0 ok       | -   | NO_CHANGE
            GIT       |        |            | 0 ok       | g   | VERIFIED
            GIT       | PUSH   |            | 0 ok       | -   | VERIFIED
            CHANGE    | PUSH   |            | 0 ok       | fu  | FAILED
            CHANGE    | COMMIT |            | 0 ok       | fcu | FAILED
            CHANGE    | COMMIT |            | 0 ok       | fcs | FAILED
            CHANGE    | COMMIT |            | 0 ok       | cb  | FAILED
            CHANGE    |        |            | 0 ok       | fw  | NEEDS_REVIEW
            CHANGE    |        |            | 127 x      | fw  | NEEDS_REVIEW
            CHANGE    |        |            | 1 error: a | fw  | FAILED
            CHECK     |        |            | 0 ok       | -   | VERIFIED
            CHECK     |        |            | 127 x      | -   | FAILED
            READ_ONLY |        |            |            | -   | ANSWERED
            READ_ONLY |        |            |            | f   | NEEDS_REVIEW
            """)
    void judgesByEvidence(TaskKind kind, Wish wish, String before, String after, String did, Outcome outcome) {
        Intent intent = new Intent(
                kind,
                wish == null ? Set.of() : Set.of(wish, Wish.GIT_WRITE),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                List.of());
        Task task = new Task(new Target.Repository(Path.of("/api")), "x", Optional.empty(), intent);
        Assignment assignment = new Assignment(
                task,
                Language.ENGLISH,
                new Project(Path.of("/api"), Path.of("/state")),
                Settings.NONE,
                Optional.empty(),
                Optional.of(CHECK),
                false,
                true,
                true,
                Optional.empty(),
                Optional.empty());
        Changes changes = new Changes(
                did.contains("f") ? List.of("a") : List.of(),
                did.contains("u") ? List.of("a") : List.of(),
                List.of(),
                did.contains("c") ? List.of("1") : List.of(),
                did.contains("s") ? List.of("b") : List.of(),
                did.contains("g"),
                Optional.empty(),
                did.contains("b"));

        ReviewResult findings = new ReviewResult(
                did.contains("w") ? List.of(new Weakening(Weakening.Kind.REMOVED, "a")) : List.of(), List.of());
        Optional<Evidence> evidence = run(after)
                .map(run -> new Evidence(run, run, List.of(), run(before), Optional.empty(), false, false, findings));

        Verdict verdict = new Judge(assignment, Rules.defaults(), new Verdicts(Language.ENGLISH, ZoneOffset.UTC, "run"))
                .judge(new Attempt(1, Optional.empty(), Optional.empty(), Optional.empty(), evidence, changes));

        assertThat(verdict.outcome()).isEqualTo(outcome);
    }

    private static Optional<CheckRun> run(String written) {
        return Optional.ofNullable(written).map(text -> text.split(" ", 2)).map(parts -> {
            Ending ending = new Ending.Exited(Integer.parseInt(parts[0]));
            List<String> output = List.of(parts[1]);
            return new CheckRun(List.of(new CommandRun(
                    CHECK.command(),
                    ending,
                    CommandRun.resultOf(ending, output, Optional.empty(), true, Rules.defaults()),
                    output,
                    Optional.empty(),
                    Optional.empty())));
        });
    }
}
