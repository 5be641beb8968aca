package pct.executor.undo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pct.executor.rig.Checkout;
import pct.system.process.Ending;

/** Undo of tasks that work in place. */
class UndoTest extends UndoRig {
    @Test
    void theCommitGoesAndTheUsersWorkStays() {
        Checkout api = repo("api").write("notes", "mine").write("README.md", "mine");
        String before = picture(api);
        inPlace("echo x > a; git add a; git commit -qm a");
        assertThat(task("api: add a and commit").succeeded()).isTrue();

        assertThat(text(undo())).contains("removed: a\n", "branch: main").doesNotContain("notes", "README");

        assertThat(picture(api)).isEqualTo(before);
    }

    @Test
    void aLaterEditIsReplacedOnlyByForceAndCanBeHadBack() {
        Checkout api = repo("api");
        inPlace("echo x > a");
        task("api: add a");
        api.write("a", "later");

        assertThatThrownBy(this::undo).hasMessageContaining("later edits (a)");
        Undone undone = undo(true).get(0);
        assertThat(api.root().resolve("a")).doesNotExist();
        assertThat(undo().saved()).isEmpty();

        restore(undone);
        assertThat(api.read("a")).isEqualTo("later");
    }

    @Test
    void ignoredFilesStashesAndBranchesComeBackAfterAPrune() {
        Checkout api = repo("api")
                .commit(".gitignore", ".env\ndata/\nout\nnode_modules/\n")
                .withRemote();
        api.sh("""
                git checkout -qb wip; echo w > w; git add w; git commit -qm wip; git checkout -q main; git branch old
                git tag -a -m one v1 $(git commit-tree -m released HEAD^{tree}); git tag v2 wip
                for n in 1 2 3; do echo $n > README.md; git stash -qm "draft $n"; done
                mkdir -p data/deep; echo db > data/deep/dev.db; echo key > .env; echo o > out; ln -s data/ link
                echo private > notes; chmod 600 .env notes
                """);
        String before = picture(api);
        api.write("node_modules/x.js", "a dependency");
        inPlace("""
                git clean -qfdx -e notes; chmod 644 notes; echo example > .env; echo new > out.txt
                git stash drop -q 'stash@{1}'; git stash pop -q; git stash -qm theirs
                git branch -qf wip main; git branch -qm old old/new; git tag -d v1; git tag -f v2; git tag v3
                git reflog expire --expire=now HEAD wip; git gc -q --prune=now
                """);
        assertThat(task("api: tidy up").warnings()).anyMatch(warning -> warning.endsWith(": .env, data/deep/dev.db"));
        String after = picture(api);

        Undone undone = undo();

        assertThat(picture(api)).isEqualTo(before);
        assertThat(files(undone)).containsExactly(".env", "data/deep/dev.db", "link", "notes", "out", "out.txt");
        assertThat(undone.branches()).containsExactly("old", "old/new", "wip");
        assertThat(undone.tags()).containsExactly("v1", "v2", "v3");
        assertThat(undone.stashes())
                .containsExactlyInAnyOrder("On main: draft 2", "On main: draft 3", "On main: theirs");
        assertThat(copiesOf("a dependency")).isEmpty();
        api.sh("git reflog expire --expire=now HEAD wip; git gc -q --prune=now");
        restore(undone);
        assertThat(picture(api)).isEqualTo(after);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void whatTheUserMadeAfterTheTaskStays(boolean force) {
        Checkout api = repo("api")
                .commit(".gitignore", "*.env\n*.log\n")
                .write("old.env", "1")
                .write("app.log", "1");
        inPlace("echo x > a; git add a; echo x > task.env; echo 2 >> app.log; git branch theirs");
        task("api: add a");
        api.sh("""
                echo 2 > old.env; echo 2 > new.env; echo 3 > app.log; git branch mine
                echo draft > README.md; git stash store -m mine $(git stash create); echo s > staged; git add staged
                """);

        assertThat(files(undo(force).get(0))).containsExactly("a", "task.env");

        assertThat(api.sh(
                                "cat old.env new.env app.log; git branch --format='%(refname:short)'; git stash list; git status -s")
                        .lines())
                .containsExactly("2", "2", "3", "main", "mine", "stash@{0}: mine", " M README.md", "A  staged");
    }

    @Test
    void anIgnoredFileOrABranchThatBothHaveChangedNeedsForce() {
        Checkout api = repo("api").commit(".gitignore", ".env\n").write(".env", "first");
        inPlace("echo theirs > .env; git branch side");
        task("api: add a");
        api.write(".env", "later").sh("git branch -f side $(git commit-tree -p side -m mine side^{tree})");
        String side = api.git("rev-parse side");

        assertThatThrownBy(this::undo).hasMessageContainingAll("later edits (.env)", "later commits on side");
        Undone undone = undo(true).get(0);

        assertThat(api.read(".env")).isEqualTo("first");
        assertThat(api.git("rev-parse side")).isEqualTo(side);
        restore(undone);
        assertThat(api.read(".env")).isEqualTo("later");
    }

    @Test
    void aBranchThatAnotherWorkTreeMovedDuringTheTaskStays() {
        Checkout api = repo("api");
        api.git("worktree add -q ~/other -b other");
        inPlace("echo x > a; git -C ~/other commit -q --allow-empty -m mine");
        task("api: add a");

        assertThat(undo().warnings()).singleElement().asString().contains("other is checked out");

        assertThat(api.git("log -1 --format=%s other")).isEqualTo("mine");
    }

    @ParameterizedTest
    @ValueSource(strings = {"cd lib; git clean -qfdx; echo x > code; git commit -qam theirs", "rm -r lib"})
    void editsInASubmoduleComeBack(String script) {
        repo("lib").commit("code", "1\n").commit(".gitignore", ".env\n");
        Checkout api = repo("api");
        api.sh("git -c protocol.file.allow=always submodule -q add ../lib; git commit -qm lib");
        Checkout lib = new Checkout(this, api.root().resolve("lib"))
                .write("README.md", "mine")
                .write("new", "mine")
                .write(".env", "mine");
        String before = picture(api) + picture(lib);
        inPlace(script);
        task("api: tidy up");

        assertThat(files(undo())).contains("lib/.env", "lib/code", "lib/new");

        assertThat(picture(api) + picture(lib)).isEqualTo(before);
    }

    @Test
    void theUncommittedFilesOfADeletedInnerRepositoryComeBackAndANewOneStays() {
        Checkout api = repo("api");
        repo("api/inner").write("draft", "mine");
        inPlace("rm -rf inner; git init -q made; echo x > made/file");
        task("api: tidy up");

        assertThat(text(undo())).contains("restored: inner/draft", "git data of inner is gone", "it stays: made");

        assertThat(api.read("inner/draft") + api.read("made/file")).isEqualTo("minex\n");
    }

    @Test
    void whatStandsInTheWayIsRenamedByForce() {
        Checkout api = repo("api").write("place", "mine");
        inPlace("rm place");
        task("api: tidy up");
        api.write("place/later", "later");

        assertThatThrownBy(this::undo).hasMessageContaining("later edits (place)");
        assertThat(text(undo(true).get(0))).contains("renamed");

        assertThat(api.sh("cat place place.pct-*/later")).isEqualTo("minelater");
    }

    @Test
    void aTaskWhoseEndNobodySawIsUndoneOnlyByForce() {
        Checkout api = repo("api").commit(".gitignore", "*.env\n").write("a.env", "mine");
        crashAfter(api, "rm a.env; echo x > a; git add a; git commit -qm a");
        api.write("later.env", "later").git("branch later");

        assertThatThrownBy(this::undo).hasMessageContaining("did not see the task end");
        assertThat(files(undo(true).get(0))).containsExactly("a", "a.env");

        assertThat(api.git("branch").lines()).containsExactly("later", "* main");
    }

    @Test
    void anIgnoredFileMadeWhileNoRunnerWasThereIsRemovedOnlyByForce() {
        Checkout api = repo("api").commit(".gitignore", "*.env\n");
        crashAfter(api, "true");
        api.write("later.env", "later");
        resume(false);

        assertThatThrownBy(this::undo).hasMessageContaining("pct was not running");
    }

    @Test
    void aCommitOfEverythingNamesWhatItTookAlong() {
        repo("api").write("notes", "mine").write("README.md", "mine");
        inPlace("echo x > a; git add -A; git commit -qm all");

        assertThat(task("api: commit everything").warnings())
                .anyMatch(warning -> warning.endsWith("2 files: README.md, notes"));
    }

    private void crashAfter(Checkout repo, String script) {
        inPlace("echo x > work");
        AtomicBoolean first = new AtomicBoolean(true);
        workers.replace("scripted", (launch, output) -> {
            if (first.getAndSet(false)) {
                repo.sh(script);
                throw new Crash();
            }
            repo.write("work", "x");
            return new Ending.Exited(0);
        });
        assertThatThrownBy(() -> task("api: add a")).hasRootCauseInstanceOf(Crash.class);
    }
}
