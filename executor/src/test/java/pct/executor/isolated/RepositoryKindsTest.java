package pct.executor.isolated;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pct.executor.report.Outcome;
import pct.executor.report.TaskReport;
import pct.executor.rig.Checkout;
import pct.executor.rig.InProcess;

/** Repositories that are not a plain clone on a branch. */
@Tag("slow")
class RepositoryKindsTest extends InProcess {
    private Checkout source;
    private Checkout api;

    @BeforeEach
    void createSource() {
        source = repo("source").commit("in/a", "a\n").commit("out/b", "b\n");
        source.git("config uploadpack.allowFilter true");
        api = new Checkout(this, home().resolve("work/api"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "git clone -q --depth 1 file://$PWD ../api",
                "git clone -q --filter=blob:none file://$PWD ../api",
                "git clone -q . ../api; git -C ../api sparse-checkout set in",
                "git clone -q --sparse --filter=blob:none file://$PWD ../api; git -C ../api sparse-checkout set --sparse-index in",
                "git worktree add -qb linked ../api",
                "git clone -q . ../api; git -C ../api checkout -q --detach",
                "git clone -q . ../api; git -C ../api update-index --split-index",
                "git init -q ../api",
                "git init -q --object-format=sha256 ../api"
            })
    void aChangeIsCommittedAndNothingElseMoves(String setUp) {
        source.sh(setUp);
        api.write("notes", "my own notes\n");
        agent("mkdir -p in; echo new >> in/a; git add -A; git commit -qm 'Change a'");

        TaskReport report = task("api: change a and commit", "grep new in/a && git diff --quiet HEAD");

        assertThat(report.outcome()).as(report.reason()).isEqualTo(Outcome.VERIFIED);
        assertThat(api.git("show --format=%s --name-status").lines())
                .hasSize(3)
                .startsWith("Change a")
                .last()
                .asString()
                .endsWith("in/a");
        assertThat(api.status()).isEqualTo("[?? notes]");
        api.git("fsck --no-dangling");
    }

    @Test
    void aMergeInProgressGoesOnAfterTheAgentHasResolvedIt() {
        source.sh(
                "git clone -q . ../api; cd ../api; git checkout -qb side; echo side > in/a; git commit -qam side; git checkout -q main; echo main > in/a; git commit -qam main; ! git merge side");
        agent("test -f .git/MERGE_HEAD && echo both > in/a");

        TaskReport report = task("api: fix the text in in/a", "grep -x both in/a");

        assertThat(report.outcome()).as(report.reason()).isEqualTo(Outcome.VERIFIED);
        assertThat(api.read("in/a")).isEqualTo("both\n");
        assertThat(api.git("rev-parse MERGE_HEAD")).isEqualTo(api.git("rev-parse side"));
    }

    @ParameterizedTest
    @CsvSource({"change a, [ M lib], [ M in/a]", "change a and commit, [], []"})
    void anEditInsideASubmoduleIsDelivered(String order, String outer, String inner) {
        repo("api").sh("git -c protocol.file.allow=always submodule add -q ../source lib; git commit -qm 'Add lib'");
        agent("echo new >> lib/in/a");

        TaskReport report = task("api: " + order, "grep new lib/in/a");

        assertThat(report.outcome()).as(report.reason()).isEqualTo(Outcome.VERIFIED);
        assertThat(report.work().orElseThrow().changes().files()).containsExactly("lib/in/a");
        assertThat(List.of(
                        api.read("lib/in/a"),
                        api.status(),
                        new Checkout(this, api.root().resolve("lib")).status()))
                .containsExactly("a\nnew\n", outer, inner);
    }

    @Test
    void aSubmoduleCanBeMovedToAnotherCommit() {
        repo("api").sh("git -c protocol.file.allow=always submodule add -q ../source lib; git commit -qm 'Add lib'");
        agent("git -C lib checkout -q HEAD~; git commit -qam 'Use the older lib'");

        TaskReport report = task("api: use the older lib and commit", "test ! -e lib/out/b");

        assertThat(report.outcome()).as(report.reason()).isEqualTo(Outcome.VERIFIED);
        assertThat(api.git("rev-parse HEAD:lib")).isEqualTo(source.git("rev-parse HEAD~"));
        assertThat(api.status()).isEqualTo("[]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"main", "feat/a"})
    void anLfsFileIsPushedAsAPointerWithItsContent(String branch) {
        repo("api")
                .withRemote()
                .sh(
                        "git lfs install >/dev/null; git lfs track '*.bin' >/dev/null; echo old > a.bin; echo other > b.bin; git add -A; git commit -qm LFS; git push -q");
        agent("echo new >> a.bin; git commit -qam 'Change a'");

        TaskReport report =
                task("api: change the data, commit and push to " + branch, "grep new a.bin && grep other b.bin");

        assertThat(report.outcome()).as(report.reason()).isEqualTo(Outcome.VERIFIED);
        assertThat(api.git("show " + branch + ":a.bin")).startsWith("version https://git-lfs");
        assertThat(api.sh("git clone -qb " + branch + " ~/api.git ~/fresh; cat ~/fresh/a.bin"))
                .isEqualTo("old\nnew");
        assertThat(api.status()).isEqualTo("[]");
    }

    @Test
    void linksModesOddNamesAndAFolderThatBecomesAFileAreDelivered() {
        source.sh("git clone -q . ../api");
        agent(
                "rm -r out; echo file > out; ln -s in/a link; chmod +x in/a; echo x > $'caf\\xe9 \\n:x'; head -c 9000000 /dev/urandom > big");

        assertThat(task("api: rearrange the files", "true").outcome()).isEqualTo(Outcome.VERIFIED);

        assertThat(api.sh("test -x in/a; cat out $'caf\\xe9 \\n:x'; readlink link; wc -c < big"))
                .isEqualTo("file\nx\nin/a\n9000000");
    }

    @Test
    void aLargeUntrackedFileIsCopiedOnceForAllRuns() {
        source.sh("git clone -q . ../api; head -c 40000000 /dev/urandom > ../api/data");
        agent("echo x >> x");

        IntStream.range(0, 3)
                .forEach(any ->
                        assertThat(task("api: add x", "test -f data").outcome()).isEqualTo(Outcome.VERIFIED));

        assertThat(Integer.parseInt(api.sh("du -sm " + user().home().root() + " | cut -f1")))
                .isBetween(38, 45);
    }
}
