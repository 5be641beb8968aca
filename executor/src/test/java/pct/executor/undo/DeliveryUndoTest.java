package pct.executor.undo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pct.executor.rig.Checkout;
import pct.workspace.apply.CheckoutUpdate;

/** Undo of what tasks have delivered from private workspaces. */
@Tag("slow")
class DeliveryUndoTest extends UndoRig {
    private static final Optional<String> UNCOMMITTED = Optional.empty();
    private static final Optional<String> MAIN = Optional.of("main");
    private static final String WORK = "perl -pi -e 's/1/one/' f; echo x > new; rm README.md";

    private Checkout api;

    @BeforeEach
    void aProject() {
        api = repo("api").commit("f", LINES);
        api.sh("chmod 644 f README.md");
        inPlace("git add -A; git commit -qm all");
    }

    @Test
    void onlyTheDeliveredChangeGoesAndLaterEditsStay() {
        admit("api: add a");
        deliver(1, api, WORK, MAIN);
        api.sh("perl -pi -e 's/7/seven/' f; echo essay > essay; git add essay");
        String edited = picture(api);

        Undone undone = undo();

        assertThat(text(undone)).contains("restored: README.md", "later edits kept: f", "removed: new", "--restore 1");
        assertThat(api.read("f")).isEqualTo(LINES.replace("7", "seven"));
        assertThat(api.git("status -s").lines()).containsExactly("A  essay", " M f");
        assertThat(api.git("log -1 --format=%s")).isEqualTo("Add f");
        assertThat(text(undo())).contains("nothing to change");

        api.sh("git reflog expire --expire=now --all; git gc -q --prune=now");
        restore(undone);
        assertThat(picture(api)).isEqualTo(edited);
        assertThat(files(undo())).containsExactly("README.md", "f", "new");
    }

    @Test
    void aConflictTouchesNothingUnlessForced() {
        admit("api: add a");
        deliver(1, api, WORK, MAIN);
        api.sh("perl -pi -e 's/one/mine/' f");
        String edited = picture(api);

        assertThatThrownBy(this::undo).hasMessageContainingAll("later edits (f)", "--force");
        assertThat(picture(api)).isEqualTo(edited);

        Undone undone = undo(true).get(0);
        assertThat(api.git("status -s")).isEmpty();
        assertThat(api.read("f")).isEqualTo(LINES);
        restore(undone);
        assertThat(picture(api)).isEqualTo(edited);
    }

