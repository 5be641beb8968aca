package pct.agents.acp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pct.agents.turn.Access;
import pct.agents.turn.AgentEvent;
import pct.agents.turn.Brief;
import pct.agents.turn.Fault;
import pct.agents.turn.Faults;
import pct.agents.turn.ProgramRunner;
import pct.agents.turn.Reply;
import pct.agents.turn.Usage;
import pct.rules.Rules;
import pct.rules.config.Environment;
import pct.system.log.Log;
import pct.system.process.Ending;
import pct.system.process.Launch;
import pct.system.state.Json;

/** The client's side of the protocol, against an agent in memory. */
class AcpSessionTest {
    private static final Path FOLDER = Path.of("/repo");
    private static final String OPTIONS =
            "[{'optionId':'a','kind':'allow_always'},{'optionId':'y','kind':'allow_once'},{'optionId':'n','kind':'reject_once'}]";

    private final Map<String, Deque<List<String>>> script = new HashMap<>();
    private final List<JsonNode> sent = new CopyOnWriteArrayList<>();
    private final List<String> shown = new ArrayList<>();
    private Optional<Duration> patience = Optional.empty();
    private final RpcConnection connection = new RpcConnection(this::answer);

    @ParameterizedTest
    @CsvSource(textBlock = """
            edit,        /repo/a,      false, true,  y
            edit,        /repo/a,      true,  true,  n
            delete,      /repo/../a,   false, false, n
            execute,     /repo,        true,  true,  y
            execute,     /repo,        true,  false, n
            read,        /repo/a,      true,  false, y
            switch_mode, /repo,        true,  true,  n
            """)
    void aPermissionIsAnsweredByTheKindOfAnEarlierUpdateAndNeverAlways(
            String kind, String path, boolean readOnly, boolean confined, String option) {
        on(
                "session/prompt",
                update("'sessionUpdate':'tool_call','toolCallId':'t','kind':'" + kind + "','locations':[{'path':'"
                        + path + "'}]"),
                "{'id':3,'method':'session/request_permission','params':{'toolCall':{'toolCallId':'t'},'options':"
                        + OPTIONS + "}}",
                says("done"),
                result("'stopReason':'end_turn'"));

        Reply reply = turn(Optional.empty(), new Permissions(FOLDER, readOnly, confined));

        assertThat(sent.get(3).at("/result/outcome/optionId").asText())
                .as("its id is also that of the prompt")
                .isEqualTo(option);
        assertThat(reply.answer()).contains("done");
        assertThat(reply.denied()).hasSize(option.equals("n") ? 1 : 0);
    }

    @Test
    void anAgentThatStopsAtARefusalIsToldToGoOn() {
        on(
                "session/prompt",
                "{'id':0,'method':'session/request_permission','params':{'toolCall':{'kind':'edit'},'options':[{'optionId':'a','kind':'allow_always'}]}}",
                result("'stopReason':'end_turn'"));
        on("session/prompt", says("Without it"), result("'stopReason':'end_turn'"));

        assertThat(turn(Optional.empty()).answer()).contains("Without it");
        assertThat(sent.get(3).at("/result/outcome/outcome").asText()).isEqualTo("cancelled");
        assertThat(sent.get(4).at("/params/prompt/0/text").asText()).isEqualTo("go on");
    }

    @Test
    void anUnknownRequestIsRefusedAndWordsAreShownInWholeLines() {
        on(
                "session/prompt",
                "{'id':'x','method':'fs/write_text_file'}",
                says("one"),
                says(" two\\nthr"),
                says("ee"),
                result("'stopReason':'end_turn'"));

        turn(Optional.empty());

        assertThat(sent.get(3).at("/error/code").asInt()).isEqualTo(-32601);
        assertThat(shown).containsExactly("one two", "three");
    }

    @Test
    void aLoadedThreadIsNotToldAgainAndItsTokensAddUp() {
        on("initialize", result("'protocolVersion':1,'agentCapabilities':{'loadSession':true}"));
        on("session/load", says("an old answer"), result(""));
        on(
                "session/prompt",
                says("new"),
                result(
                        "'stopReason':'end_turn','usage':{'inputTokens':5,'cachedReadTokens':2,'outputTokens':3,'totalTokens':10}"));

        Reply reply = turn(Optional.of("old"));

        assertThat(reply.thread()).contains("old");
        assertThat(reply.usage()).contains(new Usage(107, 2, 3));
        assertThat(shown).containsExactly("new");
    }

