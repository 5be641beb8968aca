package pct.executor.turn;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import pct.agents.turn.Usage;
import pct.executor.report.Outcome;
import pct.executor.report.Report;
import pct.executor.report.TaskReport;
import pct.executor.report.Work;
import pct.executor.rig.InProcess;
import pct.executor.rig.ScriptedTurns;
import pct.rules.config.TokenLimits;

class TokenBudgetTest extends InProcess {
    private static final String NEEDS_THREE = "! test -e work || grep -q three work";

    private final ScriptedTurns agent = new ScriptedTurns(workers);

    @BeforeEach
    void projects() {
        Stream.of("api", "web", "docs").forEach(this::repo);
    }

    @Test
    void aTaskStopsAtItsLimitAndGoesOnOnlyWithAHigherOne() {
        config("maxTokens: 1k");
        agent.says("one", 600).says("two", 1_200).says("three", 300);

        TaskReport task = task("api: add a", NEEDS_THREE);

        assertThat(task.outcome()).isEqualTo(Outcome.FAILED);
        assertThat(task.attempts()).isEqualTo(2);
        assertThat(task.reason()).contains("used 1200 tokens", "maxTokens is 1000", "--max-tokens");
        TaskReport refused = only(resume(true));
        assertThat(refused.outcome()).isEqualTo(Outcome.SKIPPED);
        assertThat(refused.work().orElseThrow().changes().files()).containsExactly("work");
        TaskReport raised = only(resume(true, new TokenLimits(Optional.of(2_000L), Optional.empty())));
        assertThat(raised.succeeded()).as(told(raised)).isTrue();
        assertThat(raised.work().flatMap(Work::usage).map(Usage::total)).contains(1_500L);
    }

    @Test
    void aRunsLimitKeepsFinishedWorkAndSkipsTheTasksAfterIt() {
        agent.says("one", 600).says("two", 600);

        Report report = batch(
                1, "maxTokens: 1000\ndefaults: {check: 'true'}\ntasks: ['api: add a', 'web: add b', 'docs: add c']");

        assertThat(report.successes()).isEqualTo(2);
        assertThat(((TaskReport) report.tasks().get(2)).reason())
                .contains("the run has used 1200 tokens", "--max-run-tokens");
        assertThat(agent.launches()).hasSize(2);
    }

    @Test
    void workThatCannotBeReviewedWithinTheLimitIsHeld() {
        config("maxTokens: {task: 500}\nreview: codex");
        agent.says("one", 600);

        TaskReport task = task("api: add a", "true");

        assertThat(task.outcome()).isEqualTo(Outcome.NEEDS_REVIEW);
        assertThat(task.reason()).contains("could not review", "maxTokens is 500");
    }

    @Test
    void anAgentThatCountsNoTokensIsNamed() {
        agent("touch a", "maxTokens: 1M");

        assertThat(task("api: add a", "true").warnings())
                .anyMatch(line -> line.startsWith("scripted reports no tokens"));
    }
}
