package pct.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import pct.e2e.rig.BlackBox;
import pct.e2e.rig.Model;
import pct.e2e.rig.Repo;
import pct.e2e.rig.Result;
import pct.e2e.rig.Sandbox;
import pct.system.state.Json;

/** The whole pipeline on the real codex. */
class CodexIT extends BlackBox {
    @ParameterizedTest
    @EnumSource(Model.Codex.class)
    void oneMessageBecomesCheckedWorkInSeveralRepositories(Model.Codex codex) {
        Repo api = box.repo("api").withFailingTest();
        Repo shop = box.repo("商城");
        Model model = new Model(box, codex)
                .writes("add.js", Repo.adder("*"))
                .says("修好了")
                .writes("add.js", Repo.adder("+"))
                .says("这次修好了")
                .writes("搜索.js", "// search")
                .says("已增加搜索");

        Result result = box.pct("run", "--json", "给 api 项目修复测试失败；给 ghost 项目删除旧代码；给商城项目：增加搜索")
                .run()
                .exits(8);

        assertThat(result.each("project")).containsExactly("api", "ghost", "商城");
        assertThat(result.each("outcome")).containsExactly("verified", "invalid-project", "unverified");
        assertThat(result.each("attempts")).containsExactly("2", "0", "1");
        assertThat(result.each("success")).containsExactly("true", "false", "true");
        assertThat(api.read("add.js")).isEqualTo(Repo.adder("+"));
        assertThat(shop.git("status", "--porcelain", "-z")).isEqualTo("?? 搜索.js\0");

        assertThat(model.prompts().get(0)).isEqualTo("修复测试失败");
        assertThat(model.prompts().get(2)).contains("修复测试失败", "npm test", "2 + 3 gave 6");
        assertThat(model.conversations().get(2)).as("the retry's thread").contains("修复测试失败");
        assertThat(model.conversations().get(4)).as("the next project's thread").doesNotContain("修复测试失败");

        JsonNode first = result.task(0);
        assertThat(Result.texts(first.get("changedFiles"))).containsExactly("add.js");
        assertThat(first.get("check").toString()).isEqualTo("{\"command\":\"npm test\",\"exitCode\":0}");
        assertThat(first.get("answer").asText()).isEqualTo("修好了\n\n这次修好了");
        assertThat(first.get("errorLines")).isEmpty();
        assertThat(first.at("/usage/inputTokens").asInt())
                .as("four requests, each counted once")
                .isEqualTo(400);
        assertThat(Sandbox.read(Path.of(first.get("log").asText()))).contains("2 + 3 gave 6", "这次修好了");
        for (JsonNode task : result.json().get("tasks")) {
            ObjectNode onDisk =
                    (ObjectNode) Json.read(Path.of(task.get("reportFile").asText()));
            assertThat(onDisk.remove("runId").asText()).isEqualTo(result.text("runId"));
            assertThat(onDisk.<ObjectNode>without("schemaVersion")).isEqualTo(task);
        }

        assertThat(box.sessions()).containsExactlyInAnyOrder("api-code-session", "商城-code-session");
        assertThat(box.screens("api-code-session"))
                .contains("这次修好了", "add.js", "__PCT_EXIT_CODE__1")
                .doesNotContain("{\"type\"");
    }

    @Test
    void anAgentThatClaimsSuccessWhileTheTestsFailHasFailed() {
        Repo api = box.repo("api").withFailingTest();
        new Model(box, Model.Codex.NEWEST)
                .says("All tests pass.")
                .says("All tests pass.")
                .says("All tests pass.");

        Result result = auto(api, "fix the failing tests").run().exits(1);

        assertThat(result.text("outcome")).isEqualTo("failed");
        assertThat(result.text("attempts")).isEqualTo("3");
        assertThat(result.text("phase")).isEqualTo("attempt-3");
        assertThat(result.texts("errorLines")).anyMatch(line -> line.contains("2 + 3 gave -1"));
    }

    @Test
    void anInstructionReachesTheModelByteForByte() {
        Repo api = box.repo("api");
        String instruction = "--version \"$(touch $HOME/ran)\" `touch $HOME/ran` 'it'\r\n\t@README.md "
                + "修复登录😀".repeat(13_000) + " \\;\n";
        Model model = new Model(box, Model.Codex.NEWEST).says("ok");

        box.pct("run", "--json", "-").in(api).reading(instruction).run().exits(8);

        assertThat(model.prompts()).containsExactly(instruction);
        assertThat(box.home.resolve("ran")).doesNotExist();
    }

    @Test
    void theGitFolderOpensOnlyWhenGitWorkIsAskedFor() {
        Repo api = box.repo("api");
        String commit = "echo x >> README.md && git commit -qam 'Change the readme'";
        new Model(box, Model.Codex.NEWEST)
                .runs(commit)
                .says("done")
                .runs(commit)
                .says("done");

        assertThat(inPlace(api, "修改说明").run().exits(0).texts("commits")).isEmpty();
        assertThat(inPlace(api, "修改说明并提交").run().exits(0).texts("commits"))
                .containsExactly(api.git("rev-parse", "HEAD"));
    }

    @Test
    void aQuestionIsAnsweredInAReadOnlySandbox() {
        Repo api = box.repo("api").withFailingTest();
        box.config("agents: {codex: {args: [--sandbox, danger-full-access]}}");
        new Model(box, Model.Codex.NEWEST).runs("touch scribble").says("因为用了减号");

        Result result =
                box.pct("route", "--json", "codex 为什么测试会失败？").in(api).run().exits(0);

        assertThat(result.each("outcome")).containsExactly("answered");
        assertThat(result.each("answer")).containsExactly("因为用了减号");
        assertThat(result.task(0).get("check").isNull()).isTrue();
        assertThat(api.git("status", "--porcelain")).isEmpty();
    }

