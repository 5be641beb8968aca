package pct.executor.page;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import pct.executor.RunService;
import pct.executor.journal.Run;
import pct.executor.report.RunListener;
import pct.executor.report.TaskState;
import pct.executor.rig.Checkout;
import pct.executor.rig.InProcess;
import pct.system.state.PrivateFiles;

class RunPageTest extends InProcess {
    private static final String KEY_LINE = "MIIEvQIBADANBgkqhkiG9w0BAQEFAASCBKcwggSjAgEAAoIBAQC7VJTUt9Us8c";

    @Test
    void everyTasksChangeIsShownWithWhereItIs() {
        repo("api").withRemote();
        repo("web");
        repo("docs");
        agent("echo in-${PWD##*/} > a.txt; [ -e fail ] && echo held > a.txt; echo All done.", "maxRetries: 1");
        new Checkout(this, home().resolve("work/web")).commit("fail", "");
        run(
                "api: add a, commit and push to feat/a; web: add a; docs: add a",
                "if grep -q held a.txt; then echo \"error: bad $PWD/a.txt\"; exit 3; fi");

        assertThat(text())
                .containsSubsequence("api", "On branch feat/a", "Pushed to origin/feat/a", "All done.", "a.txt")
                .containsSubsequence("web", "failed", "Held", "exit 3", "error: bad a.txt", "--task 2", "held")
                .containsSubsequence("docs", "1 file", "+1", "In your checkout, uncommitted", "a.txt");
        reject();
        assertThat(text()).contains("Rejected").doesNotContain("pct reject");
    }

    @Test
    void eachKindOfFileIsNamedForWhatHappenedToIt() {
        repo("api")
                .commit("old name", "a\nb\nc\n")
                .commit("run.sh", "x\n")
                .commit("gone", "bye\n")
                .commit("dos", "one\r\n")
                .git("config diff.suppressBlankEmpty true");
        agent("""
                mv 'old name' '新 名'; chmod +x run.sh; rm gone; echo one > dos; ln -s run.sh link; : > empty
                printf '\\0\\1' > logo.png; printf 'caf\\xe9' > latin; echo x > $'a"b\\\\c\\n\\001d'; echo x > $'bad\\xff'
                printf '%s\\n' 'diff --git a/x b/x' '++ b/x' '@@ -1 +1 @@' > patch
                """);
        task("api: tidy up the files");

        assertThat(text())
                .contains("新 名renamed from old name", "run.shmade executable", "gonedeleted−1", "one␍", "emptynew")
                .contains("linknew · symbolic link", "logo.pngnew · binary", "not UTF-8", "No newline at the end")
                .contains(
                        "a&quot;b\\c\\nU+0001d",
                        "bad\uFFFD",
                        "patchnew+3diff --git a/x b/x++ b/x@@ -1 +1 @@",
                        "11 files");
    }

    @Test
    void linesHaveTheirNumbersAndTheChangedWordsAreMarked() {
        repo("api").sh("seq -f 'let count = %g;' 30 > a.js; git add -A; git commit -qm a");
        agent("sed -i.bak -e 2d -e 's/= 25;/= 250;/' a.js; rm a.js.bak");
        task("api: change the counts");

        assertThat(page())
                .containsSubsequence(
                        "<del data-n=\"2\">let count = 2;</del><div data-n=\"2\">let count = 3;",
                        "class=\"gap\"",
                        "<del data-n=\"25\">let count = <mark>25</mark>;</del>",
                        "<ins data-n=\"24\">let count = <mark>250</mark>;</ins>");
    }

