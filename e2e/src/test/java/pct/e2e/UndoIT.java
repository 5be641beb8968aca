package pct.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import pct.e2e.rig.BlackBox;
import pct.e2e.rig.Repo;
import pct.e2e.rig.Result;
import pct.e2e.rig.Sandbox;
import pct.e2e.rig.Schemas;

/** Taking a run back. */
class UndoIT extends BlackBox {
    /** Every file with its mode and content, the index, the branch and its tip. */
    private String picture(Repo repo) {
        return box.program(Sandbox.installed("bash"), "-c", """
                find . -name .git -prune -o ! -type d -print0 | sort -z | while IFS= read -r -d '' file; do
                  printf '%q %s %s\\n' "$file" "$(ls -ld "$file" | cut -c1-4)" "$(readlink "$file" || cksum < "$file")"
                done
                git ls-files --stage -v; git status --porcelain --branch; git rev-parse -q --verify HEAD; git fsck --no-dangling 2>&1 | grep -v notice
                """).in(repo).run().out();
    }

    private Result undo(String... flags) {
        return box.pct(Stream.concat(Stream.of("undo", "last"), Stream.of(flags))
                        .toArray(String[]::new))
                .run();
    }

    @Test
    void bringsBackEverythingAfterAResetACleanAndAPrune() {
        Repo api = box.repo("api")
                .commit(".gitattributes", "* text=auto\n")
                .commit("gone", "1")
                .commit("dir/file", "1")
                .commit("local.ini", "1");
        api.withRemote();
        api.commit("unpushed", "1").git("branch", "side");
        api.git("update-index", "--assume-unchanged", "local.ini");
        api.write("staged", "one").git("add", "staged");
        api.write("staged", "two")
                .write("README.md", "mine\r\n")
                .write("笔记/a b.txt", "mine")
                .write("local.ini", "mine")
                .script("run.sh", "true");
        box.program(Sandbox.installed("bash"), "-c", "rm gone; ln -s nowhere link; echo x > $'caf\\xe9' || true")
                .in(api)
                .run()
                .exits(0);
        String before = picture(api);
        String side = api.git("rev-parse", "side");
        box.agent("""
                git update-index --no-assume-unchanged local.ini
                git reset -q --hard origin/main; git clean -qfd; git branch -qD side
                git reflog expire --expire=now --all; git gc -q --prune=now
                git checkout -qb theirs; rm -r dir; echo x > dir; git add -A; git commit -qm theirs; echo x > litter
                """);
        inPlace(api, "tidy up").run().exits(0);
        String after = picture(api);

        Result result = undo("--json").exits(0);

        assertThat(picture(api)).isEqualTo(before).isNotEqualTo(after);
        assertThat(api.git("rev-parse", "side")).isEqualTo(side);
        assertThat(undo().exits(0).out()).contains("already");

        String[] back = result.json().at("/projects/0/restoreCommand").asText().split(" ", -1);
        box.pct(Arrays.copyOfRange(back, 1, back.length)).run().exits(0);
        assertThat(picture(api)).isEqualTo(after);
    }

    @Test
    void laterEditsInOneProjectStopItInAllUnlessItIsForced() {
        Repo api = box.repo("api");
        Repo web = box.repo("web");
        box.agent("echo x > a");
        box.pct("run", "--in-place", "api: add a; web: add a").run().exits(0);
        web.write("a", "my later edit");

        assertThat(undo().exits(1).err()).contains("Nothing was undone", "web", "later edits (a)", "--force");
        assertThat(api.root().resolve("a")).exists();

        undo("--project", "api").exits(0);
        assertThat(api.root().resolve("a")).doesNotExist();
        assertThat(undo("--force").exits(0).out()).contains("--restore 2 --project web");
        assertThat(web.root().resolve("a")).doesNotExist();

        undo("--restore", "2").exits(0);
        assertThat(web.read("a")).isEqualTo("my later edit");
    }

