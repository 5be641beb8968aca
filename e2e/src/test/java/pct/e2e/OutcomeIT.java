package pct.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import pct.e2e.rig.BlackBox;
import pct.e2e.rig.Repo;
import pct.e2e.rig.Result;

/** What counts as success, and what counts as the agent's change. */
class OutcomeIT extends BlackBox {
    private static final String MEND = "echo 'module.exports = (a, b) => a + b;' > add.js";

    @Test
    void anAgentThatSaysDoneAndChangesNothingHasNotSucceeded() {
        box.agent("echo Done.");

        Result result =
                auto(box.repo("api"), "add search", "--check", "true").run().exits(8);

        assertThat(result.text("outcome")).isEqualTo("no-change");
        assertThat(result.text("attempts")).isEqualTo("1");
        assertThat(result.text("answer")).isEqualTo("Done.");
    }

    @Test
    void neitherTheUsersEarlierEditsNorTheChecksFilesAreTheAgents() {
        Repo api =
                box.repo("api").commit("kept.txt", "1").commit("both.txt", "1").commit("gone.txt", "1");
        api.write("kept.txt", "user's")
                .write("both.txt", "user's")
                .write("notes.txt", "untracked")
                .write("staged.txt", "staged");
        api.git("add", "staged.txt");
        String index = api.git("ls-files", "--stage");
        String objects = api.git("count-objects");
        box.agent("""
                if [ $PCT_ATTEMPT = 1 ]; then echo x > undone.txt; rm gone.txt; exit; fi
                rm undone.txt; echo "agent's" >> both.txt; mkdir 'new dir'; touch 'new dir/文件 "1".txt'
                """);

        Result result = auto(api, "add search", "--check", "echo x >> coverage.txt; test ! -e undone.txt")
                .run()
                .exits(0);

        assertThat(result.texts("changedFiles")).containsExactly("both.txt", "gone.txt", "new dir/文件 \"1\".txt");
        assertThat(api.read("kept.txt")).isEqualTo("user's");
        assertThat(api.git("ls-files", "--stage")).isEqualTo(index);
        assertThat(api.git("count-objects")).isEqualTo(objects);
    }

    @Test
    void anEditInsideAnInnerRepositoryCounts() {
        Repo api = box.repo("api");
        box.repo("api/vendor").write("dirty.txt", "user's");
        box.agent("echo x >> vendor/README.md");

        assertThat(auto(api, "add search").run().exits(0).texts("changedFiles")).containsExactly("vendor/README.md");
    }

    @Test
    void worksBeforeTheFirstCommitAndInALinkedWorktree() {
        box.repo("api").git("worktree", "add", "-q", "../feature");
        box.repo("other").git("init", "-q", "../fresh");
        box.agent("echo x > a.txt; git add a.txt; git commit -qm a");

        Result result = box.pct("run", "--json", "给 feature 项目增加 a 并提交；给 fresh 项目增加 a 并提交")
                .run()
                .exits(0);

        assertThat(result.json().get("tasks")).hasSize(2).allSatisfy(task -> {
            assertThat(Result.texts(task.get("changedFiles"))).containsExactly("a.txt");
            assertThat(task.get("commits")).hasSize(1);
        });
    }

    @Test
    void theCheckIsFixedBeforeTheAgentCanChangeIt() {
        Repo api = box.repo("api").commit(".pct.yaml", "check: exit 9\nmaxRetries: 2\n");
        box.agent("echo 'check: \"true\"' > .pct.yaml");

        Result result = auto(api, "add search").run().exits(9);

        assertThat(result.text("attempts")).isEqualTo("2");
        assertThat(result.json().at("/check/command").asText()).isEqualTo("exit 9");
    }

    @Test
    void theCheckHasCiSetAndNeitherInputNorTerminal() {
        box.agent("touch new");
        String check = "[ \"$CI\" = 1 ] && [ -z \"$(cat)\" ] && [ ! -t 1 ] && ! (: </dev/tty)";

        assertThat(auto(box.repo("api"), "add search", "--check", check)
                        .run()
                        .exits(0)
                        .text("outcome"))
                .isEqualTo("verified");
    }

