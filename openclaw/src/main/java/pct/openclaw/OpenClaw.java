package pct.openclaw;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import pct.rules.config.Environment;
import pct.rules.error.ErrorKind;
import pct.rules.error.PctException;
import pct.system.log.Lines;
import pct.system.process.Completed;
import pct.system.process.Program;
import pct.system.state.Json;

/** OpenClaw's own command line, which finds its gateway and its token by itself. */
public record OpenClaw(Program program, List<String> leadingArguments) {
    static final Duration LIMIT = Duration.ofMinutes(3);

    /** Uses {@code command} if it is given and its files still exist, and otherwise searches PATH. */
    public static OpenClaw find(Environment environment, List<String> command) {
        Path here = environment.workingDirectory();
        return command.stream()
                .findFirst()
                .filter(name -> command.stream().allMatch(word -> Files.exists(here.resolve(word))))
                .flatMap(name -> Program.find(name, here, environment))
                .map(program -> new OpenClaw(program, command.subList(1, command.size())))
                .or(() -> Program.find("openclaw", here, environment).map(program -> new OpenClaw(program, List.of())))
                .orElseThrow(() -> PctException.of(ErrorKind.MISSING_TOOL, "chat.openClawNotOnPath"))
                .within(LIMIT);
    }

    /** The same with another time limit for each call. */
    OpenClaw within(Duration limit) {
        return new OpenClaw(program.within(limit), leadingArguments);
    }

    public Completed run(String... arguments) {
        return feed("", arguments);
    }

    private Completed feed(String input, String... arguments) {
        return program.run(
                Path.of("/"),
                Stream.concat(leadingArguments.stream(), Stream.of(arguments)).toList(),
                input,
                UTF_8);
    }

    /** Merges settings into its configuration. They are passed on standard input, since they may hold a secret. */
    public void configure(JsonNode settings) {
        require(feed(settings.toString(), "config", "patch", "--stdin"), "config patch");
    }

    /** The JSON that a command prints, or a missing node if it fails. */
    public JsonNode ask(String... arguments) {
        Completed answer = run(arguments);
        return Json.parse(answer.succeeded() ? answer.output() : "");
    }

    void require(String... arguments) {
        require(run(arguments), arguments[0] + " " + arguments[1]);
    }

    /** The JSON that a command has printed. If the command failed, throws with the end of its output. */
    public static JsonNode require(Completed answer, String command) {
        JsonNode json = Json.parse(answer.output());
        if (!answer.succeeded()) {
            throw PctException.of(
                    ErrorKind.TOOL_FAILED,
                    "chat.openClawFailed",
                    command,
                    json.at("/error/message")
                            .asText(Lines.oneLine(
                                    String.join(" ", Lines.last(Lines.of(answer.errors() + answer.output()), 6)))));
        }
        return json;
    }

    /** The gateway sends at most one message for each idempotency key. Web chat is not a channel, and takes no key. */
    void send(ReplyTo chat, String key, String text) {
        if (chat.isWebChat()) {
            // A message that the plugin has claimed creates no session.
            run(
                    "gateway",
                    "call",
                    "sessions.create",
                    "--json",
                    "--params",
                    Json.object().set("key", chat.json().get("sessionKey")).toString());
            call("chat.inject", chat.only("sessionKey").put("message", text));
        } else {
            call(
                    "send",
                    chat.only("channel", "to", "accountId", "threadId", "replyToId")
                            .put("message", text)
                            .put("idempotencyKey", key));
        }
    }

    /** The timeout is long because a retry after a slow response would send the message twice. */
    public JsonNode call(String method, JsonNode parameters) {
        return require(
                run("gateway", "call", method, "--json", "--timeout", "120000", "--params", parameters.toString()),
                "gateway call " + method);
    }
}
