package pct.executor.check;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pct.executor.report.Outcome;
import pct.executor.report.ReportJson;
import pct.executor.report.TaskReport;
import pct.executor.rig.Checkout;
import pct.executor.rig.InProcess;
import pct.system.state.Json;

/** Which runs of the check a task costs, and what keeps it from succeeding. The check prints TAP, and counts its runs. */
class EvidenceTest extends InProcess {
    private static final String CHECK = "sh tap";
    private static final String SETTINGS = "maxRetries: 2\nsandbox: {write: [~/count]}\n";

    private Checkout app;

    @BeforeEach
    void aProject() {
        app = repo("app").write("rounding", "good").write("sorting", "good\n").commit("tap", """
                echo run >> ~/count/runs; echo 1..2
                for name in rounding sorting; do
                  if grep -q good $name || { grep -q flaky $name && [ $(($(wc -l < ~/count/runs) % 2)) = 0 ]; }; then echo ok 1 - $name; else echo not ok 1 - $name; code=1; fi
                done
                exit $code
                """);
    }

    @Test
    void aGreenTaskCostsOneCheck() {
        agent("touch search.js search.test.js", SETTINGS);

        assertThat(task("app: add search", CHECK).reason()).isEqualTo("`sh tap` passed. 2 tests ran.");
        assertThat(runs()).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theBaseIsRunOnceAndOnlyANewFailureHoldsTheWorkBack(boolean inPlace) {
        app.commit("rounding", "bad").commit("Makefile", "test:\n\t@sh tap\n");
        agent(
                "echo bad > sorting; [ $PCT_ATTEMPT = 1 ] || { echo good > sorting; touch search.js; }",
                SETTINGS + (inPlace ? "workspace: in-place" : ""));

        TaskReport task = task("app: add search");

        assertThat(task.outcome()).isEqualTo(Outcome.UNVERIFIED);
        assertThat(task.attempts()).isEqualTo(2);
        assertThat(task.reason()).endsWith("still do: rounding.");
        assertThat(runs()).isEqualTo(4);

        app.sh("rm search.js");
        agent("touch paging.js", SETTINGS + (inPlace ? "workspace: in-place" : ""));
        assertThat(task("app: add paging").outcome()).isEqualTo(Outcome.UNVERIFIED);
        assertThat(runs()).isEqualTo(5);
    }

    @ParameterizedTest
    @ValueSource(strings = {"fix the failing tests", "implement rounding"})
    void anOldFailureThatTheTaskIsAboutStillCounts(String instruction) {
        app.commit("rounding", "bad");
        agent("touch search.js", SETTINGS);

        assertThat(task("app: " + instruction, CHECK).outcome()).isEqualTo(Outcome.FAILED);
    }

    @Test
    void aFlakyTestIsNamedAndCostsNoAttemptUnlessItIsTheTask() {
        app.commit("sorting", "flaky");
        agent("echo x >> search.js", SETTINGS);

        TaskReport task = task("app: add search", CHECK);

        assertThat(task.outcome()).isEqualTo(Outcome.VERIFIED);
        assertThat(task.attempts()).isEqualTo(1);
        assertThat(task.warnings())
                .singleElement()
                .asString()
                .startsWith("Flaky")
                .endsWith("sorting.");
        assertThat(task("app: fix the flaky test", CHECK).outcome()).isEqualTo(Outcome.FAILED);
    }

    @Test
    void aCheckThatMendsTheFilesIsRunAgainOnTheSameOnes() {
        agent("echo bad > sorting", SETTINGS);

        assertThat(task("app: add search", "sh tap || { echo good > sorting; exit 1; }")
                        .outcome())
                .isEqualTo(Outcome.FAILED);
    }

    @Test
    void aFolderThatOnlyTheFirstRunMakesIsNoFlakiness() {
        app.commit(".gitignore", "out");
        agent("echo x >> search.js", SETTINGS);

        assertThat(task("app: add search", "test -d out || { mkdir out; touch out/a; exit 1; }")
                        .outcome())
                .isEqualTo(Outcome.FAILED);
    }

    @Test
    void anOldFailureThatStopsTheCheckCouldHideANewOne() {
        app.commit("rounding", "bad").commit("test", "sh tap");
        agent("echo 'function (((' > search.js", SETTINGS);

        assertThat(task("app: add search", "sh test && node --check search.js").outcome())
                .isEqualTo(Outcome.NEEDS_REVIEW);
    }

    @Test
    void eachCommandOfAListIsRunAndReported() {
        app.commit(".pct.yaml", "check: ['! test -e lint-error', sh tap]");
        agent("touch lint-error", SETTINGS);

        JsonNode json = ReportJson.of("run", task("app: add search"));

        assertThat(json.path("outcome").asText()).isEqualTo("failed");
        assertThat(json.path("checks").findValuesAsText("exitCode")).containsExactly("1", "0");
        assertThat(Json.line(json.path("tests"))).isEqualTo("{\"run\":2,\"failed\":0,\"skipped\":0}");
    }

    @Test
    void inPlaceTheOriginalTestsRunInACopy() {
        app.commit("test.sh", "grep -q good sorting\n").commit("sorting", "bad");
        agent("sed -i s/good/bad/ test.sh", "workspace: in-place");

        assertThat(task("app: fix the failing tests", "sh test.sh").outcome()).isEqualTo(Outcome.NEEDS_REVIEW);
        assertThat(app.read("test.sh")).contains("bad");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            merge main and push                 | git merge main; git commit -qam merged                       | Conflict markers are left in README.md
            merge main and push                 | git merge main; echo both > README.md                        | left unfinished
            merge main and push                 | :                                                            | does not hold the commits of main
            rebase on main and push             | git rebase main; git checkout -q --ours README.md            | left unfinished
            add search, merge main and push     | git merge main; git commit -qam merged                       | Conflict markers are left in README.md
            add search, merge main and push     | git merge main; echo both > README.md                        | left unfinished
            add search, merge main and push     | touch search.js; git add -A; git commit -qm search           | does not hold the commits of main
            pull, add search and push           | touch search.js; git add -A; git commit -qm search           | does not hold the commits of origin/topic
            tag it v1.0 and push                | :                                                            | A tag was asked for
            add search, write tests and push    | touch search.js                                              | Tests were asked for
            add search and push                 | echo steps > PLAN.md                                         | Only a plan
            """)
    void workThatIsHalfDoneIsNotPushed(String instruction, String script, String reason) {
        app.sh(
                "git branch topic; echo main > README.md; git commit -qam main; git checkout -q topic; echo topic > README.md; git commit -qam topic");
        app.withRemote();
        if (instruction.startsWith("pull")) {
            app.sh("git clone -qb topic " + app.remote()
                    + " ~/other; cd ~/other; git commit -q --allow-empty -m other; git push -q");
        }
        Map<String, String> before = app.remoteBranches();
        agent(script + "; :", "maxRetries: 1");

        TaskReport task = task("app: " + instruction, "true");

        assertThat(task.outcome()).as(task.reason()).isEqualTo(Outcome.FAILED);
        assertThat(task.reason()).contains(reason);
        assertThat(app.remoteBranches()).isEqualTo(before);
    }

    @Test
    void markersThatAFailedMergeHasLeftAreNotPushedByTheNextTask() {
        app.sh(
                "git branch topic; echo main > README.md; git commit -qam main; git checkout -q topic; echo topic > README.md; git commit -qam topic");
        Map<String, String> before = app.withRemote().remoteBranches();
        agent("git merge main; git commit -qam merged; :");

        assertThat(task("app: merge main and push", "true").warnings())
                .singleElement()
                .asString()
                .contains("pct undo");
        assertThat(task("app: merge main and push", "true").reason()).contains("conflict markers in README.md");
        assertThat(app.remoteBranches()).isEqualTo(before);
    }

    @Test
    void pctFetchesForAPullThatTheAgentThenMerges() {
        app.withRemote()
                .sh("git clone -q " + app.remote()
                        + " ~/other; cd ~/other; touch theirs; git add -A; git commit -qm other; git push -q");
        agent("grep -q 'rebase on origin/main' && git merge -q origin/main && touch search.js");

        assertThat(task("app: pull and add search", "test -e theirs").outcome()).isEqualTo(Outcome.VERIFIED);
    }

    @Test
    void aQuestionIsReportedWholeAndAnAgentThatGivesUpIsNotMadeToGoOn() {
        String question = "The plan is in PLAN.md. " + "It has many steps. ".repeat(30) + "\nShall I go ahead?";
        agent("echo steps > PLAN.md; echo '" + question + "'", SETTINGS);

        TaskReport asked = task("app: add search", CHECK);

        assertThat(asked.outcome()).isEqualTo(Outcome.NEEDS_INPUT);
        assertThat(asked.question()).contains(question);
        assertThat(asked.isHeld()).isTrue();

        agent("echo bad > sorting; echo 'The tests contradict each other.'; echo 'PCT: gave up'", SETTINGS);
        TaskReport gaveUp = task("app: add search", CHECK);
        assertThat(gaveUp.reason()).isEqualTo("scripted gave up: The tests contradict each other.");
        assertThat(List.of(asked.attempts(), gaveUp.attempts(), (int) runs())).containsExactly(1, 1, 0);
    }

    private long runs() {
        return note("count/runs").lines().count();
    }
}
