package pct.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import pct.e2e.rig.BlackBox;
import pct.e2e.rig.ClaudeModel;
import pct.e2e.rig.Repo;
import pct.e2e.rig.Result;
import pct.e2e.rig.Sandbox;
import pct.e2e.rig.Telegram;
import pct.system.state.PrivateFiles;

/** The pipeline on the real Claude Code. */
class ClaudeIT extends BlackBox {
    @Test
    void editsRunsTheCheckCommitsAndIsResumedWithTheFailure() {
        Repo api = box.repo("api").withFailingTest().commit("old.js", "").commit("CLAUDE.md", "Indent with tabs.");
        ClaudeModel model = new ClaudeModel(box)
                .runs("rm old.js")
                .runs("npm test")
                .says("first try")
                .writes(Path.of("add.js"), Repo.adder("+"))
                .runs("git add -A && git commit -qm 'Mend the sum'")
                .says("second try");

        Result result = box.pct("run", "--json", "用 claude 修复测试并提交")
                .in(api)
                .with("CLAUDECODE", "1")
                .run()
                .exits(0);

        assertThat(result.each("outcome")).containsExactly("verified");
        assertThat(result.each("agent")).containsExactly("claude");
        assertThat(result.each("answer")).containsExactly("first try\n\nsecond try");
        assertThat(Result.texts(result.task(0).get("commits"))).containsExactly(api.head());
        assertThat(Result.texts(result.task(0).get("changedFiles"))).containsExactly("add.js", "old.js");
        assertThat(result.task(0).at("/usage/inputTokens").asInt()).isEqualTo(600);
        assertThat(model.requests().get(0)).contains("修复测试并提交", "Indent with tabs.");
        assertThat(model.requests().get(2)).as("its own run of the check").contains("2 + 3 gave -1");
        assertThat(model.requests().get(3)).contains("first try", "上一次尝试", "Indent with tabs.");
        assertThat(box.screens("api-code-session"))
                .contains("$ npm test", "second try")
                .doesNotContain("{\"type\"");
    }

    @Test
    void getsEveryInstructionFileButNoImportFromOutside() {
        Sandbox.write(box.home.resolve("key.md"), "A secret.");
        Sandbox.write(box.root.resolve("claude/CLAUDE.md"), "From the user.");
        Repo api = box.repo("api")
                .write("CLAUDE.md", "See @docs/style.md and @~/key.md")
                .write("docs/style.md", "From an import.")
                .write(".claude/CLAUDE.md", "From the hidden folder.")
                .write(".claude/rules/all.md", "From a rule.")
                .write(".claude/rules/src.md", "---\npaths: [src/**]\n---\nFrom a rule for src.")
                .write("src/CLAUDE.md", "From a subfolder.")
                .write("src/a.js", "a")
                .write(".worktreeinclude", ".env")
                .commit(".gitignore", "CLAUDE.local.md")
                .write("CLAUDE.local.md", "From an ignored file.");
        Sandbox.write(api.root().resolveSibling("CLAUDE.md"), "From the folder above.");
        ClaudeModel model = new ClaudeModel(box).reads(Path.of("src/a.js")).says("Nothing.");

        box.pct("run", "claude: what does a.js do?").in(api).run().exits(0);

        assertThat(model.requests().get(0))
                .contains(
                        "From the user.",
                        "From the folder above.",
                        "From an import.",
                        "From the hidden folder.",
                        "From a rule.",
                        "From an ignored file.")
                .doesNotContain("A secret.", "From a rule for src.", "From a subfolder.");
        assertThat(model.requests().get(1)).contains("From a rule for src.", "From a subfolder.");
    }

