package pct.agents.codex;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pct.agents.turn.Access;
import pct.agents.turn.AgentEvent;
import pct.agents.turn.Brief;
import pct.agents.turn.Fault;
import pct.agents.turn.Faults;
import pct.agents.turn.InstalledAgent;
import pct.agents.turn.ProgramRunner;
import pct.agents.turn.Reply;
import pct.rules.Rules;
import pct.rules.config.AgentDescriptor;
import pct.rules.config.Environment;
import pct.system.log.Log;
import pct.system.process.Ending;
import pct.system.state.PrivateFiles;

class CodexTest {
    private static final String STARTED = "{\"type\":\"thread.started\",\"thread_id\":\"t1\"}";
    private static final Log NO_LOG = new Log(Path.of("/nowhere"));

    @Test
    void aResumedTurnRepeatsEveryFlagBeforeResume() {
        List<String> first = command(List.of("-m", "x"), Access.FILES_AND_GIT, Optional.empty());
        List<String> resumed = command(List.of("-m", "x"), Access.FILES_AND_GIT, Optional.of("t1"));

        assertThat(first).containsSequence("--add-dir", "/repo/.git").endsWith("-m", "x", "--json", "-");
        assertThat(resumed)
                .containsSequence(first.subList(0, first.size() - 1))
                .endsWith("--json", "resume", "t1", "-");
    }

    @Test
    void theUsersSandboxReplacesOursExceptInAReadOnlyTask() {
        List<String> args = List.of("-s", "danger-full-access", "-m", "x");

        assertThat(command(args, Access.FILES, Optional.empty()))
                .containsSequence(args)
                .doesNotContain("--sandbox");
        assertThat(command(args, Access.READ_ONLY, Optional.empty()))
                .contains("read-only", "-m")
                .doesNotContain("-s", "danger-full-access");
    }

    @Test
    void automaticApprovalBringsItsOwnSandboxExceptInAReadOnlyTask() {
        List<String> args = List.of("--approve-for-me");

        assertThat(command(args, Access.FILES, Optional.empty()))
                .containsAll(args)
                .doesNotContain("--sandbox");
        assertThat(command(args, Access.READ_ONLY, Optional.empty()))
                .contains("read-only")
                .doesNotContainAnyElementsOf(args);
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
            Your workspace is out of credits. Add credits to continue. | QUOTA | true
            You hit your spend cap set in your workspace.    | QUOTA | true
            Your API key has reached its spend limit.        | QUOTA | true
            To use Codex with your ChatGPT plan, upgrade to Plus. | ACCOUNT | true
            You’ve hit your usage limit. Upgrade to Plus to continue using Codex. | LIMIT | true
            The 'x' model is not supported when using Codex with a ChatGPT account. | ACCOUNT | true
            unexpected status 403 Forbidden: Country, region, or territory not supported | ACCOUNT | true
            Flex capacity unavailable.                       | TRANSIENT | true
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

        Reply reply = reply(1, new Log(folder.resolve("log")), event -> {});

        assertThat(reply.fault()).map(Fault::kind).contains(Fault.Kind.LOGIN);
    }

    @Test
    void theThreadAndTheTextAreToldAsTheyCome() {
        List<AgentEvent> events = new ArrayList<>();
        reply(0, NO_LOG, events::add, STARTED, "{\"type\":\"item.started\",\"item\":{\"command\":\"ls\"}}");
        assertThat(events).containsExactly(new AgentEvent.ThreadStarted("t1"), new AgentEvent.Text("$ ls"));
    }

    private static Reply reply(int exitCode, String... lines) {
        return reply(exitCode, NO_LOG, event -> {}, lines);
    }

    private static Reply reply(int exitCode, Log log, Consumer<AgentEvent> events, String... lines) {
        return codex(List.of())
                .run(
                        brief(Access.FILES, Optional.empty()),
                        (launch, output) -> {
                            Stream.of(lines).forEach(output.orElseThrow());
                            return new ProgramRunner.Result(new Ending.Exited(exitCode), log);
                        },
                        events);
    }

    private static List<String> command(List<String> args, Access access, Optional<String> thread) {
        return codex(args).command(brief(access, thread));
    }

    private static Codex codex(List<String> args) {
        return new Codex(new InstalledAgent(
                "codex",
                List.of("codex"),
                args,
                requireNonNull(AgentDescriptor.builtIn().get("codex")).files(),
                new Faults(Rules.defaults(), Clock.systemUTC())));
    }

    private static Brief brief(Access access, Optional<String> thread) {
        return new Brief("go", Path.of("/repo"), new Environment(Map.of(), Path.of("/"), "022"), access, thread);
    }
}
