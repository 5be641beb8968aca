package pct.executor.isolated;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pct.executor.report.Outcome;
import pct.executor.report.TaskReport;
import pct.executor.rig.Checkout;
import pct.executor.rig.InProcess;
import pct.workspace.change.DiffStat;

/** The check sees what ships, and pct makes the commits. */
class ShippingTest extends InProcess {
    private Checkout api;

    @BeforeEach
    void createProject() {
        api = repo("api").withRemote();
    }

    @Test
    void theAgentIsToldOfTheIgnoredFileThatItsWorkNeeds() {
        api.commit(".gitignore", "lib/\n");
        agent("""
            cat > ~/prompt-$PCT_ATTEMPT
            if [ $PCT_ATTEMPT = 1 ]; then mkdir lib; echo true > lib/util.sh; echo '. lib/util.sh' > main.sh; else git add -f lib/util.sh; fi
            git add -A; git commit -qm "Attempt $PCT_ATTEMPT"\s""");

        TaskReport report = task("api: add a main script, commit and push to feat/a", "sh ./main.sh");

        assertThat(List.of(report.outcome(), report.attempts())).containsExactly(Outcome.VERIFIED, 2);
        assertThat(note("prompt-2")).contains("git ignores these files", "lib/util.sh");
        assertThat(api.pushedFiles("feat/a")).contains("lib/util.sh", "main.sh");
        assertThat(api.git("log --format=%s -2 feat/a").lines()).containsExactly("Attempt 2", "Attempt 1");
    }

    @Test
    void whatTheCheckWritesIsNotDeliveredAndNothingOfOursIsInTheProject() {
        agent("echo $PCT_ATTEMPT > attempt; ls -A > ~/seen");

        TaskReport report = task("api: count the attempts", "echo x > output; echo x >> README.md; grep 2 attempt");

        assertThat(report.outcome()).isEqualTo(Outcome.VERIFIED);
        assertThat(note("seen").lines()).containsExactlyInAnyOrder(".git", "README.md", "attempt");
        assertThat(api.git("status --porcelain --ignored")).isEqualTo("?? attempt");
        assertThat(report.placement().orElseThrow().size()).isEqualTo(new DiffStat(1, 1, 0));
    }

    @Test
    void theCommitIsSignedThoughTheAgentHasNoKey() {
        api.sh("""
            ssh-keygen -qt ed25519 -N '' -f ~/key; echo "test@example.invalid $(cat ~/key.pub)" > ~/signers
            git config gpg.format ssh; git config user.signingKey ~/key; git config commit.gpgSign true
            git config gpg.ssh.allowedSignersFile ~/signers""");
        agent("mv ~/key ~/away; echo x > x; git add x; git commit -qm 'Add x'; mv ~/away ~/key");

        TaskReport report = task("api: add x and commit", "true");

        assertThat(List.of(report.outcome(), report.attempts())).containsExactly(Outcome.VERIFIED, 1);
        assertThat(api.git("log -1 --format='%G? %s'")).isEqualTo("G Add x");
    }

    @Test
    void hooksMayEditTheCommitAndTheirRefusalGoesBackToTheAgent() {
        api.script(".git/hooks/pre-commit", "tr a-z A-Z < x > y; mv y x; git add x")
                .script(
                        ".git/hooks/commit-msg",
                        "grep -q '^feat: ' \"$1\" || { echo 'start with feat:'; exit 1; }; echo 'Reviewed: yes' >> \"$1\"")
                .script(".git/hooks/post-commit", "git log -1 --format=%H >> ~/notes/committed");
        agent("""
            cat > ~/prompt
            if [ $PCT_ATTEMPT = 1 ]; then echo x > x; git add x; git commit -qm 'Add x'; else git commit -q --amend -m 'feat: x'; fi""", "sandbox: {write: [~/notes]}");

        TaskReport report = task("api: add x and commit", "grep X x");

        assertThat(List.of(report.outcome(), report.attempts())).containsExactly(Outcome.VERIFIED, 2);
        assertThat(note("prompt")).contains("start with feat:");
        assertThat(api.git("log -1 --format=%B")).isEqualTo("feat: x\nReviewed: yes");
        assertThat(List.of(api.read("x"), api.status(), note("notes/committed")))
                .containsExactly("X\n", "[]", api.head() + "\n");
    }

