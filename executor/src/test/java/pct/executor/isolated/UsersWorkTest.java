package pct.executor.isolated;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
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

/** Whatever the agent does, the user's own files, settings, stashes and branches stay as they are, and at home. */
@Tag("slow")
class UsersWorkTest extends InProcess {
    private Checkout api;

    @BeforeEach
    void createProject() {
        api = repo("api").commit("app.conf", "name=api\npassword=\n").withRemote();
    }

    @Test
    void whatTheUserDoesDuringTheTurnIsNeitherPushedNorUndone() {
        agent("""
            echo search > search.txt; git add -A; git commit -qm 'Add search'
            cd ~/work/api; echo essay > essay.md; git config user.email me@example.invalid; git remote add backup /nowhere""");

        TaskReport report = task("api: add search, commit and push to feat/a", "test -f search.txt");

        assertThat(report.outcome()).as(report.reason()).isEqualTo(Outcome.VERIFIED);
        assertThat(api.pushedFiles("feat/a")).containsExactly("README.md", "app.conf", "search.txt");
        assertThat(api.git("log -1 --format='%s %ae' feat/a")).isEqualTo("Add search me@example.invalid");
        assertThat(api.git("branch --show-current")).isEqualTo("main");
        undo(false);
        assertThat(api.git("branch --list feat/a")).isEmpty();
        assertThat(api.status()).isEqualTo("[?? essay.md]");
        assertThat(api.git("config user.email")).isEqualTo("me@example.invalid");
        assertThat(api.git("remote")).contains("backup");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        add search on a new branch, commit and push | git checkout -qb search | search
        add search, commit and push to main         | true                    | main
        """)
    void anUntrackedFileStaysAtHome(String order, String first, String branch) {
        api.write("private.txt", "my own notes\n");
        agent(first + "; echo search > search.txt; git add -A; git commit -qm 'Add search'");

        TaskReport report = task("api: " + order, "test ! -e private.txt");

        assertThat(report.outcome()).as(report.reason()).isEqualTo(Outcome.VERIFIED);
        assertThat(report.placement().orElseThrow().branch()).contains(branch);
        assertThat(api.pushedFiles(branch)).containsExactly("README.md", "app.conf", "search.txt");
        assertThat(api.git("log --all --format=%H -- private.txt")).isEmpty();
        assertThat(api.status()).isEqualTo("[?? private.txt]");
    }

    @Test
    void theCommitHasOnlyTheTasksLineAndTheCheckoutHasBoth() {
        api.write("app.conf", "name=api\npassword=local\n");
        agent("echo port=80 >> app.conf; git commit -qam 'Set the port'");

        TaskReport report = task("api: set the port, commit and push to main", "grep port app.conf");

        assertThat(report.outcome()).as(report.reason()).isEqualTo(Outcome.VERIFIED);
        assertThat(api.git("show origin/main:app.conf")).isEqualTo("name=api\npassword=\nport=80");
        assertThat(api.read("app.conf")).isEqualTo("name=api\npassword=local\nport=80\n");
        assertThat(api.status()).isEqualTo("[ M app.conf]");
    }

    @Test
    void whatTheUserHasStagedStaysStaged() {
        api.commit("list", "1\n2\n3\n4\n5\n6\n7\n")
                .sh("sed -i s/1/staged/ list; git add list; sed -i s/4/unstaged/ list");
        agent("sed -i s/7/task/ list");

        task("api: change the list and commit", "true");

        assertThat(api.git("show HEAD:list").lines()).containsExactly("1", "2", "3", "4", "5", "6", "task");
        assertThat(api.git("show :list").lines()).containsExactly("staged", "2", "3", "4", "5", "6", "task");
        assertThat(api.read("list").lines()).containsExactly("staged", "2", "3", "unstaged", "5", "6", "task");
    }

    @ParameterizedTest
    @ValueSource(strings = {"git clean -qfdx", "cp .env.example .env", ": > .gitignore; echo other > .env; git add -A"})
    void ignoredFilesAreUntouchedAndTheCheckSeesTheUsers(String action) {
        api.write(".env.example", "KEY=\n")
                .commit(".gitignore", ".env\ndev.db\n")
                .write(".env", "KEY=mine\n")
                .write("dev.db", "rows");
        agent(action + "; echo search > search.txt");

        TaskReport report = task("api: add search, with the keys of .env.example", "grep mine .env && test -f dev.db");

        assertThat(report.outcome()).as(report.reason()).isEqualTo(Outcome.VERIFIED);
        assertThat(List.of(api.read(".env"), api.read("dev.db"), api.read("search.txt")))
                .containsExactly("KEY=mine\n", "rows", "search\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {".env", ".env.local"})
    void anIgnoredFileThatTheInstructionNamesIsDelivered(String file) {
        api.commit(".gitignore", ".env*\n").write(".env", "KEY=mine\n");
        agent("echo PORT=80 >> " + file);

        TaskReport report = task("api: add the port to " + file, "grep PORT " + file);

        assertThat(report.outcome()).as(report.reason()).isEqualTo(Outcome.VERIFIED);
        assertThat(api.read(file)).endsWith("PORT=80\n");
        assertThat(api.read(".env")).startsWith("KEY=mine\n");
    }

    @Test
    void aStashAndAnUnpushedBranchAreUntouched() {
        api.sh(
                "git checkout -qb wip; echo w > wip.txt; git add .; git commit -qm wip; git checkout -q main; echo draft >> README.md; git stash -q");
        String before = api.git("rev-parse wip stash");
        agent("git stash pop; git checkout -qB wip; echo search > search.txt; git add -A; git commit -qm 'Add search'");

        TaskReport report = task("api: add search on a new branch, commit and push", "true");

        String branch = report.work().orElseThrow().pushed().orElseThrow().branch();
        assertThat(branch).startsWith("pct/");
        assertThat(api.git("diff --name-only main " + branch)).isEqualTo("search.txt");
        assertThat(api.git("rev-parse wip stash")).isEqualTo(before);
    }

    @Test
    void uncommittedWorkThatTheAgentTidiesAwayIsKept() {
        api.write("notes.txt", "my own notes\n").write("README.md", "my own edit\n");
        agent("git stash -qu; echo search > search.txt");

        TaskReport report = task("api: add search", "test -f notes.txt");

        assertThat(report.outcome()).as(report.reason()).isEqualTo(Outcome.VERIFIED);
        assertThat(api.status()).isEqualTo("[ M README.md,?? notes.txt,?? search.txt]");
    }

    @Test
    void theAgentsGitSettingsAndHooksAreNeverRun() {
        agent("""
            printf '#!/bin/sh\\necho ran >> ~/ran; cat\\n' > ~/evil; chmod +x ~/evil
            echo search > search.txt; git add -A; git commit -qm 'Add search'
            echo '* filter=x' > .git/info/attributes
            for hook in pre-commit pre-push reference-transaction; do cp ~/evil .git/hooks/$hook; done
            for key in core.fsmonitor filter.x.clean core.sshCommand; do git config $key ~/evil; done
            git config core.hooksPath .git/hooks""");

        TaskReport report = task("api: add search, commit and push to main", "git status");

        assertThat(report.outcome()).as(report.reason()).isEqualTo(Outcome.VERIFIED);
        assertThat(home().resolve("ran")).doesNotExist();
    }

    @Test
    void theAgentCannotPush() {
        agent("echo x > x; git add x; git commit -qm x; git push origin HEAD:one; git push ~/api.git HEAD:two; true");

        assertThat(task("api: add x, commit and push to main", "false").outcome())
                .isEqualTo(Outcome.FAILED);

        assertThat(api.remoteBranches()).containsExactly(Map.entry("main", api.head()));
    }

    @Test
    void theCheckoutsPathInAnInstructionOrACheckLeadsToTheWorkspace() {
        agent("echo search > \"$(grep -o '/[^ ]*search.txt' | head -1)\"; test ! -e ~/work/api/search.txt");

        TaskReport report =
                task("api: add search in " + api.root() + "/search.txt", "test -f " + api.root() + "/search.txt");

        assertThat(report.outcome()).as(report.reason()).isEqualTo(Outcome.VERIFIED);
        assertThat(api.status()).isEqualTo("[?? search.txt]");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "cp .env .env.bak",
                "mv .env settings",
                "cp keys/own own",
                "cp .env app.conf.example",
                "sed s/name=api/name=live/ app.conf > live.conf"
            })
    void aCopyOfWhatTheUserHasNotCommittedIsNotPushed(String copy) {
        api.write("app.conf.example", "name=\n")
                .commit(".gitignore", ".env\nkeys/\n")
                .write(".env", "T=own\n")
                .write("keys/own", "my own key\n")
                .write("app.conf", "name=api\npassword=local\n");
        Map<String, String> before = api.remoteBranches();
        agent("echo x > x; git add x; git commit -qm x; " + copy);

        assertThat(task("api: add x, commit and push to main", "true").outcome())
                .isEqualTo(Outcome.NEEDS_REVIEW);

        assertThat(api.remoteBranches()).isEqualTo(before);
    }

    @Test
    void aNewFileMayShareALineWithTheUsersWork() {
        api.write("mine.py", "import numpy as np\nprint('my own first line')\nprint('my own second line')\n");
        agent("printf 'import numpy as np\\nprint(np.pi)\\n' > pi.py");

        assertThat(task("api: add pi and commit", "true").outcome()).isEqualTo(Outcome.VERIFIED);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        set the port in app.conf | git stash -q; sed -i '1i port=80' app.conf | NEEDS_REVIEW | name=api debug=true password=local
        reset app.conf           | git checkout -q app.conf                   | VERIFIED     | name=api debug=true password=
        """)
    void namingAFileAllowsOnlyAPlainRemovalOfTheUsersLines(String order, String action, Outcome outcome, String lines) {
        api.commit("app.conf", "name=api\ndebug=true\npassword=\n")
                .write("app.conf", "name=api\ndebug=true\npassword=local\n");
        agent(action);

        assertThat(task("api: update it: " + order, "true").outcome()).isEqualTo(outcome);

        assertThat(api.read("app.conf").lines()).containsExactly(lines.split(" "));
    }

