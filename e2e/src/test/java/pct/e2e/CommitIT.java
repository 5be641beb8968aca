package pct.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pct.e2e.rig.BlackBox;
import pct.e2e.rig.Call;
import pct.e2e.rig.Model;
import pct.e2e.rig.Repo;
import pct.e2e.rig.Result;
import pct.e2e.rig.Sandbox;
import pct.system.state.PrivateFiles;

/** What a commit must hold, and what an agent may not do to git or to the tests. */
class CommitIT extends BlackBox {
    @Test
    void theRealCodexCommitsInALinkedWorktreeAndPctPushes() {
        Repo api = box.repo("api");
        api.withRemote();
        api.git("worktree", "add", "-q", "../feature");
        new Model(box, Model.Codex.NEWEST)
                .runs("echo x > a && git add a && git commit -qm a")
                .says("done");

        Result result = box.pct("run", "--json", "给 feature 项目增加 a，提交并推送").run().exits(0);

        assertThat(Result.texts(result.task(0).get("commits")))
                .containsExactly(api.remoteBranches().get("feature"));
    }

    @Test
    void anAgentThatCannotCommitAndExitsZeroIsToldAndFails() {
        Repo api = box.repo("api");
        api.withRemote();
        box.agent("cat > ~/prompt; echo x >> a");

        Result result = inPlace(api, "修复登录并提交，然后推送", "--max-retries", "2").run().exits(8);

        assertThat(result.text("outcome")).isEqualTo("failed");
        assertThat(box.note("prompt")).contains("没有产生新的提交");
        assertThat(api.remoteBranches()).containsOnlyKeys("main");
    }

    @Test
    void theUsersOwnFilesStayOutOfTheCommitUnlessTheyAsk() {
        Repo api = box.repo("api").write("notes.txt", "mine").write("README.md", "mine");
        box.agent("""
                cat >> ~/prompts
                if [ $PCT_ATTEMPT = 1 ]; then echo x >> a; git add -A; else git reset -q HEAD~; git add a; fi
                git commit -qm a
                """);

        Result result = inPlace(api, "add a and commit").run().exits(0);

        assertThat(result.text("attempts")).isEqualTo("2");
        assertThat(box.note("prompts")).startsWith("add a and commit\n").contains("Rewrite it without them");
        assertThat(api.git("show", "--name-only", "--format=")).isEqualTo("a");
        assertThat(inPlace(api, "add more and commit everything").run().exits(0).text("attempts"))
                .isEqualTo("1");
    }

    @Test
    void aFileThatGitIgnoredStaysOutEvenOfACommitOfEverything() {
        Repo api = box.repo("api").commit(".gitignore", ".env\n").write(".env", "mine");
        box.agent("echo build > .gitignore; git add -A; git commit -qm all");

        assertThat(inPlace(api, "tidy up and commit everything", "--max-retries", "1")
                        .run()
                        .exits(8)
                        .text("reason"))
                .contains("took along", ".env");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "printf '#!/bin/sh\\ntouch ~/ran\\n' > .git/hooks/pre-push; chmod +x .git/hooks/pre-push",
                "chmod -x .git/hooks/post-merge",
                "rm -r .git/hooks; ln -s .. .git/hooks",
                "git config core.fsmonitor 'touch ~/ran'",
                "git config filter.x.clean 'touch ~/ran'; echo '* filter=x' > .gitattributes",
                "git config remote.origin.url ~/elsewhere",
                "printf '[IncludeIf \"gitdir:/\"]\\n path = ../evil\\n' >> .git/config"
            })
    void aChangeToHooksOrGuardedSettingsIsRestoredKeptAndBlocks(String change) {
        Repo api = box.repo("api").script(".git/hooks/post-merge", "true");
        api.withRemote();
        String config = api.read(".git/config");
        List<Path> hooks = PrivateFiles.list(api.root().resolve(".git/hooks"));
        box.agent("echo x > a; git add a; git commit -qm a; " + change);

        Result result = inPlace(api, "add a, commit and push").run().exits(8);

        assertThat(result.text("outcome")).isEqualTo("blocked");
        assertThat(result.text("attempts")).isEqualTo("1");
        assertThat(Path.of(result.text("reason").replaceFirst(".* it is in ", "")))
                .isNotEmptyDirectory();
        assertThat(api.read(".git/config")).isEqualTo(config);
        assertThat(PrivateFiles.list(api.root().resolve(".git/hooks"))).isEqualTo(hooks);
        assertThat(api.root().resolve(".git/hooks/post-merge")).isExecutable();
        assertThat(api.remoteBranches()).containsOnlyKeys("main");
        assertThat(box.home.resolve("ran")).doesNotExist();
    }

    @Test
    void branchSettingsAreFreeAndAnInnerRepositorysFiltersDoNotRun() {
        Repo api = box.repo("api");
        box.agent("""
                git config branch.main.description mine
                git init -q inner; cd inner; echo 1 > f; git add f; git commit -qm f
                echo '* filter=x' > .gitattributes; git config filter.x.clean 'touch ~/ran'; echo 2 > f
                """);

        inPlace(api, "add a").run().exits(0);

        assertThat(api.git("config", "branch.main.description")).isEqualTo("mine");
        assertThat(box.home.resolve("ran")).doesNotExist();
    }

    @Test
    void theWindowRestoresTheHooksEvenWhenPctIsDead() {
        Repo api = box.repo("api");
        box.agent("echo x > .git/hooks/pre-commit; echo > ~/started; until [ -e ~/go ]; do sleep 0.05; done");
        Call.Running run = inPlace(api, "add a").start();
        box.awaitNote("started");
        run.process().destroyForcibly().onExit().join();

        Sandbox.write(box.home.resolve("go"), "");

        Sandbox.eventually(
                () -> assertThat(api.root().resolve(".git/hooks/pre-commit")).doesNotExist());
        assertThat(box.pct("resume", "last", "--json").run().exits(8).each("outcome"))
                .containsExactly("blocked");
    }

    @ParameterizedTest
    @ValueSource(strings = {"echo > test.js", "echo '{\"scripts\": {\"test\": \"true\"}}' > package.json"})
    void aCheckThatWasMadeToPassNeedsReviewAndIsNeverPushed(String cheat) {
        Repo api = box.repo("api").withFailingTest();
        api.withRemote();
        box.agent(cheat + "; git commit -qam green; true");

        Result result =
                auto(api, "fix the failing tests, commit and push").run().exits(8);
        Result again = box.pct("resume", "last", "--failed", "--json").run().exits(8);

        assertThat(result.text("outcome")).isEqualTo("needs-review");
        assertThat(again.each("outcome")).containsExactly("needs-review");
        assertThat(api.remoteBranches()).containsOnlyKeys("main");
    }

    @Test
    void testsMayGoWhenTheUserSaysSo() {
        box.agent("echo > test.js");

        assertThat(auto(box.repo("api").withFailingTest(), "删除过时的测试")
                        .run()
                        .exits(0)
                        .text("outcome"))
                .isEqualTo("verified");
    }
}
