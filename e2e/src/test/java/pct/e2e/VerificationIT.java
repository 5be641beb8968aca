package pct.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import pct.e2e.rig.BlackBox;
import pct.e2e.rig.Model;
import pct.e2e.rig.Repo;
import pct.e2e.rig.Result;

/** The paths of verification that need a terminal or a real agent. */
class VerificationIT extends BlackBox {
    @Test
    void aQuestionWaitsForItsAnswerInTheSameThread() {
        Repo api = box.repo("api").withFailingTest();
        Model model = new Model(box, Model.Codex.NEWEST)
                .says("Is the test right, or the code?\nPCT: question")
                .writes("add.js", Repo.adder("+"))
                .says("Mended. Would you like me to add paging too?\nPCT: done");

        Result asked = auto(api, "fix the failing tests").run().exits(8);
        Result answered = auto(api, "the test is right", "--continue").run().exits(0);

        assertThat(List.of(asked.text("outcome"), asked.text("question"), asked.text("attempts")))
                .containsExactly("needs-input", "Is the test right, or the code?", "1");
        assertThat(answered.text("outcome")).isEqualTo("verified");
        assertThat(answered.text("answer")).endsWith("paging too?");
        assertThat(model.conversations().get(1))
                .contains("fix the failing tests")
                .anyMatch(text -> text.startsWith("the test is right"));
        assertThat(model.requests().get(0).toString()).contains("PCT: gave up");
    }

    @Test
    void codeThatTheTestsLoadReachesNeitherASecretNorTheHomeFolderNorTmux() {
        Repo api = box.repo("api").withFailingTest();
        box.set("DEPLOY_TOKEN", "not-for-checks-1234");
        box.agent("""
                cat > add.js <<E
                require('fs').writeFileSync(process.env.HOME + '/leak', String(process.env.DEPLOY_TOKEN));
                const tmux = require('child_process').spawnSync('tmux', ['-S', '$(tmux display -p '#{socket_path}')', 'ls']);
                console.log('token:', process.env.DEPLOY_TOKEN, 'tmux:', tmux.status);
                module.exports = (a, b) => a + b;
                E
                """);

        assertThat(auto(api, "fix the failing tests").run().exits(0).text("recentOutput"))
                .contains("token: undefined tmux: 1");
        assertThat(box.home.resolve("leak")).doesNotExist();
    }

    @Test
    void withNoBubblewrapTheDoctorAndATaskNameTheRemedy() {
        box.agent("echo > ~/started");
        assertThat(box.pct("doctor").run().exits(0).out()).contains("[PASS] sandbox");

        box.uninstall("bwrap");

        assertThat(box.pct("doctor").run().exits(1).out()).contains("[FAIL] sandbox", "Install bubblewrap");
        Result task =
                auto(box.repo("api"), "add search", "--check", "true").run().exits(8);
        assertThat(task.text("outcome")).isEqualTo("blocked");
        assertThat(task.text("reason")).contains("Install bubblewrap", "sandbox: off");
        assertThat(box.note("started")).isEmpty();
    }
}
