package pct.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import pct.e2e.rig.GiteaServer;
import pct.e2e.rig.Machines;
import pct.e2e.rig.OnGitea;
import pct.e2e.rig.Result;
import pct.e2e.rig.Sandbox;

/** Pull requests that workers open on a real Gitea. */
class ClusterPullRequestIT extends OnGitea {
    @Test
    void theSubmitterHasAPullRequestRepairedOnItsWorkerAndMergesIt() {
        Machines cluster = new Machines(box);
        GiteaServer.Hosted api = gitea.host(project("api"), "dev");
        agent("exit 1");
        Machines.Machine worker = cluster.worker(
                "a", "if grep -q 'CI has failed' -; then echo fixed >> deps.txt; else echo 'lib 2' > deps.txt; fi");
        worker.box.config(box.note(".config/pct/config.yaml"));
        worker.box.set("FORGE_LOGIN", gitea.token("dev"));
        worker.start();

        Result opened = cluster.batch("['api: upgrade lib to 2']", "--pr").run().exits(0);
        String first = api.head();
        api.ci("failure", "lib 2 needs a fix");
        pr("sync").exits(0);
        Sandbox.eventually(() -> assertThat(api.head()).isNotEqualTo(first));
        api.ci("success", "");

        assertThat(opened.each("host")).containsExactly("a");
        assertThat(pr("merge").exits(0).out()).contains("merged");
        assertThat(api.onlyPullRequest().path("merged").asBoolean()).isTrue();
        assertThat(cluster.database()).doesNotContain(gitea.token("dev"));
    }
}
