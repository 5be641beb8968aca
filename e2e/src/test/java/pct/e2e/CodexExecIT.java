package pct.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import pct.e2e.rig.Model;
import pct.e2e.rig.Result;
import pct.e2e.rig.Sandbox;
import pct.e2e.rig.TerminalBlackBox;

/** One run of codex that nobody waits for. */
class CodexExecIT extends TerminalBlackBox {
    @ParameterizedTest
    @EnumSource(Model.Codex.class)
    void returnsAtOnceAndIsFollowedToItsEnd(Model.Codex version) {
        box.letChecksWriteHome();
        api.commit(".pct.yaml", "check: touch ~/checked\n");
        Model model = new Model(box, version).runs(HOLD + "; echo x > made.txt").says("All done.");
        String instruction = "--version is wrong; fix it and push";

        Result started = box.pct("codex-exec", "--full-auto", "-c", "hide_agent_reasoning=true", instruction)
                .in(api)
                .with("PCT_SEND_PHASE", "fix")
                .run()
                .exits(0);
        Result during = pct("status", "--json");
        release();
        Result after = finished();

        assertThat(started.out()).startsWith("Codex started in session: api-code-session\nTip: ");
        assertThat(started.err()).contains("does not push");
        assertThat(List.of(during.text("state"), during.text("lastExitCode"))).containsExactly("running", "null");
        assertThat(List.of(after.text("lastExitCode"), after.text("phase"))).containsExactly("0", "fix");
        assertThat(after.text("recentOutput")).contains("All done.");
        assertThat(model.prompts().get(0)).isEqualTo(instruction);
        assertThat(api.git("status", "--porcelain")).isEqualTo("?? made.txt");
        assertThat(box.home.resolve("checked")).doesNotExist();
    }

    @Test
    void withoutDefaultFlagsCodexGetsOnlyTheCallersAndATimeoutWaitsForItsCode() {
        box.program("codex", "echo \"$*\"; exit 5");
        box.set("PCT_CODEX_NO_DEFAULT_FLAGS", "1");
        box.set("PCT_SEND_TIMEOUT", "60");

        assertThat(pct("codex-exec", "-m", "x", "--project", "api", "--oss", "fix it")
                        .exits(5)
                        .out())
                .endsWith("\nexec -m x --oss -- -\n");
    }

    @Test
    void aSecondWaitsForTheFirstAndACommandHidesNeither() {
        box.program("codex", HOLD + "; cat >> ~/order");
        box.pct("codex-exec", "one").in(api).with("PCT_SEND_TIMEOUT", "1").run().exits(124);

        assertThat(pct("codex-exec", "two").exits(0).err()).contains("queued");
        run("true").exits(0);
        assertThat(pct("status").out()).contains("Agent: id 1 (`codex exec one`) running");
        release();

        Sandbox.eventually(() -> assertThat(box.note("order")).isEqualTo("onetwo"));
        assertThat(finished().text("id")).isEqualTo("2");
    }

    @Test
    void jsonGoesToCodexAndShapesTheAnswerToo() {
        box.program("codex", "echo \"$*\"");
        box.set("PCT_SEND_TIMEOUT", "60");

        assertThat(pct("codex-exec", "--json", "fix it").exits(0).text("recentOutput"))
                .contains("--sandbox workspace-write")
                .endsWith("--json -- -");
    }

    @Test
    void aMissingCodexIsNamedAndStartsNothing() {
        box.uninstall("codex");

        assertThat(pct("codex-exec", "fix it").exits(7).err()).contains("npm install");
        assertThat(box.sessions()).isEmpty();
    }
}