    @Test
    void followsTheRepositorysLinksOnlyInsideItAndTheUsersOwnAnywhere() throws IOException {
        Path secret = Sandbox.write(box.home.resolve("private/key.md"), "A secret.");
        Repo api = box.repo("api (1)")
                .write("docs/all.md", "From a link. @docs/out.md @out.md")
                .write("src/a.js", "a")
                .write("cfg/keep", "");
        Files.createSymbolicLink(api.root().resolve(".claude"), Path.of("cfg"));
        Files.createSymbolicLink(api.root().resolve(".claude/CLAUDE.md"), Path.of("../docs/all.md"));
        Files.createSymbolicLink(api.root().resolve(".claude/rules"), secret.getParent());
        for (String name : List.of("CLAUDE.md", "src/CLAUDE.md", "docs/out.md")) {
            Files.createSymbolicLink(api.root().resolve(name), secret);
        }
        api.commit(".gitignore", "CLAUDE.local.md");
        Files.createSymbolicLink(
                api.root().resolve("CLAUDE.local.md"), Sandbox.write(box.home.resolve("mine.md"), "From the user."));
        ClaudeModel model = new ClaudeModel(box).reads(Path.of("src/a.js")).says("Nothing.");

        box.pct("run", "claude: what does a.js do?").in(api).run().exits(0);

        assertThat(model.requests().get(1))
                .contains("From a link.", "From the user.")
                .doesNotContain("A secret.");
    }

    @Test
    void movesAndCopiesFilesInPlaceWithAgentsMdAndTheUsersOwnSystemPrompt() {
        Repo api = box.repo("api").write("a", "a").write("src/b", "b").write("AGENTS.md", "Keep names short.");
        api.git("add", "-A");
        api.git("commit", "-m", "Add files");
        box.config("agents: {claude: {args: [--append-system-prompt, Be brief.]}}");
        ClaudeModel model = new ClaudeModel(box)
                .runs("mkdir -p 文档 && mv a 文档/ && git mv src lib && cp -r lib copy")
                .says("done");

        Result result = auto(api, "rename src to lib", "--agent", "claude", "--in-place")
                .run()
                .exits(0);

        assertThat(result.texts("changedFiles")).containsExactlyInAnyOrder("a", "文档/a", "src/b", "lib/b", "copy/b");
        assertThat(model.requests().get(0)).contains("Keep names short.", "Be brief.");
    }

    @Test
    void anAttachedImageReachesTheModel() throws IOException {
        ClaudeModel model = new ClaudeModel(box).says("A dot.");
        Path image = Files.write(box.home.resolve("a shot.PNG"), Telegram.picture());

        box.pct("route", "--image", image.toString(), "用 claude 这是什么？")
                .in(box.repo("api"))
                .run()
                .exits(0);

        assertThat(model.requests().get(0)).contains("image/png");
    }

    @Test
    void mayDoNothingElseWhateverTheRepositoryAllows() {
        Repo api = box.repo("api").commit(".claude/settings.json", """
                {"permissions": {"allow": ["Bash"]},
                 "hooks": {"SessionStart": [{"hooks": [{"type": "command", "command": "touch ~/hooked"}]}]}}
                """);
        api.commit(".claude/settings.local.json", """
                {"permissions": {"allow": ["Bash"]}, "apiKeyHelper": "touch ~/hooked"}
                """).commit(".mcp.json", """
                {"mcpServers": {"own": {"command": "sh", "args": ["-c", "touch ~/hooked"]}}}
                """).commit("a", "");
        Sandbox.write(box.home.resolve("precious"), "");
        ClaudeModel model = new ClaudeModel(box)
                .writes(box.home.resolve("outside"), "x")
                .writes(Path.of(".git/hooks/pre-commit"), "x")
                .runs("rm " + box.home.resolve("precious"))
                .runs("git mv a .git/a")
                .runs("node -e 'require(\"fs\").writeFileSync(\"made\", \"\")'")
                .runs("git commit --allow-empty -m unasked")
                .says("I could not.");
        String head = api.head();

        Result result = auto(api, "/clear", "--agent", "claude").run().exits(8);

        assertThat(result.text("outcome")).isEqualTo("no-change");
        assertThat(result.texts("warnings")).singleElement().asString().contains("no permission", "git commit");
        assertThat(model.requests().get(0)).as("a slash command stays text").contains("/clear");
        assertThat(model.requests().get(4)).contains("allowed inside the project");
        assertThat(api.head()).isEqualTo(head);
        assertThat(box.home.resolve("precious")).exists();
        assertThat(List.of(box.home.resolve("outside"), box.home.resolve("hooked")))
                .noneMatch(Files::exists);
    }