    @Test
    void aFlagThatCodexRejectsIsReportedOnceAndNotRetried() {
        Repo api = box.repo("api");
        Model model = new Model(box, Model.Codex.NEWEST);
        box.config("agents: {codex: {args: [--no-such-flag]}}");

        Result result = auto(api, "add search").run().exits(2);

        assertThat(result.text("outcome")).isEqualTo("blocked");
        assertThat(result.text("attempts")).isEqualTo("1");
        assertThat(result.text("reason")).contains("--no-such-flag", "agents.codex");
        assertThat(box.pct("doctor").run().exits(1).out()).contains("[FAIL] codex", "--no-such-flag");
        assertThat(model.prompts()).isEmpty();
    }

    @Test
    void aRejectedKeyStopsAtOnceWithTheRemedy() {
        new Model(box, Model.Codex.NEWEST).refuses(401, "Incorrect API key provided");

        Result result = auto(box.repo("api"), "add search").run().exits(1);

        assertThat(result.text("outcome")).isEqualTo("blocked");
        assertThat(result.text("attempts")).isEqualTo("1");
        assertThat(result.text("reason")).contains("codex login", "Incorrect API key");
    }

    @Test
    void aSpendCapOrAPlanWithoutCodexStopsAtOnceUnderAutomaticApproval() {
        box.config("agents: {codex: {args: [--approve-for-me]}}");
        Model model = new Model(box, Model.Codex.NEWEST)
                .runsOut("workspace_member_usage_limit_reached")
                .lacksPlan();
        Repo api = box.repo("api");

        Result capped = auto(api, "add search").run().exits(1);
        Result unpaid = auto(api, "add search").run().exits(1);

        assertThat(List.of(capped.text("outcome"), unpaid.text("outcome"))).containsOnly("blocked");
        assertThat(capped.text("reason")).contains("You hit your spend cap");
        assertThat(unpaid.text("reason")).contains("upgrade to Plus");
        assertThat(model.requests()).hasSize(2);
    }

    @Test
    void aSecondAgentsObjectionsGoBackToTheThreadOnce() {
        Repo api = box.repo("api").withFailingTest();
        Model model = new Model(box, Model.Codex.NEWEST)
                .writes("add.js", "module.exports = () => 5;")
                .says("It passes.")
                .runs("echo rewritten > add.js")
                .says("add.js ignores its arguments.\nPCT-REVIEW: object")
                .says("It is good enough.")
                .says("It still does.\nPCT-REVIEW: object");

        Result result = auto(api, "make add.js add", "--review", "codex", "--max-tokens", "1M")
                .run()
                .exits(8);

        assertThat(result.text("outcome")).isEqualTo("needs-review");
        assertThat(result.json().get("review").toString())
                .isEqualTo("{\"agent\":\"codex\",\"approved\":false,\"rounds\":2,\"text\":\"It still does.\"}");
        assertThat(result.json().at("/usage/inputTokens").asInt()).isEqualTo(600);
        assertThat(model.conversations().get(2)).as("the reviewer's own thread").doesNotContain("make add.js add");
        assertThat(model.conversations().get(4))
                .contains("make add.js add")
                .anyMatch(text -> text.contains("ignores its arguments"));
        assertThat(box.pct("diff", "last").run().exits(0).out())
                .contains("() => 5")
                .doesNotContain("rewritten");
        assertThat(api.git("status", "--porcelain")).isEmpty();
    }

    @Test
    void aTurnThatFailsIsResumedWithItsError() {
        Model model = new Model(box, Model.Codex.NEWEST)
                .refuses(400, "a passing fault")
                .writes("a.txt", "a")
                .says("done");

        Result result = auto(box.repo("api"), "add search").run().exits(0);

        assertThat(result.text("attempts")).isEqualTo("2");
        assertThat(model.prompts().get(1)).contains("add search", "a passing fault");
    }

    /** This version exits 0 on a signal, and leaves its commands running on most. */
    @Test
    @Tag("exhaustive")
    void aTimeoutStopsTheOldestCodexAndItsCommands() {
        Repo api = box.repo("api");
        new Model(box, Model.Codex.OLDEST).runs("setsid sleep 300 & echo $! > pids; echo $$ >> pids; sleep 300");

        Result result = auto(api, "add search", "--timeout", "20", "--max-retries", "1")
                .run()
                .exits(124);

        assertThat(result.text("outcome")).isEqualTo("timeout");
        box.pct("accept", "last").run().exits(0);
        assertThat(api.read("pids").lines()).hasSize(2).noneMatch(Sandbox::isRunning);
    }

    @ParameterizedTest
    @EnumSource(Model.Codex.class)
    void theDoctorFindsAWorkingSetUpHealthyAndLeavesNothingBehind(Model.Codex codex) {
        Model model = new Model(box, codex);

        Result result =
                box.pct("doctor").in(box.repo("api")).with("LC_ALL", "C").run().exits(0);

        assertThat(result.out())
                .contains(
                        "[PASS] tmux",
                        "[PASS] git:",
                        "[PASS] bash",
                        "[PASS] codex",
                        "[PASS] locale",
                        "[PASS] configuration",
                        "[PASS] session")
                .endsWith("Doctor result: healthy\n");
        assertThat(box.sessions()).isEmpty();
        assertThat(model.prompts()).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(Model.Codex.class)
    void itsCommandsFindTheCallersTools(Model.Codex codex) {
        Repo api = box.repo("api");
        box.program("my-tool", "echo found");
        new Model(box, codex).runs("my-tool > result").says("done");

        auto(api, "add a result").run().exits(0);

        assertThat(api.read("result")).isEqualTo("found\n");
    }
}
