package pct.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import pct.e2e.rig.BlackBox;
import pct.e2e.rig.Call;
import pct.e2e.rig.Repo;
import pct.e2e.rig.Result;
import pct.e2e.rig.Sandbox;

/** What the user does in a project between a run's end, or its death, and its resumption stays the user's, also in place. */
class InterludeIT extends BlackBox {
    private static final String TASK = "add a, commit and push to main";
    private static final String COMMIT = "echo x >> a; git add a; git commit -qm a";

    private Repo api;
    private String base;

    @BeforeEach
    void aProjectWithARemote() {
        api = box.repo("api");
        api.withRemote();
        base = api.head();
    }

    @Test
    void aCommitMadeAfterTheAgentHadFinishedIsNeitherCreditedNorPushedNorUndone() {
        outliveTheRunner(TASK);
        String agents = api.head();
        api.commit("private", "mine").write("draft", "mine");

        Result result = resume().exits(8);

        assertThat(result.each("outcome")).containsExactly("needs-review");
        assertThat(Result.texts(result.task(0).get("commits"))).containsExactly(agents);
        assertThat(Result.texts(result.task(0).get("changedFiles"))).containsExactly("a");
        assertThat(resume("--failed").exits(8).each("outcome")).containsExactly("needs-review");
        assertThat(api.remoteBranches()).isEqualTo(Map.of("main", base));
        assertThat(box.pct("undo", "last").run().exits(1).err()).contains("someone else");
    }

    @Test
    void aBranchThatTheUserHasCheckedOutIsNotPushed() {
        outliveTheRunner("add a, commit and push");
        api.git("checkout", "-qb", "private");

        assertThat(resume().exits(8).each("reason").get(0)).contains("checked out private");
        assertThat(api.remoteBranches()).containsOnlyKeys("main");
    }

    @Test
    void workThatWasUndoneIsNotPushed() {
        box.letChecksWriteHome();
        box.agent(COMMIT);
        Call.Running run = inPlace(api, TASK, "--check", "echo > ~/checking; until [ -e ~/go ]; do sleep 0.05; done")
                .start();
        box.awaitNote("checking");
        run.process().destroyForcibly().onExit().join();
        Sandbox.write(box.home.resolve("go"), "");
        Sandbox.eventually(() -> box.pct("undo", "last", "--force").run().exits(0));

        resume().exits(8);

        assertThat(api.remoteBranches()).isEqualTo(Map.of("main", base));
    }

    @Test
    @Tag("exhaustive")
    void workThatWasUndoneDoesNotCountInTheNextPass() {
        box.agent("[ -e ~/go ] || touch a");
        inPlace(api, "add a", "--check", "[ -e ~/go ]", "--max-retries", "1")
                .run()
                .exits(1);
        box.pct("undo", "last").run().exits(0);
        Sandbox.write(box.home.resolve("go"), "");

        assertThat(resume("--failed").exits(8).each("outcome")).containsExactly("no-change");
    }

    @Test
    void filesWrittenBetweenPassesAreSavedAndStayOutOfTheCommit() {
        box.agent("exit 1");
        String id = inPlace(api, TASK, "--max-retries", "1").run().exits(1).text("runId");
        api.write("lost", "mine").write("swept", "mine");
        box.agent("rm lost; touch a; git add -A; git commit -qm a");

        Result result = resume("--failed").exits(8);

        assertThat(result.each("reason").get(0)).contains("took along", "swept");
        assertThat(result.task(0).get("warnings").toString()).contains("pct undo " + id + " --before 1.2", "lost");

        box.pct("undo", id, "--before", "1.2").run().exits(0);
        assertThat(api.git("status", "--porcelain").lines()).containsExactly("?? lost", "?? swept");
        box.pct("undo", id).run().exits(0);
        assertThat(api.read("lost") + api.read("swept")).isEqualTo("minemine");
    }

    @Test
    void theNextPassDoesNotTakeUpSettingsThatTheAgentWrote() {
        api.commit(".pct.yaml", "check: 'false'\nmaxRetries: 1\n");
        box.agent("echo > .pct.yaml; " + COMMIT + " -a");
        inPlace(api, TASK).run().exits(1);

        assertThat(resume("--failed").exits(8).each("outcome")).containsExactly("failed");
    }

    @Test
    void cancelStopsAnAgentThatItsCallerCouldNotStart() {
        box.agent("echo $$ > ~/started; sleep 300");
        Call.Running run = inPlace(api, TASK).start();
        String agent = box.awaitNote("started");
        run.process().destroyForcibly().onExit().join();
        box.config("");

        box.pct("cancel", "last").run().exits(0);

        assertThat(Sandbox.isRunning(agent)).isFalse();
    }

    /** The agent commits and ends while no runner is there. */
    private void outliveTheRunner(String instruction) {
        box.agent("echo > ~/started; until [ -e ~/go ]; do sleep 0.05; done; " + COMMIT);
        Call.Running run = inPlace(api, instruction).start();
        box.awaitNote("started");
        run.process().destroyForcibly().onExit().join();
        Sandbox.write(box.home.resolve("go"), "");
        Sandbox.eventually(() -> assertThat(box.screens("api-code-session")).contains("Finished"));
    }

    private Result resume(String... flags) {
        return box.pct(Stream.concat(Stream.of("resume", "last", "--json"), Stream.of(flags))
                        .toArray(String[]::new))
                .run();
    }
}
