package pct.agents.codex;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pct.agents.turn.Access;
import pct.agents.turn.Brief;
import pct.agents.turn.Fault;
import pct.agents.turn.Faults;
import pct.agents.turn.Reply;
import pct.agents.turn.Turn;
import pct.rules.Rules;
import pct.system.log.Log;
import pct.system.process.Ending;
import pct.system.state.PrivateFiles;

class CodexTest {
    private static final String STARTED = "{\"type\":\"thread.started\",\"thread_id\":\"t1\"}";
    private static final Log NO_LOG = new Log(Path.of("/nowhere"));

    @Test
    void aResumedTurnRepeatsEveryFlagBeforeResume() {
        List<String> first =
                turn(List.of("-m", "x"), Access.FILES_AND_GIT, Optional.empty()).command();
        List<String> resumed = turn(List.of("-m", "x"), Access.FILES_AND_GIT, Optional.of("t1"))
                .command();

        assertThat(first).containsSequence("--add-dir", "/repo/.git").endsWith("-m", "x", "--json", "-");
        assertThat(resumed)
                .containsSequence(first.subList(0, first.size() - 1))
                .endsWith("--json", "resume", "t1", "-");
    }

    @Test
    void theUsersSandboxReplacesOursExceptInAReadOnlyTask() {
        List<String> args = List.of("-s", "danger-full-access", "-m", "x");

        assertThat(turn(args, Access.FILES, Optional.empty()).command())
                .containsSequence(args)
                .doesNotContain("--sandbox");
        assertThat(turn(args, Access.READ_ONLY, Optional.empty()).command())
                .contains("read-only", "-m")
                .doesNotContain("-s", "danger-full-access");
    }

    @Test
    void exitCodeZeroWithoutAClosingEventIsNotFinished() {
        assertThat(reply(0, STARTED).fault()).map(Fault::kind).contains(Fault.Kind.OTHER);
    }

    @Test
    void anErrorThatCodexGotPastIsNoFault() {
        Reply reply = reply(
                0,
                STARTED,
                "{\"type\":\"error\",\"message\":\"401 Unauthorized\"}",
                "not json",
                "{\"type\":\"turn.completed\"}");

        assertThat(reply.fault()).isEmpty();
        assertThat(reply.thread()).contains("t1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Missing environment variable: `KEY`.             | LOGIN | true
            You’ve hit your usage limit.                     | LIMIT | true
            Quota exceeded. Check your plan.                 | QUOTA | true
            exceeded retry limit, last status: 429           | LIMIT | true
            We’re currently experiencing high demand         | TRANSIENT | true
            a passing fault                                  | OTHER | true
            stream disconnected before completion            | TRANSIENT | true
            Codex ran out of room in the model’s context window | THREAD_FULL | false
            """)
    void aFailedTurnIsClassifiedAndResumedUnlessItsThreadIsFull(String message, Fault.Kind kind, boolean resumed) {
        Reply reply = reply(1, STARTED, "{\"type\":\"turn.failed\",\"error\":{\"message\":\"" + message + "\"}}");

        assertThat(reply.fault()).contains(new Fault(kind, message));
        assertThat(reply.thread().isPresent()).isEqualTo(resumed);
    }

    @Test
    void aMissingLoginThatOnlyStandardErrorTellsOfIsNotRetried(@TempDir Path folder) {
        PrivateFiles.write(folder.resolve("log"), "Error: Not logged in. Run `codex login`\n");

        Reply reply = turn(List.of(), Access.FILES, Optional.empty())
                .reply(new Ending.Exited(1), new Log(folder.resolve("log")));

        assertThat(reply.fault()).map(Fault::kind).contains(Fault.Kind.LOGIN);
    }

    private static Reply reply(int exitCode, String... events) {
        Turn turn = turn(List.of(), Access.FILES, Optional.empty());
        Stream.of(events).forEach(turn.reader().orElseThrow()::describe);
        return turn.reply(new Ending.Exited(exitCode), NO_LOG);
    }

    private static Turn turn(List<String> args, Access access, Optional<String> thread) {
        return new Codex("codex", args, new Faults(Rules.defaults(), Clock.systemUTC()))
                .turn(new Brief(Path.of("/repo"), access, thread));
    }
}