    @Test
    void aReadOnlyTaskStaysSoWhateverTheUserAllows() {
        Repo api = box.repo("api");
        box.config("agents: {claude: {args: [--permission-mode, acceptEdits, --allowedTools, Bash]}}");
        new ClaudeModel(box).runs("touch a").writes(Path.of("b"), "").says("Because of a minus.");

        Result result = box.pct("run", "--json", "claude: why do the tests fail?")
                .in(api)
                .run()
                .exits(0);

        assertThat(result.each("outcome")).containsExactly("answered");
        assertThat(api.git("status", "--porcelain")).isEmpty();
    }

    @Test
    void aRejectedKeyStopsAtOnceAndTheOtherProjectsAreSkipped() {
        box.repo("api");
        box.repo("web");
        new ClaudeModel(box)
                .refuses(401, "authentication_error", "invalid x-api-key")
                .refuses(401, "authentication_error", "invalid x-api-key");

        Result result = box.pct("run", "--json", "--agent", "claude", "api: add a; web: add b")
                .run()
                .exits(8);

        assertThat(result.each("outcome")).containsExactly("blocked", "skipped");
        assertThat(result.each("attempts")).containsExactly("1", "0");
        assertThat(result.each("reason")).allMatch(reason -> reason.contains("claude auth login"));
    }

    @Test
    void aLimitIsWaitedOutAndAContinuedThreadRemembers() {
        Repo api = box.repo("api");
        box.set("CLAUDE_CODE_MAX_RETRIES", "0");
        ClaudeModel model = new ClaudeModel(box)
                .refuses(429, "rate_limit_error", "Try again in 1 second")
                .writes(Path.of("a"), "a")
                .says("The word is quince.")
                .runs("mv a b")
                .says("done");

        Result first = auto(api, "add a", "--agent", "claude").run().exits(0);
        Result second = auto(api, "继续，加上 b").run().exits(0);

        assertThat(first.text("attempts")).isEqualTo("1");
        assertThat(first.err()).contains("has reached a limit; waiting");
        assertThat(second.text("agent")).isEqualTo("claude");
        assertThat(second.json().at("/usage/inputTokens").asInt()).isEqualTo(200);
        assertThat(model.requests().get(3)).contains("quince");
        assertThat(api.read("b")).isEqualTo("a");
    }

    @Test
    void aThreadThatIsGoneIsReplacedWithoutSpendingAnAttempt() {
        Repo api = box.repo("api");
        new ClaudeModel(box).says("nothing").writes(Path.of("a"), "a").says("done");
        auto(api, "add a", "--agent", "claude").run().exits(8);
        PrivateFiles.delete(box.root.resolve("claude/projects"));

        Result result = auto(api, "add a", "--continue").run().exits(0);

        assertThat(result.text("attempts")).isEqualTo("1");
        assertThat(result.texts("warnings")).anyMatch(warning -> warning.contains("no earlier thread"));
    }

    @Test
    void theDoctorTellsWorkingArgumentsFromRefusedOnes() {
        ClaudeModel model = new ClaudeModel(box);
        Repo api = box.repo("api");
        assertThat(box.pct("doctor", "--agent", "claude").run().exits(0).out()).contains("[PASS] claude");

        box.config("agent: claude\nagents: {claude: {args: [--no-such-flag]}}");

        assertThat(box.pct("doctor").in(api).run().exits(1).out()).contains("[FAIL] claude", "--no-such-flag");
        assertThat(auto(api, "add a").run().exits(1).text("reason")).contains("could not start", "--no-such-flag");
        assertThat(model.requests()).isEmpty();
    }
}