    @Test
    void aTurnWhoseModelSaysNothingIsCancelledWhereAnotherAgentCouldTakeOver() {
        patience = Optional.of(Duration.ZERO);
        on("session/prompt");
        on("session/cancel", "{'id':3,'result':{'stopReason':'cancelled'}}");

        assertThat(turn(Optional.empty()).fault()).map(Fault::kind).contains(Fault.Kind.STALLED);
    }

    @Test
    void aThreadThatIsGoneIsReplaced() {
        on("initialize", result("'protocolVersion':1,'agentCapabilities':{'sessionCapabilities':{'resume':{}}}"));
        on("session/resume", "{'id':ID,'error':{'code':-32002,'message':'Resource not found'}}");
        on("session/prompt", result("'stopReason':'end_turn'"));

        assertThat(turn(Optional.of("old")).thread()).contains("s");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            session/new    | 'error':{'code':-32000,'message':'Authentication required'}                      | LOGIN
            session/prompt | 'error':{'code':-32603,'message':'Internal error','data':{'details':'401 no'}}   | LOGIN
            session/prompt | 'error':{'code':429,'message':'Rate limit exceeded. Try again later.'}           | LIMIT
            session/prompt | 'error':{'code':-32000,'message':'403 You have reached your weekly usage limit'} | LIMIT
            session/prompt | 'error':{'code':-32603,'message':'429 余额不足或无可用资源包,请充值。'}               | QUOTA
            session/prompt | 'error':{'code':-32603,'message':'Allocated quota exceeded (insufficient_quota)'} | LIMIT
            session/prompt | 'error':{'code':-32603,'message':'Internal error: 503 busy'}                     | TRANSIENT
            session/prompt | 'error':{'code':-32603,'message':'Internal error: Internal server error'}        | TRANSIENT
            session/prompt | 'result':{'stopReason':'max_tokens'}                                             | OTHER
            initialize     | 'result':{'protocolVersion':2}                                                   | CANNOT_START
            """)
    void aFailureIsClassified(String method, String answer, Fault.Kind kind) {
        on(method, "{'id':ID," + answer + "}");

        assertThat(turn(Optional.empty()).fault()).map(Fault::kind).contains(kind);
    }

    private void on(String method, String... lines) {
        script.computeIfAbsent(method, any -> new ArrayDeque<>()).add(List.of(lines));
    }

    private static String result(String fields) {
        return "{'id':ID,'result':{" + fields + "}}";
    }

    private static String update(String fields) {
        return "{'method':'session/update','params':{'update':{" + fields + "}}}";
    }

    private static String says(String text) {
        return update("'sessionUpdate':'agent_message_chunk','content':{'text':'" + text + "'}");
    }

    private void answer(String line) {
        JsonNode message = Json.parse(line);
        sent.add(message);
        if (message.has("method")) {
            Optional.ofNullable(script.get(message.path("method").asText()))
                    .map(Deque::remove)
                    .orElse(List.of(result("'protocolVersion':1,'sessionId':'s'")))
                    .forEach(reply -> connection.receive(reply.replace("'id':ID", "'id':" + message.path("id"))
                            .replace('\'', '"')));
        }
    }

    private Reply turn(Optional<String> thread) {
        return turn(thread, new Permissions(FOLDER, false, true));
    }

    private Reply turn(Optional<String> thread, Permissions permissions) {
        Brief brief = new Brief(
                "go",
                FOLDER,
                new Environment(Map.of(), FOLDER, "022"),
                Access.FILES,
                thread,
                new Usage(100, 0, 0),
                Optional.empty(),
                Map.of(),
                List.of(),
                Optional.empty(),
                Optional.empty());
        Launch launch = brief.launch(List.of("agent"));
        AcpTurn turn = new AcpTurn(brief, new Faults(Rules.defaults(), Clock.systemUTC()), event -> {
            if (event instanceof AgentEvent.Text text) {
                shown.add(text.line());
            }
        });
        return turn.run(launch, (any, output) -> {
            Consumer<ObjectNode> events = event -> output.orElseThrow().accept(Json.line(event));
            Optional<RpcConnection.Failure> failure = assertDoesNotThrow(new AcpSession(
                    new TurnOrder(launch, launch.command(), "go", "go on", thread, List.of(), permissions, patience),
                    connection,
                    events)::run);
            failure.map(it -> ClientEvent.failure(it.code, it.text)).ifPresent(events);
            return new ProgramRunner.Result(
                    new Ending.Exited(failure.isPresent() ? 1 : 0), new Log(Path.of("/nowhere")));
        });
    }
}