    @Test
    void aHookThatTheAgentWroteIsNotRunWithThePush() {
        api.script(".hooks/pre-push", "true").commit("a", "a").git("config core.hooksPath .hooks");
        agent("echo 'echo ran > ~/ran' >> .hooks/pre-push");

        TaskReport report = task("api: tidy the scripts, commit and push to main", "true");

        assertThat(report.outcome()).isEqualTo(Outcome.NEEDS_REVIEW);
        assertThat(report.reason()).contains(".hooks/pre-push");
        assertThat(home().resolve("ran")).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource({"add x and commit, add x, []", "add x, Add README.md, [?? x]"})
    void aCommitIsMadeExactlyWhenItWasAskedFor(String order, String subject, String status) {
        agent("echo x > x; " + (order.contains("commit") ? "" : "git add x; git commit -qm Unasked"));

        assertThat(task("api: " + order, "true").outcome()).isEqualTo(Outcome.VERIFIED);

        assertThat(List.of(api.git("log -1 --format=%s"), api.status())).containsExactly(subject, status);
    }

    @ParameterizedTest
    @CsvSource({"add x and commit, 3", "add x and amend the last commit, 2"})
    void theUsersCommitIsRewrittenOnlyOnOrder(String order, String commits) {
        api.commit("mine", "mine\n");
        agent("echo x > x; git add x; git commit -q --amend --no-edit");

        assertThat(task("api: " + order, "true").outcome()).isEqualTo(Outcome.VERIFIED);

        assertThat(List.of(api.git("rev-list --count HEAD"), api.status(), api.git("show HEAD:x")))
                .containsExactly(commits, "[]", "x");
    }

    @Test
    void anOrderedMergeIsDeliveredAsAMerge() {
        api.sh(
                "git checkout -qb feature; echo f > f; git add f; git commit -qm f; git checkout -q main; echo m > m; git add m; git commit -qm m; git checkout -q feature; echo notes > notes");
        agent("git merge -q --no-edit main; echo x > x; git add -A; git commit -qm 'Fix the tests'");

        TaskReport report = task("api: merge main and fix the tests", "test -f m");

        assertThat(report.outcome()).as(report.reason()).isEqualTo(Outcome.VERIFIED);
        assertThat(api.git("rev-parse HEAD~1^2")).isEqualTo(api.git("rev-parse main"));
        assertThat(api.status()).isEqualTo("[?? notes]");
    }

    @Test
    void anotherBranchsWorkIsNotTakenAlongUnasked() {
        api.sh("git checkout -qb wip; echo w > w; git add w; git commit -qm wip; git checkout -q main");
        agent("git checkout -q wip; echo x > x");

        TaskReport report = task("api: add x, commit and push to main", "true");

        assertThat(report.outcome()).isEqualTo(Outcome.FAILED);
        assertThat(report.reason()).contains("wip");
        assertThat(api.pushedFiles("main")).containsExactly("README.md");
    }

    @Test
    void commitEverythingTakesTheUsersFilesAndListsThem() {
        api.write("notes.txt", "my own notes\n");
        agent("echo x > x");

        TaskReport report = task("api: add x and commit everything", "test -f notes.txt");

        assertThat(api.status()).isEqualTo("[]");
        assertThat(report.warnings()).singleElement().asString().contains("notes.txt");
    }

    @Test
    void aForcedPushTakesItsLeaseFromThePushUrl() {
        api.sh(
                "git clone -q --bare ~/api.git ~/other.git; git checkout -qb feat; git commit -q --allow-empty -m old; git push -q ~/other.git feat; git reset -q --hard main; git config remote.origin.pushurl ~/other.git");
        agent("echo x > x");

        TaskReport report = task("api: add x, commit and force push", "true");

        assertThat(report.outcome()).as(report.reason()).isEqualTo(Outcome.VERIFIED);
        assertThat(api.git("-C ~/other.git rev-parse feat")).isEqualTo(api.head());
    }

    @Test
    void neitherTheWorkspacesPathNorForgottenToolOutputShips() {
        agent(
                "echo $PWD/data > path; mkdir node_modules __pycache__; touch node_modules/a __pycache__/b; git add -A; git commit -qm \"Read $PWD\"");
        api.script(".git/hooks/pre-commit", "true");

        assertThat(task("api: add the path and commit", "test ! -e node_modules/a")
                        .outcome())
                .isEqualTo(Outcome.VERIFIED);

        assertThat(api.git("show --format=%s --name-only")).isEqualTo("Read " + api.root() + "\n\npath");
        assertThat(api.read("path")).isEqualTo(api.root() + "/data\n");
    }

    @Test
    void aMergeIntoAnotherBranchIsNotPassedOffAsDone() {
        api.sh("git checkout -qb develop; touch d; git add d; git commit -qm d; git checkout -qb feature main");
        String refs = api.git("show-ref");
        agent("echo x > x; git add x; git commit -qm x; git checkout -q develop; git merge -q --no-edit feature");

        TaskReport report = task("api: add x, commit, and merge it into develop", "true");

        assertThat(report.outcome()).isEqualTo(Outcome.BLOCKED);
        assertThat(report.reason()).contains("develop", "--in-place");
        assertThat(api.git("show-ref")).isEqualTo(refs);
    }
}
