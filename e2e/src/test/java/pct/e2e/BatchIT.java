package pct.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import pct.e2e.rig.BlackBox;
import pct.e2e.rig.Call;
import pct.e2e.rig.Person;
import pct.e2e.rig.Repo;
import pct.e2e.rig.Result;
import pct.e2e.rig.Sandbox;
import pct.e2e.rig.Schemas;

/** Running a task file. */
class BatchIT extends BlackBox {
    /** Runs its instruction's last line as bash, whatever notes follow it. */
    private static final String OBEDIENT =
            "await() { until [ -e ~/$1 ]; do sleep 0.05; done; }; line=$(grep -v '^(From pct' | grep . | tail -1); echo ${PWD##*/} >> ~/turns; date +%N >> work; eval \"$line\"";

    private Repo api;

    @BeforeEach
    void threeProjects() {
        api = box.repo("api");
        box.repo("web");
        box.repo("商城");
        box.agent(OBEDIENT, "maxRetries: 1");
    }

    @Test
    void jobsRunProjectsSideBySideAndEachProjectInOrder() {
        api.git("worktree", "add", "-q", "../twin");
        Result result = batch("""
                        - {project: api, instruction: "add a\\nawait web; echo 1 >> ~/order"}
                        - {project: api, instruction: "add b\\necho 2 >> ~/order"}
                        - {project: twin, instruction: "add c\\necho 3 >> ~/order"}
                        - {project: ghost, instruction: add d}
                        - {project: web, instruction: "add e\\ntouch ~/web"}
                        """, "--jobs", "4").run().exits(8);

        assertThat(result.each("project")).containsExactly("api", "api", "twin", "ghost", "web");
        assertThat(result.each("success")).containsExactly("true", "true", "true", "false", "true");
        assertThat(box.note("order")).isEqualTo("1\n2\n3\n");
        assertThat(result.err()).contains("(5 of 5)").doesNotContain("\033");
    }

    @Test
    void aTaskWhoseNeedFailedIsSkippedAndResumingRunsOnlyWhatIsLeft() {
        Result result = batch("""
                        - {project: 商城, needs: bump, id: client, instruction: "add a\\ntrue"}
                        - {projects: [api, web], id: bump, check: '[ ${PWD##*/} = api -o -e ~/go ]', instruction: "add b\\ntrue"}
                        - {project: api, needs: client, instruction: "add c\\ntrue"}
                        """).run().exits(8);

        assertThat(result.each("outcome")).containsExactly("skipped", "verified", "failed", "skipped");
        assertThat(result.each("reason").get(0)).contains("bump");
        assertThat(box.sessions()).containsExactly("api-code-session", "web-code-session");
        Sandbox.write(box.home.resolve("go"), "");
        box.pct("resume", "last", "--failed").run().exits(0);
        assertThat(box.note("turns").lines()).containsExactly("api", "web", "web", "商城", "api");
        assertThat(box.sessions()).isEmpty();
    }

    @Test
    void onlySessionsThatItMadeAndNobodyUsedAreClosed() {
        box.pct("start").in(api).run().exits(0);
        Call.Running run = batch(
                        "- {projects: [api, web, 商城], instruction: \"add a\\n[ ${PWD##*/} != web ] || { echo > ~/started; await go; }\"}")
                .start();
        box.awaitNote("started");
        box.pct("send", "--project", "web", "--timeout", "60", "export MINE=1")
                .run()
                .exits(0);
        Sandbox.write(box.home.resolve("go"), "");
        run.finish().exits(0);

        assertThat(box.sessions()).containsExactly("api-code-session", "web-code-session");
        batch("- {project: 商城, instruction: \"add a\\ntrue\"}", "--keep-sessions")
                .run()
                .exits(0);
        assertThat(box.sessions()).contains("商城-code-session");
    }

