package pct.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pct.e2e.rig.Result;
import pct.e2e.rig.TerminalBlackBox;
import pct.system.state.Json;

/** What read, summary and status show, and the state file. */
class ReadingIT extends TerminalBlackBox {
    private static final String STATE = ".pct-state.json";

    @Test
    void aLongOutputIsKeptWholeAndItsEarlyErrorIsFound() {
        Result sent = run("echo 'error: early'; seq 100000").exits(0);

        assertThat(sent.out().lines())
                .hasSize(100_001)
                .startsWith("error: early", "1")
                .endsWith("100000");
        assertThat(pct("summary", "--lines", "2").out())
                .startsWith("Summary: exit=0 | cmd=echo 'error: early'; seq 100000\n")
                .endsWith("--- Recent Output ---\n99999\n100000\n--- Errors (grep) ---\nerror: early\n");
        assertThat(pct("read").out().lines()).hasSize(2_000);
        assertThat(pct("read", "--lines", "30000").out().lines())
                .hasSize(30_000)
                .startsWith("70001");
    }

    @Test
    void errorLinesAreWholePlainAndOfThisCommandAlone() {
        String wide = "fatal: \"quoted\" " + "x".repeat(300);
        api.write(
                "output", "0 errors\n\033[31mFAIL\033[0m a.test.js\n10%\r100%\nTraceback\n" + wide + "\npanic: boom\n");
        run("cat output # error").exits(0);

        Result summary = pct("summary", "--json");
        run("echo fine").exits(0);

        assertThat(summary.texts("errorLines")).containsExactly("FAIL a.test.js", "Traceback", wide, "panic: boom");
        assertThat(summary.text("recentOutput")).startsWith("0 errors\nFAIL a.test.js\n100%\n");
        assertThat(pct("summary", "--json").texts("errorLines")).isEmpty();
    }

    @Test
    void binaryOutputAndControlCharactersGiveValidJson() {
        String command = "perl -e 'print map chr, 0..255'; printf '\\n\\\\ \\xff\\xe4\\xb8 end\\n' # \033[1m";
        olderScript("send", "--timeout", "120", command).in(api).run().exits(0);

        assertThat(pct("read", "--json").text("recentOutput")).endsWith(" end").doesNotContain("\033", "\0");
        assertThat(Json.parse(api.read(STATE)).get("lastCommand").asText()).isEqualTo(command);
        assertThat(run("echo next").exits(0).out()).isEqualTo("next\n");
    }

    @Test
    void readingAndDryRunsCreateNothing() {
        assertThat(pct("summary").exits(0).out()).startsWith("Summary: exit=unknown | cmd=(none)\n");
        assertThat(pct("read", "--json").exits(0).text("recentOutput")).isEmpty();
        assertThat(pct("status").exits(0).out()).contains("Session: api-code-session (missing)");
        assertThat(pct("session-name").exits(0).out()).isEqualTo("api-code-session\n");
        assertThat(pct("list", "--json").exits(0).out()).isEqualTo("[]\n");
        assertThat(pct("kill").exits(0).out()).isEqualTo("No session found: api-code-session\n");
        assertThat(pct("send", "--dry-run", "touch ran").exits(0).out()).isEqualTo("touch ran\n");

        assertThat(box.sessions()).isEmpty();
        assertThat(box.state()).doesNotExist();
        assertThat(api.git("status", "--porcelain", "--ignored")).isEmpty();
    }

    @Test
    void theStateFileOfTheOlderScriptsIsReadAndADamagedOneIsRebuilt() {
        api.write(STATE, """
{
  "projectDir": "/elsewhere/api",
  "session": "api-code-session",
  "lastCommand": "make",
  "lastExitCode": 2,
  "phase": "build",
  "updatedAt": "2026-01-02T03:04:05Z"
}
""");
        assertThat(pct("summary").exits(0).out()).startsWith("Summary: exit=2 | cmd=make\n");
        assertThat(pct("status", "--json").text("phase")).isEqualTo("build");
        pct("send", "--timeout", "60", "--phase", "test", "true").exits(0);
        assertThat(api.read(STATE)).contains("/elsewhere/api");

        api.write(STATE, "{\"lastCommand\": \"ma");

        assertThat(pct("status").exits(0).err()).isEmpty();
        assertThat(olderScript("status").in(api).run().exits(0).err()).contains(STATE, "damaged");
        JsonNode rebuilt = Json.parse(api.read(STATE));
        assertThat(rebuilt.fieldNames())
                .toIterable()
                .containsSequence("projectDir", "session", "lastCommand", "lastExitCode", "phase", "updatedAt");
        assertThat(rebuilt.toString()).contains("\"lastCommand\":\"true\",\"lastExitCode\":0,\"phase\":\"test\"");
        assertThat(api.git("status", "--porcelain")).isEmpty();
    }

    @Test
    void underItsOwnNamePctPutsNothingIntoTheProject() {
        box.agent("echo work > work");
        String excludes = api.read(".git/info/exclude");

        run("true").exits(0);
        pct("route", "--json", "--auto-code-routing=true", "fix the login").exits(0);
        pct("status").exits(0);

        assertThat(api.git("status", "--porcelain", "--ignored")).isEqualTo("?? work");
        assertThat(api.read(".git/info/exclude")).isEqualTo(excludes);
        assertThat(box.state().resolve(".pct-routing.log")).content().contains("\"workingDirIsGitRepo\":true");
    }

    @Test
    void theDetachedRunnerOfAnOlderScriptWritesTheStateFile() {
        box.agent("echo work > work");

        olderScript("auto", "--detach", "--instruction", "add work")
                .in(api)
                .run()
                .exits(0);
        pct("wait", "last").exits(0);

        assertThat(api.read(STATE)).contains("\"attempt-1\"");
        assertThat(api.git("status", "--porcelain")).isEqualTo("?? work");
    }

    @Test
    void aStateFileThatWasOnceCommittedIsLeftAlone() {
        api.commit(STATE, "{\"session\": \"api-code-session\"}");

        olderScript("send", "--timeout", "120", "true").in(api).run().exits(0);

        assertThat(api.git("status", "--porcelain")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
send                       | no command
send --timeout soon true   | --timeout
send ls -la                | in quotes
send --project ghost true  | ghost was not found
summary --lines many       | --lines
read --id 9                | no command with the id 9
codex-exec --full-auto     | no instruction
            codex-exec -s read-only    | no instruction
            codex-exec fix the bug     | in quotes
start --project ../x       | cannot be a new one's name
""")
    void badInputIsNamedAndStartsNothing(String arguments, String complaint) {
        assertThat(pct(arguments.split(" ")).exits(1).err()).contains(complaint);
        assertThat(box.sessions()).isEmpty();
    }
}