    @Test
    void aDetectedCheckWithNoTestsLeavesTheWorkUnverified() {
        Repo api = box.repo("api")
                .commit(
                        "package.json",
                        "{\"scripts\": {\"test\": \"echo \\\"Error: no test specified\\\" && exit 1\"}}");
        box.agent("touch new");

        Result result = auto(api, "add search").run().exits(0);

        assertThat(result.text("outcome")).isEqualTo("unverified");
        assertThat(result.text("finalExitCode")).isEqualTo("0");
        assertThat(result.texts("warnings")).singleElement().asString().contains("npm test");
    }

    @Test
    void testsThatWereRedBeforeAndFailAlikeNeedReviewAndNoRetry() {
        box.agent("touch search.js");

        Result result =
                auto(box.repo("api").withFailingTest(), "add search").run().exits(1);

        assertThat(result.text("outcome")).isEqualTo("needs-review");
        assertThat(result.text("attempts")).isEqualTo("1");
    }

    @Test
    void aRequestToRunTheTestsRunsThemOnceAndRepairsNothing() {
        Repo api = box.repo("api").withFailingTest();
        box.agent(MEND);

        Result result = box.pct("run", "--json", "跑测试并总结").in(api).run().exits(8);

        assertThat(result.each("kind")).containsExactly("check");
        assertThat(result.each("outcome")).containsExactly("failed");
        assertThat(result.each("attempts")).containsExactly("1");
        assertThat(api.git("status", "--porcelain")).isEmpty();
    }

    @Test
    void aCommitOrPushThatDidNotHappenIsNoSuccess() {
        Repo api = box.repo("api");
        box.agent("echo x >> a.txt; if grep -q push; then git add -A; git commit -qm a; fi");

        Result result = box.pct("run", "--json", "--in-place", "api: commit the hotfix; api: add a, commit and push")
                .in(api)
                .run()
                .exits(8);

        assertThat(result.each("kind")).containsExactly("git", "change");
        assertThat(result.each("outcome")).containsExactly("failed", "blocked");
        assertThat(result.each("attempts")).containsExactly("1", "1");
        assertThat(result.each("reason").get(1)).contains("no remote", "--failed");
    }

    @Test
    void theSummaryHasTheLast120LinesAndTheRetryHasTheEarlyError() {
        box.agent("cat > ~/prompt");

        Result result = auto(
                        box.repo("api"),
                        "add search",
                        "--max-retries",
                        "2",
                        "--check",
                        "echo 'error: \"x\" is missing'; seq 100000; exit 3")
                .run()
                .exits(3);

        assertThat(result.text("recentOutput").lines())
                .hasSize(120)
                .startsWith("99881")
                .endsWith("100000");
        assertThat(result.texts("errorLines")).containsExactly("error: \"x\" is missing");
        assertThat(box.note("prompt"))
                .contains("add search", "error: \"x\" is missing\n1\n", "100000")
                .hasSizeLessThan(20_000);
    }

    @Test
    void theTextReportIsShortAndInTheMessagesLanguage() {
        box.repo("api").withFailingTest();
        box.agent(MEND + "; echo mended");

        String chinese =
                box.pct("run", "给 api 项目修复测试；给 ghost 项目删除旧代码").run().exits(8).out();
        String english =
                box.pct("run", "in the api repo, run the tests").run().exits(0).out();

        assertThat(chinese)
                .startsWith("2 个任务，1 个成功\n")
                .contains("✅ api：已验证", "改动：add.js", "❌ ghost：未执行", "找不到项目 ghost");
        assertThat(chinese.lines()).hasSizeLessThan(15);
        assertThat(english).startsWith("✅ api: verified").contains("`npm test` passed.");
    }

