package pct.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import pct.e2e.rig.GiteaServer;
import pct.e2e.rig.Machines;
import pct.e2e.rig.OnGitea;
import pct.e2e.rig.Result;
import pct.e2e.rig.Sandbox;

/** Pull requests that workers open on a real Gitea. */
class ClusterPullRequestIT extends OnGitea {
    private final Machines cluster = new Machines(box);

    @Test
    void theSubmitterHasAPullRequestRepairedOnItsWorkerAndMergesIt() {
        GiteaServer.Hosted api = gitea.host(project("api"), "dev");
        startWorker();

        Result opened = cluster.batch("['api: upgrade lib to 2']", "--pr").run().exits(0);
        String first = api.head();
        api.ci("failure", "lib 2 needs a fix");
        pr("sync").exits(0);
        Sandbox.eventually(() -> assertThat(api.head()).isNotEqualTo(first));
        String repaired = api.head();
        box.pct("reply", "last", "also add a note").run().exits(0);
        Sandbox.eventually(() -> assertThat(api.head()).isNotEqualTo(repaired));
        api.ci("success", "");

        assertThat(opened.each("host")).containsExactly("a");
        assertThat(pr("merge").exits(0).out()).contains("merged");
        assertThat(api.onlyPullRequest().path("merged").asBoolean()).isTrue();
        assertThat(cluster.database()).doesNotContain(gitea.token("dev"));
    }

    @Test
    @Tag("exhaustive")
    void aDependentPullRequestIsForTheDefaultBranchAndIsFollowedAfterTheTasks() {
        GiteaServer.Hosted api = gitea.host(project("api"), "dev");
        startWorker();

        Result result = cluster.batch(
                        "[{id: a, project: api, instruction: upgrade lib}, {needs: a, project: api, instruction: add a note}]",
                        "--pr",
                        "--follow-for",
                        "3s")
                .run();

        assertThat(result.each("outcome")).containsOnly("verified");
        assertThat(result.task(1).at("/pullRequest/problem").asText()).contains("CI");
        assertThat(api.pullRequests())
                .hasSize(2)
                .allMatch(request -> request.at("/base/ref").asText().equals("main"));
        assertThat(api.get("/pulls/2/commits")).hasSize(2);
    }

    private void startWorker() {
        agent("exit 1");
        Machines.Machine worker = cluster.worker("a", "echo turn >> deps.txt");
        worker.box.config(box.note(".config/pct/config.yaml"));
        worker.box.set("FORGE_LOGIN", gitea.token("dev"));
        worker.start();
    }
}