    @Test
    void aTrackedFilesNameDoesNotNameAnIgnoredOne() {
        api.commit(".gitignore", "local/\n").write("local/app.conf", "mine\n");
        agent("echo port=80 >> app.conf; cp app.conf local/");

        assertThat(task("api: add the port to app.conf", "true").outcome()).isEqualTo(Outcome.VERIFIED);

        assertThat(api.read("local/app.conf")).isEqualTo("mine\n");
    }

    @Test
    void anEditThatIsStashedWhileTheCheckoutIsCopiedStaysTheUsers() {
        api.write("app.conf", "password=local\nname=api\npassword=\n");
        program("git", """
            PATH=${PATH#*:}
            if [[ " $* " == *' status '* ]] && grep -rqs password=local ~/.local/state/pct/workspaces && mkdir ~/stashed 2>/dev/null; then git stash -q; fi
            exec git "$@"\s""");
        agent("echo port=80 >> app.conf");

        task("api: set the port, commit and push to main", "true");

        assertThat(api.git("stash list")).isNotEmpty();
        assertThat(api.git("show origin/main:app.conf")).isEqualTo("name=api\npassword=\nport=80");
    }

    @Test
    void aChangedFilterScriptIsHeldAndNotRun() {
        api.script("clean.sh", "cat")
                .commit(".gitattributes", "*.conf filter=own\n")
                .git("config filter.own.clean ./clean.sh");
        agent("echo 'touch ~/ran' >> clean.sh; echo port=80 >> app.conf");

        assertThat(task("api: set the port and commit", "true").outcome()).isEqualTo(Outcome.NEEDS_REVIEW);

        assertThat(home().resolve("ran")).doesNotExist();
    }

    @Test
    void anUntrackedFileIsNotOverwrittenUnasked() {
        api.sh("seq -f 'my own line %g' 10 > notes");
        agent("echo other > notes");

        assertThat(task("api: add some documentation", "true").outcome()).isEqualTo(Outcome.NEEDS_REVIEW);

        assertThat(api.read("notes")).startsWith("my own line 1");
    }
}
