package pct.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import pct.e2e.rig.BlackBox;
import pct.e2e.rig.Repo;
import pct.e2e.rig.Result;
import pct.e2e.rig.Sandbox;
import pct.e2e.rig.Schemas;

/** The commands for work that was not delivered. */
class HeldWorkIT extends BlackBox {
    @Test
    void eachProjectsWorkIsShownRejectedAndAcceptedOnItsOwn() {
        Repo api = box.repo("api");
        Repo web = box.repo("web");
        api.withRemote();
        box.agent("echo ${PWD##*/} > name", "maxRetries: 1");
        Result failed = box.pct(
                        "run",
                        "--json",
                        "--check",
                        "test -e ~/ready",
                        "api: add a name, commit and push to feat/name; web: add a name")
                .run()
                .exits(8);

        Schemas.assertReport(failed);
        assertThat(failed.each("held")).containsExactly("true", "true");
        assertThat(box.pct("show", "last").run().out()).contains("pct diff " + failed.text("handle") + " --task 2");
        String patch =
                box.pct("diff", "last", "--project", "web").run().exits(0).out();
        assertThat(patch).contains("+web").doesNotContain("+api");
        box.program(Sandbox.installed("git"), "apply", "--check")
                .in(web)
                .reading(patch)
                .run()
                .exits(0);

        assertThat(box.pct("reject", "last", "--task", "2", "--json")
                        .run()
                        .exits(0)
                        .each("held"))
                .containsExactly("true", "false");
        Sandbox.write(box.home.resolve("ready"), "");
        Result accepted = box.pct("accept", "last", "--json").run().exits(0);

        assertThat(accepted.each("outcome")).containsExactly("verified", "failed");
        assertThat(accepted.each("applied")).containsExactly("true", "false");
        assertThat(accepted.each("branch")).containsExactly("feat/name", "null");
        assertThat(api.git("show", "origin/feat/name:name")).isEqualTo("api");
        assertThat(web.git("status", "--porcelain", "--ignored")).isEmpty();
        assertThat(box.pct("accept", "last", "--project", "ghost")
                        .run()
                        .exits(1)
                        .err())
                .contains("api, web");
    }
}
