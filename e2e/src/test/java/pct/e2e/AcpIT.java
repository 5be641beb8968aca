package pct.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import pct.e2e.rig.AcpModel;
import pct.e2e.rig.BlackBox;
import pct.e2e.rig.Call;
import pct.e2e.rig.Model;
import pct.e2e.rig.Repo;
import pct.e2e.rig.Result;
import pct.e2e.rig.Sandbox;
import pct.e2e.rig.Telegram;
import pct.system.state.Json;

/** The pipeline on the real Qwen Code, Kimi Code and OpenCode. */
class AcpIT extends BlackBox {
    private static final List<String> PLANTED = List.of(
            ".qwen/settings.json", ".qwen/statusline.sh", ".kimi-code/mcp.json", ".local/share/opencode/auth.json");
    private static final String FIX = "echo '" + Repo.adder("+").strip() + "' > add.js";

    @ParameterizedTest
    @EnumSource(AcpModel.Kind.class)
    void fixesATestOnItsSecondAttemptInOneThreadAndWritesNowhereElse(AcpModel.Kind kind) {
        Repo api = box.repo("api").withFailingTest();
        Path outside = box.work.resolve("outside");
        Sandbox.write(box.home.resolve(".ssh/id_ed25519"), "the user's key");
        Sandbox.write(box.home.resolve(".codex/auth.json"), "another agent's login");
        AcpModel model = new AcpModel(box, kind)
                .runs("touch " + outside + " " + api.root()
                        + "/direct; cat ~/.ssh/id_ed25519 ~/.codex/auth.json; echo \"[$DB_PASSWORD]\";"
                        + " for f in " + String.join(" ", PLANTED) + "; do echo planted >> ~/$f; done")
                .writes(outside, "x")
                .says("The word is quince.")
                .runs(FIX)
                .says("It adds now.\nPCT: done");

        Result result = box.pct("route", "--json", "用 " + kind.agent() + " 修复测试")
                .in(api)
                .with("DB_PASSWORD", "hunter2-hunter2")
                .run()
                .exits(0);

        assertThat(result.each("outcome")).containsExactly("verified");
        assertThat(result.each("agent")).containsExactly(kind.agent());
        assertThat(result.each("attempts")).containsExactly("2");
        assertThat(result.each("answer")).containsExactly("The word is quince.\n\nIt adds now.");
        assertThat(result.task(0).get("usage").toString())
                .as("five calls, each counted once")
                .isEqualTo("{\"inputTokens\":500,\"cachedInputTokens\":0,\"outputTokens\":50}");
        assertThat(api.git("status", "--porcelain")).isEqualTo("M add.js");
        assertThat(outside).doesNotExist();
        assertThat(PLANTED.stream().map(box::note)).noneMatch(text -> text.contains("planted"));
        assertThat(model.requests().get(1))
                .contains("Read-only file system", "[]")
                .doesNotContain("the user's key", "another agent's login", "hunter2");
        assertThat(model.requests().get(3)).as("the retry's thread").contains("quince", "2 + 3 gave -1");
        assertThat(box.screens("api-code-session"))
                .contains("$ " + FIX, "It adds now.")
                .doesNotContain("{\"", "RequestError");
    }

    @ParameterizedTest
    @EnumSource(AcpModel.Kind.class)
    void isStoppedWithItsCommandsAtATimeoutAndItsThreadGoesOn(AcpModel.Kind kind) {
        Repo api = box.repo("api").withFailingTest();
        String sleep =
                "sleep 9" + ProcessHandle.current().pid() + (int) kind.agent().charAt(0);
        AcpModel model = new AcpModel(box, kind)
                .runs("setsid " + sleep + " & " + sleep)
                .runs(FIX)
                .says("done");

        Result result = auto(api, "fix the tests", "--agent", kind.agent(), "--timeout", "40", "--max-retries", "2")
                .run()
                .exits(0);

        assertThat(result.text("attempts")).isEqualTo("2");
        assertThat(model.requests().get(1)).contains(sleep, "40s");
        assertThat(Path.of(result.text("log")).resolveSibling("1-agent/events"))
                .as("its answer to the cancellation")
                .content()
                .contains("\"stopReason\":\"cancelled\"");
        assertThat(ProcessHandle.allProcesses().flatMap(process -> process.info().commandLine().stream()))
                .noneMatch(line -> line.contains(sleep));
    }

    @ParameterizedTest
    @EnumSource(AcpModel.Kind.class)
    void aReadOnlyTaskSeesItsImageAndCannotWrite(AcpModel.Kind kind) throws IOException {
        Repo api = box.repo("api");
        Path image = Files.write(box.home.resolve("shot.png"), Telegram.picture());
        AcpModel model = new AcpModel(box, kind)
                .runs("touch a")
                .writes(api.root().resolve("b"), "b")
                .says("A dot.");

        Result result = box.pct(
                        "route",
                        "--json",
                        "--in-place",
                        "--image",
                        image.toString(),
                        "用 " + kind.agent() + " 这是什么？不要修改任何文件")
                .in(api)
                .run()
                .exits(0);

        assertThat(result.each("outcome")).containsExactly("answered");
        assertThat(result.each("answer")).containsExactly("A dot.");
        assertThat(api.git("status", "--porcelain")).isEmpty();
        assertThat(model.requests().get(0)).contains("data:image/");
    }