    @Test
    void autoPrintsTheLinesThatScriptsSearchFor() {
        box.agent("exit 5");

        Result result = box.pct("auto", "--instruction", "增加搜索", "--max-retries", "2")
                .in(box.repo("api"))
                .run()
                .exits(5);

        assertThat(result.out()).startsWith("Auto loop: failure\nAttempts: 2/2\nFinal exit code: 5\n");
    }

    @Test
    void filesThatBecomeFoldersOrLinksAreSeen() {
        Repo api = box.repo("api").commit("a", "1").commit("d/f", "1");
        box.agent("git mv a b; mkdir a; mv b a/main; mv d e; ln -s e d");

        assertThat(auto(api, "tidy up").run().exits(0).texts("changedFiles"))
                .containsExactly("a", "a/main", "d", "d/f", "e/f");
    }

    @Test
    void aCommitOnAnotherBranchIsWorkThatNoCheckCanVerify() {
        Repo api = box.repo("api");
        box.agent("git checkout -qb side; touch a; git add a; git commit -qm a; git checkout -q main");

        assertThat(inPlace(api, "add a and commit").run().exits(0).texts("commits"))
                .containsExactly(api.git("rev-parse", "side"));
        assertThat(inPlace(box.repo("web"), "add a and commit", "--check", "true", "--max-retries", "1")
                        .run()
                        .exits(8)
                        .text("reason"))
                .contains("not checked out");
    }

    @Test
    void aRepairThatIsLeftOutOfTheCommitIsSentBack() {
        Repo api = box.repo("api");
        box.agent("cat > ~/prompt; echo $PCT_ATTEMPT > a; [ $PCT_ATTEMPT = 2 ] || { git add a; git commit -qm a; }");

        Result result = inPlace(api, "add a and commit", "--check", "[ $(cat a) != 1 ]")
                .run()
                .exits(0);

        assertThat(result.text("attempts")).isEqualTo("3");
        assertThat(box.note("prompt")).contains("not committed: a");
    }

    @Test
    void aCheckThatRanInAnEarlierAttemptAndNowCannotHasFailed() {
        box.agent("[ $PCT_ATTEMPT = 1 ] || echo 'process.exit(127)' > test.js");

        assertThat(auto(box.repo("api").withFailingTest(), "fix the tests")
                        .run()
                        .exits(127)
                        .text("outcome"))
                .isEqualTo("failed");
    }

    @Test
    void anErrorAfterTheAgentRanStillTellsThatItRan() {
        box.agent("echo garbage > .git/index");

        Result result = inPlace(box.repo("api"), "add search").run().exits(8);

        assertThat(result.text("outcome")).isEqualTo("blocked");
        assertThat(result.text("attempts")).isEqualTo("1");
        assertThat(result.text("reason")).contains("git status failed", "may have changed");
        assertThat(Path.of(result.text("log"))).exists();
    }

    @Test
    void discardingTheUsersEditsAndCommittingUnaskedAreWarnedOf() {
        Repo api = box.repo("api")
                .commit("kept.txt", "1")
                .write("README.md", "mine")
                .write("notes.txt", "mine")
                .write("kept.txt", "mine");
        box.agent("git checkout -q README.md; rm notes.txt; echo more >> kept.txt; git commit -qam unasked");

        List<String> warnings =
                inPlace(api, "add search", "--check", "true").run().exits(0).texts("warnings");

        assertThat(warnings).hasSize(3);
        assertThat(warnings.get(0)).contains("discarded").endsWith(": README.md, notes.txt");
        assertThat(warnings.get(1)).contains("commit");
        assertThat(warnings.get(2)).contains("uncommitted before the task").endsWith(": kept.txt");
    }

    @Test
    void aFailureWithNoErrorLineShowsTheEndOfTheOutput() {
        box.agent("touch new");

        assertThat(box.pct("run", "--max-retries", "1", "--check", "echo 2 of 3 checks are off; exit 3", "add search")
                        .in(box.repo("api"))
                        .run()
                        .exits(8)
                        .out())
                .contains("> 2 of 3 checks are off");
    }
}
