package pct.executor.schedule;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import pct.executor.report.Outcome;
import pct.executor.report.TaskReport;
import pct.executor.rig.InProcess;
import pct.executor.rig.ScriptedTurns;
import pct.system.process.Launch;
import pct.system.state.PrivateFiles;
import pct.system.waiting.FolderWatch;

class SchedulingTest extends InProcess {
    private final ScriptedTurns agent = new ScriptedTurns(workers);
    private final List<String> events = new CopyOnWriteArrayList<>();

    @BeforeEach
    void projects() {
        Stream.of("api", "web", "docs").forEach(this::repo);
        listener = (number, state) -> events.add(number + (state instanceof TaskReport ? " ended" : " runs"));
    }

    @Test
    void differentProjectsRunSideBySide() {
        CountDownLatch all = new CountDownLatch(3);
        Consumer<Launch> meet = launch -> {
            all.countDown();
            if (FolderWatch.await(home(), Duration.ofMinutes(1), () -> all.getCount() == 0)) {
                PrivateFiles.write(launch.folder().resolve("work"), "met");
            }
        };
        agent.does(meet).does(meet).does(meet);

        assertThat(batch(3, "tasks: [{projects: [api, web, docs], instruction: add a}]")
                        .isSuccess())
                .isTrue();
    }

    @Test
    void twoTasksForOneCheckoutKeepTheirOrder() {
        batch(2, "tasks: [{project: api, instruction: add a}, {project: api, instruction: add b}]");

        assertThat(events.stream().distinct()).containsExactly("1 runs", "1 ended", "2 runs", "2 ended");
    }

    @Test
    void aTaskWaitsForWhatItNeeds() {
        batch(2, "tasks: [{project: web, instruction: add b, needs: [a]}, {id: a, project: api, instruction: add a}]");

        assertThat(events.stream().distinct()).containsExactly("2 runs", "2 ended", "1 runs", "1 ended");
    }

    @Test
    void aFailureSkipsOnlyWhatNeedsIt() {
        agent.does(launch -> {});

        assertThat(outcomes(batch(1, """
                        tasks:
                          - {id: a, project: api, instruction: add a}
                          - {project: web, instruction: add b, needs: [a]}
                          - {project: docs, instruction: add c}
                        """))).containsExactly(Outcome.NO_CHANGE, Outcome.SKIPPED, Outcome.UNVERIFIED);
    }
}