    @Test
    void laterCommitsAreNeverDropped() {
        admit("api: add a");
        deliver(1, api, WORK, MAIN);
        String later = api.commit("mine", "mine").head();

        assertThatThrownBy(this::undo)
                .hasMessageContainingAll("later commits on main", "git revert", "README.md, f, new");
        assertThat(api.git("status -s")).isEmpty();

        assertThat(undo(true).get(0).warnings()).singleElement().asString().contains("main has later commits");
        assertThat(api.head()).isEqualTo(later);
        assertThat(api.git("status -s").lines()).containsExactly("M f", " D new", "?? README.md");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            git checkout -qb other              | other is checked out
            git rev-parse HEAD >.git/MERGE_HEAD | Finish or abort it
            """)
    void aCommitIsNotTakenFromUnderOtherGitWork(String later, String reason) {
        admit("api: add a");
        deliver(1, api, WORK, MAIN);
        api.sh(later);

        assertThatThrownBy(this::undo).hasMessageContaining(reason);
    }

    @ParameterizedTest
    @CsvSource({
        "git checkout -q feature, git checkout -q main",
        "git worktree add -q ~/w feature, git worktree remove ~/w"
    })
    void aNewBranchGoesUnlessItIsCheckedOut(String checkOut, String leave) {
        String before = picture(api);
        admit("api: add a");
        deliver(1, api, WORK, Optional.of("feature"));
        api.sh(checkOut);

        assertThatThrownBy(() -> undo(true)).hasMessageContaining("feature has since been checked out");
        api.sh(leave);

        assertThat(undo().branches()).containsExactly("feature");
        assertThat(picture(api)).isEqualTo(before);
    }

    @Test
    void aCommitOnADetachedHeadGoes() {
        api.git("checkout -q --detach");
        String before = picture(api);
        admit("api: add a");
        deliver(1, api, WORK, Optional.of("HEAD"));
        assertThat(api.head()).isNotEqualTo(api.git("rev-parse main"));

        undo();

        assertThat(picture(api)).isEqualTo(before);
    }

    @Test
    void aDeliveredTagGoesWithItsCommitAndThePushStays() {
        api.withRemote().git("tag mine");
        String before = api.head();
        agent("echo x > a; git add a; git commit -qm a; git tag -am release v1");
        task("api: add a, commit, tag v1 and push to main");
        String tag = api.git("rev-parse v1");

        Undone undone = undo();

        assertThat(text(undone)).contains("removed: a", "tag: v1", "origin/main still has");
        assertThat(api.head()).isEqualTo(before);
        assertThat(api.git("tag")).isEqualTo("mine");
        api.sh("git reflog expire --expire=now --all; git gc -q --prune=now");
        restore(undone);
        assertThat(api.git("rev-parse v1")).isEqualTo(tag);
    }

    @Test
    void aDeliveredCommitInASubmoduleGoes() {
        repo("lib");
        api.sh("git -c protocol.file.allow=always submodule -q add ../lib; git commit -qm lib");
        Checkout lib = new Checkout(this, api.root().resolve("lib"));
        String before = picture(api) + picture(lib);
        agent("cd lib; echo x > README.md; git commit -qam x; cd ..; git commit -qam lib");
        assertThat(task("api: change the readme and commit").succeeded()).isTrue();

        assertThat(files(undo())).containsExactly("lib/README.md");

        assertThat(picture(api) + picture(lib)).isEqualTo(before);
    }

    @Test
    void aFailedTaskNeverChangedTheProject() {
        agent("echo x > a");
        task("api: add a", "false");

        assertThat(text(undo())).contains("never changed the project");
    }

    @Test
    void aHalfAppliedDeliveryIsTakenBack() {
        String before = picture(api);
        admit("api: add a");
        CheckoutUpdate update = plan(api, WORK, MAIN);
        record(1, update);
        apply(api, new CheckoutUpdate(update.files().subList(0, 2), List.of()));

        assertThat(files(undo())).containsExactly("README.md", "f");
        assertThat(picture(api)).isEqualTo(before);
    }

    @Test
    void itGoesBackToTheStartOfAnyTask() {
        admit("api: add a; api: add b; api: add c");
        deliver(1, api, "echo a > f", MAIN);
        String afterFirst = picture(api);
        record(2, CheckoutUpdate.NONE);
        deliver(3, api, "echo c > f", MAIN);

        undoBefore("2");
        assertThat(picture(api)).isEqualTo(afterFirst);
        undo();
        assertThat(api.read("f")).isEqualTo(LINES);
        undoBefore("3.1");
        assertThat(picture(api)).isEqualTo(afterFirst);
        assertThatThrownBy(() -> undoBefore("3.2")).hasMessageContaining("nothing that fits");
    }

    @Test
    void aRunMayMixDeliveriesWithWorkInPlace() {
        api.write("notes", "mine");
        String before = picture(api);
        admit("api: add a; api: commit everything; api: add c");
        deliver(1, api, WORK, UNCOMMITTED);
        record(3, CheckoutUpdate.NONE);
        assertThat(resume(false).isSuccess()).isTrue();
        deliver(3, api, "echo c > new", MAIN);
        api.write("essay", "later");

        assertThat(files(undo())).containsExactly("README.md", "f", "new");

        assertThat(api.sh("cat essay; rm essay")).isEqualTo("later");
        assertThat(picture(api)).isEqualTo(before);
    }

    @Test
    void aProjectThatGotNothingWasNeverChanged() {
        repo("web");
        admit("api: add a; web: add a");
        deliver(1, api, WORK, UNCOMMITTED);
        record(2, CheckoutUpdate.NONE);

        List<Undone> undone = undo(
                new Undo.Order(project -> project.name().equals("web"), Optional.empty(), Optional.empty(), false));

        assertThat(undone)
                .map(UndoRig::text)
                .containsExactly("web: nothing to undo, this run never changed the project");
        assertThat(api.root().resolve("new")).exists();
    }

    @Test
    void anUndoThatWasCutShortIsFinishedByTheNext() {
        String before = picture(api);
        admit("api: add a; api: add b");
        deliver(1, api, "echo a > f", MAIN);
        deliver(2, api, "echo b > f", MAIN);
        api.write(".git/refs/heads/main.lock", "");
        assertThatThrownBy(this::undo).hasMessageContaining("main.lock");
        api.sh("rm .git/refs/heads/main.lock");

        undo();

        assertThat(picture(api)).isEqualTo(before);
    }
}
