package pct.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pct.e2e.rig.BlackBox;
import pct.e2e.rig.Call;
import pct.e2e.rig.Repo;
import pct.e2e.rig.Result;
import pct.e2e.rig.Sandbox;

/** Each mistake gets one clear message and the right exit code, and leaves nothing half started. */
class BadInputIT extends BlackBox {
    private Repo api;

    @BeforeEach
    void project() {
        api = box.repo("api");
        box.agent("touch new");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            run,--json                                 | message is empty
            route,--json,；                             | message is empty
            auto,--json                                | --instruction
            run,--json,--jsno,fix                      | `--jsno` is not an option
            run,--json,--timeout,soon,fix              | `soon` is not a duration
            run,--json,--max-retries,0,fix             | `0` is not a number of attempts
            run,--json,--check=,fix                    | the check is empty
            run,--json,--check,true,--no-check,fix     | contradict
            run,--json,--agent,nobody,fix              | no agent named nobody
            rnu,--json                                 | `rnu` is not an option or command
            """)
    void badArguments(String arguments, String cause) {
        assertRefused(box.pct(arguments.split(",")).in(api), 1, cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            .config/pct/config.yaml | agent: codex\\nrots: [~/work]           | config.yaml, line 2, key `rots`: unknown key. Did you mean `roots`?
            .config/pct/rules.yaml  | verbs:\\n  - id: mine\\n    pattern: (   | rules.yaml, line 3, key `verbs.pattern`: rule `mine`
            work/api/.pct.yaml      | check: a\\n  timeout: 3                 | .pct.yaml, line 2: this is not valid YAML
            """)
    void badYaml(String file, String text, String cause) {
        Sandbox.write(box.home.resolve(file), text.replace("\\n", "\n"));

        assertRefused(box.pct("run", "--json", "fix it").in(api), 1, cause);
        assertThat(box.pct("doctor").in(api).run().exits(1).out())
                .contains("[FAIL] configuration", "  Fix: ", "[PASS] session");
    }

    @ParameterizedTest
    @ValueSource(strings = {"tmux", "git", "codex"})
    void aMissingProgram(String name) {
        box.config("");
        box.uninstall(name);

        assertThat(assertRefused(auto(api, "fix it"), 7, name + " is not on PATH")
                        .err())
                .contains("pct doctor");
        assertThat(box.pct("doctor").run().exits(1).out())
                .containsPattern("\\[FAIL] " + name + ": .*\n  Fix: Install it")
                .endsWith("not healthy\n");
    }

    @Test
    void textThatIsTooLongOrNotUtf8() {
        assertRefused(box.pct("run", "--json", "-").in(api).reading("修".repeat(400_000)), 1, "limit of 1 MB");
        assertRefused(
                box.pct("run", "--json", "-").in(api).reading("修复".getBytes(Charset.forName("GBK"))), 1, "not UTF-8");
    }

    @Test
    void aStackTraceWithItsCauseIsPrintedOnlyOnRequest() {
        Call call = box.pct("run", "-").in(api).reading("修复".getBytes(Charset.forName("GBK")));

        assertThat(call.run().exits(1).err().lines()).singleElement().asString().contains("not UTF-8");
        Result traced = call.with("PCT_DEBUG", "1").run();
        assertThat(traced.exitCode()).isEqualTo(1);
        assertThat(traced.err())
                .startsWith("pct: Standard input is not UTF-8")
                .contains("\tat pct.cli.", "Caused by: java.nio.charset.MalformedInputException");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            run,--json,--agent,nobody,fix   | 没有名为 nobody 的智能体         | There is no agent named nobody
            read,--json,--lines,many        | --lines：`many` 不是 0 到      | --lines: `many` is not a whole number
            status,--json,--project,nowhere | 找不到项目 nowhere             | Project nowhere was not found
            """)
    void anErrorIsInTheLanguageOfTheLocaleAndItsJsonInEnglish(String arguments, String chinese, String english) {
        // The locale need not be installed. PERL_BADLANG keeps the rig's perl from warning of that.
        Result result = box.pct(arguments.split(","))
                .in(api)
                .with("LANG", "zh_CN.UTF-8")
                .with("PERL_BADLANG", "0")
                .run()
                .exits(1);

        assertThat(result.err().lines()).singleElement().asString().startsWith("pct: " + chinese);
        assertThat(result.text("error")).startsWith(english);
    }

    @Test
    void aFolderThatIsNoRepository() {
        assertThat(box.pct("auto", "--instruction", "fix it").run().exits(5).out())
                .contains("not in a git repository");
        assertThat(box.state()).doesNotExist();
    }

    @Test
    void aStateFolderThatCannotBeMade() {
        assertRefused(auto(api, "fix it").with("PCT_HOME", api.root() + "/README.md/state"), 1, "Cannot create");
    }

    @Test
    void oneBrokenProjectDoesNotHoldUpTheOthers() {
        api.write(".pct.yaml", "chek: make");
        box.repo("corrupt").write(".git/index", "not an index");
        box.repo("web");

        Result result = box.pct("run", "--json", "api: add a; corrupt: add b; web: add c")
                .run()
                .exits(8);

        assertThat(result.each("outcome")).containsExactly("blocked", "blocked", "unverified");
        assertThat(result.each("reason").get(0)).contains(".pct.yaml, line 1", "`check`");
        assertThat(result.each("reason").get(1)).contains("git status failed");
    }

    private Result assertRefused(Call call, int exitCode, String cause) {
        Result result = call.run().exits(exitCode);
        assertThat(result.err().lines()).singleElement().asString().contains(cause);
        assertThat(result.text("error")).contains(cause);
        assertThat(box.sessions()).isEmpty();
        assertThat(box.state()).doesNotExist();
        return result;
    }

    @Test
    void anOptionInsideUnquotedTextIsRefusedAndNotDropped() {

        assertThat(box.pct("run", "fix", "the", "--no-check", "flag")
                        .in(api)
                        .run()
                        .exits(1)
                        .err())
                .contains("`--no-check`", "quotes");
        box.pct("run", "fix", "the", "flag", "--dry-run").in(api).run().exits(0);
    }
}
