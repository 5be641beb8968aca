package pct.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import pct.e2e.rig.BlackBox;
import pct.e2e.rig.Call;
import pct.e2e.rig.Model;
import pct.e2e.rig.Repo;
import pct.e2e.rig.Result;
import pct.e2e.rig.Sandbox;

/** Pushes to a local bare remote: pct's own, and an agent's. */
class PushIT extends BlackBox {
    private static final String COMMIT = "echo x >> a; git add a; git commit -qm a";

    private Repo api;
    private Path remote;
    private String base;

    @BeforeEach
    void aProjectWithARemote() {
        api = box.repo("api");
        remote = api.withRemote();
        base = api.head();
        box.agent(COMMIT);
    }

    @Test
    void nothingIsPushedUnaskedOrAfterAFailedCheckOrWhenSwitchedOff() {
        auto(api, "add a and commit, don't push").run().exits(0);
        auto(api, "add a, commit and push", "--check", "false", "--max-retries", "1")
                .run()
                .exits(1);
        box.agent(COMMIT, "git: {push: never}");

        assertThat(auto(api, "add a, commit and push").run().exits(8).text("reason"))
                .contains("git.push");
        assertThat(api.remoteBranches()).isEqualTo(Map.of("main", base));
    }

    @Test
    void mainIsSparedWithoutConsentAndPushedToWithIt() {
        Result spared =
                auto(api, "add a, commit and push", "--check", "true").run().exits(0);
        String branch = spared.json().at("/pushed/branch").asText();
        String first = api.head();

        assertThat(branch).startsWith("pct/");
        assertThat(api.remoteBranches()).isEqualTo(Map.of("main", base, branch, first));
        assertThat(spared.texts("warnings")).singleElement().asString().contains(branch, "local main is ahead");

        assertThat(box.pct("run", "增加 b，提交并推到主分支").in(api).run().exits(0).out()).contains("已推送：origin/main", "未经检查");
        assertThat(api.remoteBranches()).containsEntry("main", api.head());
    }

    @Test
    @Tag("exhaustive")
    void aBranchGoesToItsOwnNameWhateverItTracksAndEarlierCommitsAreWarnedOf() {
        api.git("checkout", "-qb", "feature", "--track", "origin/main");
        api.git("config", "push.default", "upstream");
        String earlier = api.commit("earlier", "1").head();

        Result result =
                auto(api, "add a, commit and push", "--check", "true").run().exits(0);
        auto(api, "add b, commit and push to fix/Login").run().exits(0);

        assertThat(result.texts("warnings")).singleElement().asString().contains("went along", earlier.substring(0, 7));
        assertThat(api.remoteBranches())
                .isEqualTo(Map.of("main", base, "feature", api.head(), "fix/Login", api.git("rev-parse", "fix/Login")));
    }

    @Test
    @Tag("exhaustive")
    void theRemotesDefaultBranchAndConfiguredOnesAreProtected() {
        api.commit(".pct.yaml", "protectedBranches: ['release/*']\n");
        api.git("checkout", "-qb", "develop");
        api.git("push", "-q", "origin", "develop");
        api.git("-C", remote.toString(), "symbolic-ref", "HEAD", "refs/heads/develop");
        assertThat(pushedBy("add a, commit and push")).startsWith("pct/");

        api.git("checkout", "-qb", "release/1");

        assertThat(pushedBy("add a, commit and push")).startsWith("pct/");
        assertThat(pushedBy("add a, commit and push to release/1")).isEqualTo("release/1");
        assertThat(pushedBy("增加 a，提交并推到主分支")).isEqualTo("develop");
    }

    @Test
    void aRejectedPushIsReportedAndGoesThroughOnceTheUserHasPulled() {
        api.git("checkout", "-qb", "feature");
        String theirs = colleaguePushes("feature");

        Result result = auto(api, "add a, commit and push").run().exits(8);

        assertThat(result.text("outcome")).isEqualTo("blocked");
        assertThat(result.text("reason")).contains("rejected", "git pull --rebase");
        assertThat(api.remoteBranches()).containsEntry("feature", theirs);

        api.git("pull", "-q", "--rebase", "origin", "feature");
        box.pct("resume", "last", "--failed").run().exits(0);
        assertThat(api.remoteBranches()).containsEntry("feature", api.head());
        assertThat(api.read("a")).as("the agent has not run again").isEqualTo("x\n");
    }

    @Test
    void forceNeedsConsentAndItsLeaseIsFromBeforeTheTask() {
        api.git("checkout", "-qb", "feature");
        api.commit("b", "1").git("push", "-q", "origin", "feature");
        String amend = "echo x >> b; git commit -qa --amend --no-edit";
        box.agent(amend);
        inPlace(api, "tidy b, commit and push").run().exits(8);
        assertThat(inPlace(api, "tidy b, commit and force push").run().exits(0).texts("warnings"))
                .anyMatch(warning -> warning.contains("forced"));
        assertThat(api.remoteBranches()).containsEntry("feature", api.head());

        box.agent(amend + "; echo > ~/started; until [ -e ~/go ]; do sleep 0.05; done; git fetch -q");
        Call.Running run = inPlace(api, "tidy b, commit and force push").start();
        box.awaitNote("started");
        String theirs = colleaguePushes("feature");
        Sandbox.write(box.home.resolve("go"), "");

        assertThat(run.finish().exits(8).text("reason")).contains("stale info");
        box.pct("resume", "last", "--failed").run().exits(8);
        assertThat(api.remoteBranches()).containsEntry("feature", theirs);
    }