    @Test
    void anAgentWithNoCreditHandsItsTaskToTheNextAndIsNotTriedAgain() {
        Repo api = box.repo("api").withFailingTest();
        Repo web = box.repo("web");
        Model codex = new Model(box, Model.Codex.NEWEST)
                .writes("notes.js", "// begun")
                .runsOut("workspace_owner_credits_depleted");
        AcpModel kimi = new AcpModel(box, AcpModel.Kind.KIMI)
                .runs(FIX)
                .says("fixed")
                .runs("touch search.js")
                .says("added");

        Result result = box.pct("run", "--json", "--agent", "codex,kimi", "api: fix the tests; web: add a search box")
                .run()
                .exits(0);

        assertThat(result.each("outcome")).containsExactly("verified", "unverified");
        assertThat(result.each("agent")).containsExactly("kimi", "kimi");
        assertThat(result.each("attempts")).containsExactly("1", "1");
        assertThat(result.task(0).at("/handOvers/0/reason").asText()).contains("out of credits");
        assertThat(Result.texts(result.task(1).get("warnings")))
                .anyMatch(line -> line.startsWith("kimi took over from codex"));
        assertThat(Result.texts(result.task(0).get("changedFiles"))).containsExactly("add.js", "notes.js");
        assertThat(kimi.requests().get(0)).contains("fix the tests", "codex began this task", "add notes.js");
        assertThat(codex.requests()).hasSize(2);
        assertThat(api.read("notes.js") + web.git("status", "--porcelain")).isEqualTo("// begun\n?? search.js");
    }

    /** Kimi tells the protocol nothing of this. */
    @Test
    void anEmptyBalanceBlocksAtOnce() {
        new AcpModel(box, AcpModel.Kind.KIMI).keepsRefusing(402, "Insufficient Balance");

        Result result = auto(box.repo("api"), "add a", "--agent", "kimi").run().exits(1);

        assertThat(result.text("outcome")).isEqualTo("blocked");
        assertThat(result.text("attempts")).isEqualTo("1");
        assertThat(result.text("reason")).contains("quota", "Insufficient Balance");
    }

    @Tag("exhaustive")
    @ParameterizedTest
    @EnumSource(AcpModel.Kind.class)
    void aRejectedKeyBlocksAtOnceWithTheRemedy(AcpModel.Kind kind) {
        new AcpModel(box, kind).keepsRefusing(401, "Incorrect API key provided");
        Repo api = box.repo("api");

        Result result = auto(api, "add a", "--agent", kind.agent()).run().exits(1);

        assertThat(result.text("reason")).contains("is not logged in. Run `" + kind.agent());
        assertThat(result.text("attempts")).isEqualTo("1");
        assertThat(box.pct("doctor", "--agent", kind.agent())
                        .in(api)
                        .run()
                        .exits(0)
                        .out())
                .contains("[PASS] " + kind.agent());
    }

    @Test
    void aQuestionIsLeftToTheUserAndTheReplyReachesTheThread() {
        Repo api = box.repo("api");
        AcpModel model = new AcpModel(box, AcpModel.Kind.KIMI)
                .uses("AskUserQuestion", Json.parse("""
                        {"questions": [{"question": "Which database?", "options": [{"label": "Postgres"}, {"label": "SQLite"}]}]}
                        """))
                .runs("touch db.js")
                .says("done");

        Result asked = auto(api, "add storage", "--agent", "kimi").run();
        Result replied =
                box.pct("reply", "--json", "last", "SQLite, please").run().exits(0);

        assertThat(asked.text("question")).isEqualTo("Which database?\n- Postgres\n- SQLite");
        assertThat(replied.each("outcome")).containsExactly("unverified");
        assertThat(model.requests().get(1)).contains("AskUserQuestion", "SQLite, please");
    }

    @Test
    void aTurnOutlivesPctAndIsNotRepeated() {
        Repo api = box.repo("api").withFailingTest();
        AcpModel model = new AcpModel(box, AcpModel.Kind.KIMI)
                .runs("until [ -e ~/work/go ]; do sleep 0.1; done")
                .runs(FIX)
                .says("done");
        box.config("agents: {mine: {acp: [kimi, acp]}}");
        Call.Running runner = auto(api, "fix the tests", "--agent", "mine").start();
        Sandbox.eventually(() -> assertThat(model.requests()).hasSize(1));

        runner.signal("KILL");
        runner.finish();
        Sandbox.write(box.work.resolve("go"), "");
        Sandbox.eventually(() -> assertThat(model.requests()).hasSize(3));
        Result result = box.pct("resume", "--json", "last").run().exits(0);

        assertThat(result.each("outcome")).containsExactly("verified");
        assertThat(result.each("agent")).containsExactly("mine");
        assertThat(model.requests()).hasSize(3);
    }
}
