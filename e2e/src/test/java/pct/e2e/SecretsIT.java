package pct.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import pct.e2e.rig.BlackBox;
import pct.e2e.rig.Repo;
import pct.e2e.rig.Result;
import pct.e2e.rig.Sandbox;

/** Made-up secrets in the environment, in the message and in the output. */
class SecretsIT extends BlackBox {
    @Test
    void aRunsSecretsAndItsEnvFilesStayRedactedInAnotherShell() {
        Repo api = box.repo("api")
                .commit(".gitignore", ".env\n")
                .write("web/.env", "export STRIPE='zq81-kept-apart' # live\nNODE_ENV=development\n");
        box.agent("touch new", "sandbox: {env: [DEPLOY_TOKEN]}");
        box.set("DEPLOY_TOKEN", "only-the-first-shell-knows");

        Result run = auto(api, "add search", "--check", "echo token $DEPLOY_TOKEN; cat web/.env")
                .run()
                .exits(0);
        box.set("DEPLOY_TOKEN", "");
        api.write("web/.env", "");

        assertThat(List.of(
                        run.out(),
                        box.pct("read").in(api).run().exits(0).out(),
                        box.pct("summary").in(api).run().exits(0).out()))
                .allSatisfy(out ->
                        assertThat(out).contains("token [redacted]", "STRIPE='[redacted]'", "NODE_ENV=development"));
    }

    private static final String VALUE = "made-up-\"value\"-42";
    private static final String SHAPE = "ghp_" + "madeUp0".repeat(5);

    @Test
    void noneLeavesARunAndTheAgentStillGetsTheInstructionAsTyped() {
        Repo api = box.repo("api");
        String instruction = "add the tokens " + SHAPE + " and " + VALUE;
        box.agent("""
                cat > ~/prompt$PCT_ATTEMPT; echo x >> a; echo "$MY_TOKEN"; ps -A -ww -o args= | grep -F "$HOME" >> ~/processes
                [ $PCT_ATTEMPT = 1 ] || cat "$(grep -o '/.*instruction.txt' ~/prompt2)" > ~/original
                """, "sandbox: {env: [MY_TOKEN]}");

        Result run = box.pct(
                        "run",
                        "--json",
                        "--max-retries",
                        "2",
                        "--check",
                        "echo \"error: $MY_TOKEN\"; cat ~/prompt1; false",
                        "-")
                .in(api)
                .with("MY_TOKEN", VALUE)
                .reading(instruction)
                .run()
                .exits(8);

        assertThat(box.note("prompt1")).isEqualTo(instruction).isEqualTo(box.note("original"));
        assertThat(run.each("instruction")).containsExactly("add the tokens [redacted] and [redacted]");
        assertThat(List.of(
                        run.out(),
                        run.err(),
                        box.note("prompt2"),
                        box.note("processes"),
                        box.pct("show", "last").run().exits(0).out(),
                        box.pct("runs", "--json").run().exits(0).out(),
                        box.pct("summary")
                                .in(api)
                                .with("MY_TOKEN", VALUE)
                                .run()
                                .exits(0)
                                .out()))
                .allSatisfy(text -> assertThat(text).isNotEmpty().doesNotContain("made-up", "madeUp"));
        assertThat(box.program(
                                Sandbox.installed("grep"),
                                "-rlE",
                                "-D",
                                "skip",
                                "made-?[uU]p",
                                box.state().toString())
                        .run()
                        .out()
                        .lines())
                .isNotEmpty()
                .allMatch(file -> file.matches(".*/(journal.jsonl|log|output.log)"));
    }

    @Test
    void theTerminalRedactsUnlessAskedNotTo() {
        Repo api = box.repo("api");

        assertThat(olderScript("send", "--timeout", "60", "echo " + SHAPE)
                        .in(api)
                        .run()
                        .exits(0)
                        .out())
                .isEqualTo("[redacted]\n__PCT_EXIT_CODE__0\n");

        assertThat(api.read(".pct-state.json")).contains("echo [redacted]");
        assertThat(box.pct("read").in(api).run().exits(0).out()).isEqualTo("[redacted]\n");
        assertThat(box.pct("read", "--no-redact").in(api).run().exits(0).out()).isEqualTo(SHAPE + "\n");
    }

    @Test
    void theEndOfAPrivateKeyIsRedactedWithoutItsBeginning() {
        Repo api = box.repo("api");
        box.pct(
                        "send",
                        "--timeout",
                        "60",
                        "for i in 1 2 3; do printf 'KEY%061d\\n' $i; done; echo -----END RSA PRIVATE KEY-----")
                .in(api)
                .run()
                .exits(0);

        assertThat(box.pct("read", "--lines", "3").in(api).run().exits(0).out())
                .contains("[redacted]")
                .doesNotContain("KEY0");
    }
}