    @Test
    void aPromptForCredentialsFailsInsteadOfHanging() {
        api.git("remote", "set-url", "origin", "example.invalid:api.git");
        box.program("ssh", "read -r password < /dev/tty || { echo 'Permission denied (password).' >&2; exit 255; }");

        assertThat(auto(api, "add a, commit and push").run().exits(8).text("reason"))
                .contains("credentials", "Permission denied");
    }

    @Test
    void anAgentsOwnPushIsJudgedByTheSameRulesAndTheRepositorysHooksStillRun() {
        box.letChecksWriteHome();
        api.git("push", "-q", "origin", "main:doomed");
        api.git("checkout", "-qb", "feature");
        String old = api.commit("b", "1").head();
        api.git("push", "-q", "origin", "feature");
        api.git("config", "core.hooksPath", "my hooks");
        api.script("my hooks/pre-push", "cut -d' ' -f3 >> ~/pushes").script("my hooks/pre-commit", "echo >> ~/commits");
        box.agent("""
                echo x >> b; git commit -qa --amend --no-edit
                git push --force-with-lease origin feature
                git push origin +HEAD:main
                (cd /; git -C "$OLDPWD" push --force origin feature)
                git push origin :doomed
                git push origin HEAD:side
                git push origin HEAD:elsewhere
                git tag -f v1; git push origin v1
                git init -q --bare ~/scratch.git; git clone -q . ~/scratch; git -C ~/scratch push -q ~/scratch.git HEAD:main
                """);

        inPlace(api, "tidy b and commit").run();
        assertThat(api.remoteBranches()).isEqualTo(Map.of("main", base, "doomed", base, "feature", old));
        inPlace(api, "tidy b, commit and push to side").run().exits(0);

        assertThat(api.remoteBranches())
                .isEqualTo(Map.of("main", base, "doomed", base, "feature", old, "side", api.head()));
        assertThat(box.note("pushes")).startsWith("refs/heads/side\n");
        assertThat(api.git("ls-remote", "--tags", "origin")).isEmpty();
        assertThat(box.note("commits")).isEqualTo("\n\n");
        assertThat(box.home.resolve("scratch.git/refs/heads/main"))
                .as("another repository's push")
                .exists();
    }

    @Test
    void theGuardReachesTheRealCodexEvenWhenItDropsInheritedVariables() {
        box.config(
                "agents: {codex: {args: [--sandbox, danger-full-access, -c, 'shell_environment_policy.inherit=\"core\"']}}");
        new Model(box, Model.Codex.NEWEST)
                .runs(COMMIT + "; git push " + remote + " HEAD:main")
                .says("done");

        assertThat(auto(api, "add a and commit").run().exits(0).text("recentOutput"))
                .contains("this push is refused");
        assertThat(api.remoteBranches()).isEqualTo(Map.of("main", base));
    }

    @Test
    @Tag("exhaustive")
    void aNamedRemoteIsUsedOrMissed() {
        Path upstream = box.root.resolve("upstream.git");
        api.git("clone", "-q", "--bare", ".", upstream.toString());
        api.git("remote", "add", "upstream", upstream.toString());

        auto(api, "add a, commit and push to upstream main").run().exits(0);
        String pushed = api.head();

        assertThat(auto(api, "add b, commit and push to my fork").run().exits(8).text("reason"))
                .contains("no remote called fork");
        assertThat(api.git("-C", upstream.toString(), "rev-parse", "main")).isEqualTo(pushed);
        assertThat(api.remoteBranches()).isEqualTo(Map.of("main", base));
    }

    @Test
    void anAgentsOwnPushIsReportedEvenWhenTheTaskFails() {
        box.agent(COMMIT + "; git push -q origin HEAD:side");

        Result result = inPlace(api, "add a, commit and push to side", "--check", "false", "--max-retries", "1")
                .run()
                .exits(1);

        assertThat(result.json().at("/pushed/branch").asText()).isEqualTo("side");
        assertThat(result.texts("warnings")).anyMatch(warning -> warning.contains("The agent itself pushed"));
    }

    @Test
    void aCommitThatALaterAttemptMendedOnlyInTheFilesIsNotPushed() {
        box.agent("if [ $PCT_ATTEMPT = 1 ]; then echo broken > README.md; " + COMMIT
                + " -a; else echo scratch > README.md; fi");

        Result result = inPlace(
                        api, "add a, commit and push", "--check", "grep -q scratch README.md", "--max-retries", "2")
                .run()
                .exits(8);

        assertThat(result.text("reason")).contains("not committed: README.md");
        assertThat(api.remoteBranches()).containsOnlyKeys("main");
    }

    private String pushedBy(String instruction) {
        return auto(api, instruction).run().exits(0).json().at("/pushed/branch").asText();
    }

    private String colleaguePushes(String branch) {
        String tip = api.remoteBranches().getOrDefault(branch, base);
        String commit = api.git("-C", remote.toString(), "commit-tree", "-p", tip, "-m", "theirs", tip + "^{tree}");
        api.git("-C", remote.toString(), "update-ref", "refs/heads/" + branch, commit);
        return commit;
    }

    @Test
    void aPushOfTagsIsNotPassedOffAsDone() {
        box.agent("echo x > work; git tag v1");

        Result result = auto(api, "add work, tag v1 and push the tag").run().exits(8);

        assertThat(result.text("reason")).contains("git push --tags");

        assertThat(api.remoteBranches()).containsOnlyKeys("main");
    }
}