    @Test
    void secretsAreRedactedAcrossLinesAndBeforeTheyAreCutOrEscaped() {
        set("DB_PASSWORD", "hunter<2>&\"more");
        String body = IntStream.range(10, 30)
                .mapToObj(i -> "  " + KEY_LINE + i + "\r\n")
                .collect(joining());
        repo("api")
                .commit("middle.pem", "-----BEGIN PRIVATE KEY-----\n" + body + "-----END PRIVATE KEY-----\n")
                .commit(
                        "short.pem",
                        "-----BEGIN PRIVATE KEY-----\noldoldoldoldoldold\nsharedtail\n-----END PRIVATE KEY-----\n");
        agent("""
                sed -i.bak 's/8c20/8c99/; s/oldoldold/newnewnew/' *.pem; rm *.bak
                echo "password=$DB_PASSWORD" > plain
                echo "$(printf ' %.0s' {1..1990})$DB_PASSWORD" > cut
                """);
        task("api: rotate the keys");

        assertThat(page())
                .contains("password=[redacted]", "END PRIVATE KEY", "middle.pem")
                .doesNotContain("hunter", "MIIE", "oldold", "newnew", "sharedtail");
    }

    @Test
    void whatIsBeyondTheLimitsIsCounted() {
        repo("api");
        repo("web");
        agent("printf 'x%.0s' {1..3000} > a; for i in {1..7}; do seq -f $i-%g 1600 > b$i; done; touch c{1..300}");
        run("api: add tables; web: add tables");

        assertThat(text())
                .containsSubsequence(
                        "308 files+11201",
                        "1 long line is cut",
                        "1-1500100 more lines are left out",
                        "601 more lines",
                        "8 more files")
                .containsSubsequence("web", "the page has reached its limit", "b7", "10000 lines", "pct diff")
                .doesNotContain("1-1555");
    }

    @Test
    void aQuestionIsWholeAndIsNoFailure() {
        repo("api");
        agent("printf 'Some background. %.0s' {1..100}; echo; echo 'Should I use `Redis` or Postgres?'");
        task("api: add a cache");

        assertThat(page())
                .contains(
                        "task waiting",
                        "Some background. ".repeat(99),
                        "use <code>Redis</code> or Postgres?",
                        "pct reply")
                .doesNotContain("task bad", "badge bad");
    }

    @Test
    void anAnswerIsShownInThePlansLanguage() {
        repo("api");
        agent("printf '入口是：\\n```js\\nmain(<a>)\\n```\\n'");
        task("api：解释一下入口在哪里");

        assertThat(page())
                .contains("lang=\"zh-Hans\"", "已回答", "<pre>main(&lt;a&gt;)</pre>")
                .doesNotContain("<h3>改动");
    }

    @Test
    void workInPlaceIsListedByName() {
        repo("api");
        agent("echo content > a.txt", "workspace: in-place");
        task("api: add a");

        assertThat(text()).contains("no diff was saved", "a.txt").doesNotContain("content");
    }

    @Test
    void aProjectThatIsGoneStillHasItsVerdictAndNames() {
        Checkout api = repo("api");
        agent("echo content > a.txt");
        run("api: add a; ghost: add b");
        PrivateFiles.delete(api.root());

        assertThat(text()).containsSubsequence("unverified", "+1", "cannot be shown", "api is no longer", "a.txt");
    }

    @Test
    void aRunThatHasNotEndedSaysSo() {
        repo("api").commit(".pct.yaml", "check: test -e a.txt\n");
        agent("echo content > a.txt");
        admit("api: add a");
        assertThat(text()).contains("is interrupted", "not started");

        List<String> whileRunning = new ArrayList<>();
        try (Run run = lastRun()) {
            listener = new RunListener() {
                @Override
                public void changed(int number, TaskState task) {
                    whileRunning.add(new RunService(user(), "pct").page(run));
                }
            };
            work(run);
        }

        assertThat(whileRunning)
                .anySatisfy(
                        page -> assertThat(page).contains("still going", "badge active", "saved so far", ">content<"));
    }

    @Test
    void inALargeRunTheTasksStartFolded() {
        repo("api");
        agent("true");
        admit(IntStream.rangeClosed(1, 200).mapToObj(i -> "api: add file" + i).collect(joining("\n")));

        assertThat(page()).contains("not started 200", "add file200").doesNotContain(" open>");
    }

    private String page() {
        try (Run run = lastRun()) {
            String page = new RunService(user(), "pct").page(run);
            assertThat(page).doesNotContain(home().toString());
            return page;
        }
    }

    private String text() {
        return page().replaceFirst("(?s).*<body>", "").replaceAll("<[^>]*>", "");
    }
}
