package pct.openclaw;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import pct.executor.report.Activity;
import pct.executor.report.Report;
import pct.executor.report.TaskState;
import pct.router.Plan;
import pct.router.Router;
import pct.router.score.ImaginedProjects;
import pct.rules.Rules;

class LifeSignsTest {
    private int minute;

    @Test
    void aBusyRunIsHeardOfMoreAndMoreSeldom() {
        assertThat(minutesWithNews(Activity.Stage.AGENT, now -> now, "still at work"))
                .containsExactly(15, 45, 105, 225, 345);
    }

    @Test
    void eachSilenceOfAnAgentIsToldOnce() {
        IntUnaryOperator lastOutput = now -> now < 100 ? 2 : 100;

        assertThat(minutesWithNews(Activity.Stage.AGENT, lastOutput, "silent")).containsExactly(12, 110);
        assertThat(minutesWithNews(Activity.Stage.CHECK, lastOutput, "silent")).isEmpty();
    }

    private List<Integer> minutesWithNews(Activity.Stage stage, IntUnaryOperator lastOutput, String words) {
        Plan plan = new Router(Rules.defaults(), new ImaginedProjects("api", List.of()))
                .order("add search", Optional.empty());
        Activity activity = new Activity(stage, "at work", 1, Optional.empty(), Optional.of(Path.of("log")));
        Report report = new Report(
                "20260102-030405-1f3a1c",
                at(0),
                plan,
                Report.State.RUNNING,
                List.of(new TaskState.Open(plan.tasks().get(0), Optional.of(activity), Optional.of(at(0)))));
        LifeSigns signs = new LifeSigns(at(0), log -> at(lastOutput.applyAsInt(minute)));
        return IntStream.range(0, 360)
                .filter(now -> {
                    minute = now;
                    return signs.due(report, at(now))
                            .filter(text -> text.contains(words))
                            .isPresent();
                })
                .boxed()
                .toList();
    }

    private static Instant at(int minutes) {
        return Instant.EPOCH.plus(Duration.ofMinutes(minutes));
    }
}
