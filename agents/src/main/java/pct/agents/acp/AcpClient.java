package pct.agents.acp;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import pct.rules.config.Environment;
import pct.rules.error.PctException;
import pct.system.log.Lines;
import pct.system.process.Launch;
import pct.system.process.PipedProgram;
import pct.system.state.Json;

/**
 * The program that runs one turn in a tmux window. It reads a {@link TurnOrder}, starts the agent, and prints an event on each
 * line for {@link AcpTurn}.
 */
public final class AcpClient {
    /** Less than {@code stop.sh} waits. */
    private static final long CANCEL_MILLIS = 6_000;

    private static final int NOISE_LINES = 20;

    private final Deque<String> noise = new ArrayDeque<>();
    private final CompletableFuture<Boolean> ended = new CompletableFuture<>();

    private AcpClient() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        AcpClient client = new AcpClient();
        int exitCode = 1;
        try {
            exitCode = client.run(TurnOrder.of(Json.parse(System.in.readAllBytes())));
        } catch (PctException problem) {
            System.err.println("error: " + problem.getMessage());
        } finally {
            client.ended.complete(true);
        }
        System.exit(exitCode);
    }

    /** An agent that has crashed gives the exit code. */
    private int run(TurnOrder order) throws InterruptedException {
        // stop.sh finds a job's processes by this variable.
        Launch launch = order.agent()
                .with("PCT_JOB", Environment.ofThisProcess().get("PCT_JOB").orElse(""));
        Instant began = Instant.now();
        AcpSession session;
        Optional<RpcConnection.Failure> failure;
        Optional<Integer> crash;
        try (PipedProgram agent = PipedProgram.start(launch)) {
            RpcConnection connection = new RpcConnection(agent::send);
            CompletableFuture<?> unused = agent.follow(
                            line -> {
                                if (!connection.receive(line)) {
                                    keep(line);
                                }
                            },
                            this::keep)
                    .whenComplete((result, problem) -> connection.end());
            session = new AcpSession(order, connection, AcpClient::print);
            Runtime.getRuntime().addShutdownHook(new Thread(() -> windDown(session)));
            failure = session.run();
            crash = agent.exitCode().filter(code -> code != 0);
        }
        if (failure.filter(it -> it.code == RpcConnection.Failure.NO_ANSWER).isPresent()) {
            printNoise();
        }
        failure.ifPresent(it -> print(ClientEvent.failure(it.code, it.text)));
        SessionRecord.Facts facts = session.id()
                .map(id -> factsOf(
                        session.agentName(), new SessionRecord.Turn(id, began, order.command(), order::runAlike)))
                .orElse(SessionRecord.Facts.NONE);
        facts.usage().ifPresent(usage -> print(ClientEvent.USAGE.json().setAll(usage.json())));
        facts.error()
                .ifPresent(error ->
                        print(ClientEvent.failure(failure.map(it -> it.code).orElse(-1), error)));
        return failure.isEmpty() && facts.error().isEmpty() ? 0 : crash.orElse(1);
    }

    private void windDown(AcpSession session) {
        if (!ended.isDone() && session.cancel()) {
            ended.completeOnTimeout(false, CANCEL_MILLIS, TimeUnit.MILLISECONDS).join();
        }
    }

    private static SessionRecord.Facts factsOf(String agentName, SessionRecord.Turn turn) {
        try {
            return ServiceLoader.load(SessionRecord.class).stream()
                    .map(ServiceLoader.Provider::get)
                    .filter(known -> agentName.toLowerCase(Locale.ROOT).contains(known.agentName()))
                    .findFirst()
                    .map(known -> known.read(turn))
                    .orElse(SessionRecord.Facts.NONE);
        } catch (PctException unreadable) {
            print(ClientEvent.NOTICE.json().put("text", unreadable.getMessage()));
            return SessionRecord.Facts.NONE;
        }
    }

    /** Agents log stack traces of harmless errors, so their other output is shown only if they fail without a word. */
    private synchronized void keep(String line) {
        noise.add(Lines.shorten(line, 1_000));
        if (noise.size() > NOISE_LINES) {
            noise.remove();
        }
    }

    private synchronized void printNoise() {
        noise.forEach(System.err::println);
    }

    private static void print(ObjectNode event) {
        System.out.println(Json.line(event));
    }
}
