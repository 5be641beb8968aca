package pct.executor.schedule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pct.executor.Planner;
import pct.executor.RunService;
import pct.executor.journal.Request;
import pct.executor.journal.Run;
import pct.executor.rig.Checkout;
import pct.executor.rig.InProcess;
import pct.router.Plan;
import pct.rules.config.Settings;
import pct.system.state.PrivateFiles;
import pct.system.waiting.FolderWatch;
import pct.taskfiles.Format;
import pct.workspace.project.Lane;

/** Which tasks of one repository may run together. No agent runs: each task is a handler of the scheduler. */
class LanesTest extends InProcess {
    private static final String A = "add a on a new branch feat/a";
    private static final String B = "add b on a new branch feat/b";

    private Checkout api;

    @BeforeEach
    void project() {
        api = repo("api");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            add search                              | checkout
            add search, commit and push             | checkout
            add search and push to main             | checkout
            add search and push to upstream         | checkout
            add search and push to topic            | checkout
            add search on branch topic              | checkout
            add search on branch ghost              | checkout
            add search on branch local              | branch local
            add search on branch theirs             | branch theirs
            add search and push to feat/a           | branch feat/a
            add search on a new branch feat/a       | branch feat/a
            commit everything and push to feat/a    | repository
            run the tests                           | repository
            """)
    void theWordsAndTheRepositoryDecideTheLane(String instruction, String lane) {
        api.sh("""
                git branch local && git checkout -qb topic && git remote add upstream /nowhere
                git update-ref refs/remotes/upstream/theirs HEAD
                """);

        assertThat(lanes(admitBatch(entry(instruction, ""))).of(0).name()).isEqualTo(lane);
    }

    @Test
    void eachLaneLetsItsFirstTaskStart() {
        Lanes lanes =
                lanes(admitBatch(tasks(A, "add c", A, B, "add d", "add e on a new branch", "add f on a new branch")));

        assertThat(firstOf(lanes, 7)).containsExactly(0, 1, 3, 5, 6);
        lanes.finish(0);
        assertThat(lanes.isFirstInLane(2)).isTrue();
        assertThat(lanes.isFirstInLane(4)).isFalse();
    }

    @Test
    void aTaskInPlaceWaitsForAllBeforeItAndHoldsUpAllAfterIt() {
        Lanes lanes = lanes(admitBatch(tasks(A, "run the tests", B)));

        assertThat(firstOf(lanes, 3)).containsExactly(0);
        lanes.finish(0);
        assertThat(List.of(lanes.isFirstInLane(1), lanes.isFirstInLane(2))).containsExactly(true, false);
    }

    @Test
    void inPlaceByConfigurationNoTaskPassesAnother() {
        config("workspace: in-place");

        assertThat(firstOf(lanes(admitBatch(tasks(A, B))), 2)).containsExactly(0);
    }

    @Test
    void aBranchThatAnEarlierTaskIsToMakeCountsUntilThatTaskEndsWithoutIt() {
        Lanes lanes = lanes(admitBatch(tasks("add a on a new branch called search", "add b on branch search")));

        assertThat(firstOf(lanes, 2)).containsExactly(0);
        lanes.finish(0);
        assertThat(lanes.of(1)).isEqualTo(Lane.CHECKOUT);
    }

    @Test
    void aTaskThatNamesNoBranchTakesTheLaneOfTheTaskThatItNeeds() {
        repo("web");
        Run run = admitBatch(entry("add a on a new branch", "id: a")
                + entry("add b", "id: b, needs: [a]")
                + entry("add c and push", "needs: [b]")
                + entry(B, "needs: [a]")
                + "- {project: web, instruction: add d, needs: [a]}\n");

        Lane own = Lane.ofUnnamedBranch(run.id(), 1);
        assertThat(IntStream.range(0, 5).mapToObj(lanes(run)::of))
                .containsExactly(own, own, own, Lane.ofBranch("feat/b"), Lane.CHECKOUT);
    }

    @Test
    void aResumedTaskKeepsItsLaneAndOneFromBeforeLanesHasTheRepository() {
        Run run = admitBatch(tasks(A, B));
        run.task(1).noteLane(Lane.ofBranch("feat/a"));
        run.task(1).start(clock);
        run.task(2).start(clock);
        api.git("checkout -qb feat/a");

        assertThat(IntStream.range(0, 2).mapToObj(lanes(run)::of))
                .containsExactly(Lane.ofBranch("feat/a"), Lane.REPOSITORY);
    }

    @Test
    void aRepositoryThatIsGoneDoesNotStopTheRun() {
        Run run = admitBatch(tasks(A, B));
        PrivateFiles.delete(api.root());

        assertThat(schedule(run, 2, number -> {})).containsExactly("+1", "-1", "+2", "-2");
    }

    @Test
    void withJobsABranchPassesAWaitingTaskAndATaskInPlaceRunsAlone() {
        Run run = admitBatch(tasks(A, A, B, "run the tests"));
        CountDownLatch both = new CountDownLatch(2);

        List<String> events = schedule(run, 4, number -> {
            both.countDown();
            FolderWatch.await(home(), Duration.ofMinutes(1), () -> both.getCount() == 0);
        });

        assertThat(events.subList(0, 2)).containsExactlyInAnyOrder("+1", "+3");
        assertThat(events).containsSubsequence("-1", "+2").endsWith("+4", "-4");
        assertThat(run.task(3).lane()).contains(Lane.ofBranch("feat/b"));
    }

    @Test
    void withOneJobAProjectsTasksKeepTheFilesOrder() {
        repo("web");
        Run run = admitBatch(entry(A, "needs: [w]") + entry(B, "") + "- {id: w, project: web, instruction: add w}\n");

        assertThat(schedule(run, 1, number -> {})).containsExactly("+3", "-3", "+1", "-1", "+2", "-2");
    }

    @Test
    void needingALaterTaskOfTheProjectIsACycleWhateverTheBranches() {
        assertThatThrownBy(() -> admitBatch(entry(A, "needs: [b]") + entry(B, "id: b")))
                .hasMessageContaining("cycle");
    }

    /** Returns each start as {@code +NUMBER} and each end as {@code -NUMBER}. */
    private List<String> schedule(Run run, int jobs, Consumer<Integer> work) {
        List<String> events = new CopyOnWriteArrayList<>();
        new Scheduler(run, run.request().plan().tasks(), jobs, lanes(run)).runAll((task, journal, unmet) -> {
            events.add("+" + journal.number());
            work.accept(journal.number());
            return events.add("-" + journal.number());
        });
        return events;
    }

    private static List<Integer> firstOf(Lanes lanes, int count) {
        return IntStream.range(0, count).filter(lanes::isFirstInLane).boxed().toList();
    }

    private Lanes lanes(Run run) {
        return new Lanes(run, run.request(), services());
    }

    private Run admitBatch(String yaml) {
        Plan plan = new Planner(user())
                .taskFiles(home().resolve("work"), Optional.empty(), UnaryOperator.identity())
                .plan("tasks.yaml", yaml, Format.YAML);
        Request request = new Request(plan, Settings.NONE, Optional.empty(), Optional.empty());
        try (Run run = new RunService(user(), "pct")
                .start(request, Optional.empty(), folder -> {})
                .run()) {
            return run;
        }
    }

    private static String tasks(String... instructions) {
        return Stream.of(instructions)
                .map(instruction -> entry(instruction, ""))
                .collect(Collectors.joining());
    }

    private static String entry(String instruction, String keys) {
        return "- {project: api, instruction: '" + instruction + "', " + keys + "}\n";
    }
}