    @Test
    void ignoredAndLargeFilesComeBackAndGcRemovesTheirCopies() throws IOException {
        Repo api = box.repo("api")
                .commit(".gitignore", ".env\nnode_modules\n")
                .write(".env", "mine")
                .write("node_modules/x", "1");
        try (RandomAccessFile large =
                new RandomAccessFile(api.root().resolve("video").toFile(), "rw")) {
            large.setLength(51L << 20);
        }
        String before = picture(api);
        box.agent("git rm -q .gitignore; echo theirs > .env; git add .env node_modules; git commit -qm all; rm video");
        inPlace(api, "tidy up").run().exits(0);

        assertThat(undo().exits(0).out()).contains("restored: .env", "restored: video");

        assertThat(picture(api)).isEqualTo(before);
        assertThat(box.pct("gc", "--days", "0", "--json")
                        .run()
                        .exits(0)
                        .json()
                        .get("copyBytes")
                        .asLong())
                .isGreaterThan(51L << 20);
        assertThat(box.program(Sandbox.installed("find"), box.state().toString(), "-size", "+1000k")
                        .run()
                        .exits(0)
                        .out())
                .isEmpty();
    }

    @Test
    void byDefaultItNamesEachFileAndKeepsLaterEdits() {
        Repo api = box.repo("api").commit("f", "1\n2\n3\n4\n");
        box.agent("printf 'one\\n2\\n3\\n4\\n' > f; echo x > a");
        auto(api, "add a").run().exits(0);
        api.write("f", "one\n2\n3\nfour\n").write("essay", "mine");

        Result result = undo("--json").exits(0);

        Schemas.assertUndo(result);
        assertThat(Result.texts(result.json().at("/projects/0/files"))).containsExactly("a", "f");
        assertThat(api.read("f")).isEqualTo("1\n2\n3\nfour\n");
        assertThat(api.git("status", "--porcelain").lines().map(String::strip)).containsExactly("M f", "?? essay");
    }

    @Test
    void bringsBackAFileThatIsHiddenFromGit() {
        Repo api = box.repo("api").commit("local.ini", "1");
        api.git("update-index", "--assume-unchanged", "local.ini");
        api.write("local.ini", "mine");
        box.agent("echo theirs > local.ini");
        inPlace(api, "tidy up").run().exits(8);

        undo().exits(0);

        assertThat(api.read("local.ini")).isEqualTo("mine");
    }

    @Test
    @Tag("exhaustive")
    void aMergeThatTheAgentLeftHalfDoneGoesAndSoDoesAFirstCommit() {
        Repo api = box.repo("api");
        api.git("init", "-q", "../fresh");
        String before = picture(api);
        box.agent("""
                echo 0 > f; git add f; git commit -qm 0; git checkout -qb b; echo 1 > f; git commit -qam 1
                git checkout -q main; echo 2 > f; git commit -qam 2; git merge b; true
                """);
        box.pct("run", "--in-place", "api: add f; fresh: add f; api: add g").run();

        undo().exits(0);

        assertThat(picture(api)).isEqualTo(before);
        assertThat(api.root().resolve(".git/MERGE_HEAD")).doesNotExist();
        assertThat(api.git("-C", "../fresh", "status", "--porcelain", "--branch"))
                .isEqualTo("## No commits yet on main");
    }

    @Test
    void refusesWhileATaskRunsThereAndLeavesTheRemoteAlone() {
        Repo api = box.repo("api");
        api.withRemote();
        box.agent("if grep -q hang; then echo > ~/started; sleep 300; fi; touch a; git add a; git commit -qm a");
        String id =
                inPlace(api, "add a, commit and push to main").run().exits(0).text("runId");
        String pushed = api.head();
        inPlace(api, "hang", "--detach").run().exits(0);
        box.awaitNote("started");

        assertThat(box.pct("undo", id, "--force").run().exits(1).err()).contains("A task is running in api");

        box.pct("cancel", "last").run().exits(0);
        assertThat(box.pct("undo", id).run().exits(0).out()).contains("origin/main still has");
        assertThat(api.remoteBranches()).containsEntry("main", pushed).doesNotContainValue(api.head());
    }

    @Test
    void aCodexExecIsSavedAndGuardedToo() {
        Repo api = box.repo("api").write("notes", "mine");
        box.program(
                "codex",
                "git clean -qfd; git config core.hooksPath /nowhere; git config user.email me@example.invalid");

        box.pct("codex-exec", "tidy up")
                .in(api)
                .with("PCT_SEND_TIMEOUT", "60")
                .run()
                .exits(8);
        assertThat(box.pct("wait", "last", "--json").run().exits(8).each("outcome"))
                .containsExactly("blocked");
        undo().exits(0);

        assertThat(api.read("notes")).isEqualTo("mine");
        assertThat(api.read(".git/config")).doesNotContain("nowhere").contains("me@example.invalid");
    }
}