    @Test
    void killedJobsAreAllAdoptedAndCancelledOnesAllStopped() {
        String held = "- {projects: [api, web, 商城], instruction: \"add a\\necho $$ >> ~/agents; await %s\"}";
        Call.Running run = batch(held.formatted("go"), "--jobs", "3").start();
        Sandbox.eventually(() -> assertThat(box.note("agents").lines()).hasSize(3));
        run.process().destroyForcibly().onExit().join();
        Schemas.assertReport(box.pct("show", "last", "--json").run().exits(0));
        Sandbox.write(box.home.resolve("go"), "");
        box.pct("resume", "last").run().exits(0);
        assertThat(box.note("turns").lines()).hasSize(3);

        batch(held.formatted("never"), "--jobs", "2", "--detach").run().exits(0);
        Sandbox.eventually(() -> assertThat(box.note("agents").lines()).hasSize(5));

        assertThat(box.pct("cancel", "last", "--json").run().exits(0).each("outcome"))
                .containsOnly("cancelled");
        assertThat(box.note("agents").lines()).hasSize(5).noneMatch(Sandbox::isRunning);
    }

    @Test
    void aLimitThatOneJobMeetsHoldsTheOthers() {
        box.program("codex", """
                echo ${PWD##*/} >> ~/codex
                echo '{"type":"turn.failed","error":{"message":"Rate limit reached. Please try again in 600s."}}'; exit 1
                """);
        batch("""
                        - {project: api, agent: codex, instruction: add a}
                        - {project: web, instruction: "add b\\nawait go"}
                        - {project: web, agent: codex, instruction: add c}
                        """, "--jobs", "2", "--detach").run().exits(0);
        Sandbox.eventually(() -> assertThat(stages().get(0)).isEqualTo("waiting"));
        Sandbox.write(box.home.resolve("go"), "");

        Sandbox.eventually(() -> assertThat(stages()).containsExactly("waiting", "", "waiting"));
        assertThat(box.note("codex")).isEqualTo("api\n");
    }

    @Test
    void aNarrowTerminalGetsAnAlignedTableThatIsDrawnInPlace() {
        Sandbox.write(
                box.work.resolve("x.yaml"),
                "- {projects: [商城, api, web], instruction: \"add a\\necho compiling; await go\"}");
        Person person = Person.in(box, api, 40);
        person.types("clear; NO_COLOR=1 ").runsPct("batch -j 2 ../x.yaml > ~/report");

        person.sees("api     agent           1");
        person.sees("商城    agent           1");
        person.sees("  compiling\nweb     queued\n0 of 3 done");
        // Typed lines move the cursor away from the table.
        person.presses("Enter").presses("Enter");
        Sandbox.write(box.home.resolve("go"), "");
        person.sees("3 of 3 done");
        assertThat(person.screen()).containsOnlyOnce("project").doesNotContain("compiling", "\033");
    }

    @Test
    void inMarkdownTheUsersTextStaysText() {
        box.repo("a_b_[x](y)");
        batch(
                        "- {project: 'a_b_[x](y)', check: \"echo 'error: ```'; echo 'error: # <b>'; false\", instruction: \"add ``@all`` <img src=x> *a*\\ntouch '`![i](u)'\"}")
                .run()
                .exits(8);

        String html = HtmlRenderer.builder()
                .build()
                .render(Parser.builder()
                        .build()
                        .parse(box.pct("show", "last", "--markdown")
                                .run()
                                .exits(0)
                                .out()));

        assertThat(html)
                .contains(
                        "<code>a_b_[x](y)</code>",
                        "``@all`` &lt;img src=x&gt; *a*",
                        "<code>`![i](u)</code>",
                        "error: # &lt;b&gt;");
        assertThat(html.replaceAll("(?s)<code.*?</code>", ""))
                .doesNotContain("@", "<a", "<img", "<em", "<h", "<b>", "error");
    }

    private List<String> stages() {
        return box.pct("show", "last", "--json")
                .run()
                .json()
                .get("tasks")
                .valueStream()
                .map(task -> task.path("stage").asText())
                .toList();
    }

    private Call batch(String yaml, String... flags) {
        return box.pct(Stream.concat(Stream.of("batch", "--json", "--format", "yaml", "-"), Stream.of(flags))
                        .toArray(String[]::new))
                .reading(yaml);
    }
}
