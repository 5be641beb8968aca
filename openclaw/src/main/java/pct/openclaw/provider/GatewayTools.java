package pct.openclaw.provider;

import static pct.mcp.Parameter.choice;
import static pct.mcp.Parameter.number;
import static pct.mcp.Parameter.text;
import static pct.mcp.Tool.Effect.CHANGES;
import static pct.mcp.Tool.Effect.READS;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import pct.mcp.Parameter;
import pct.mcp.Tool;
import pct.openclaw.OpenClaw;
import pct.openclaw.conversation.AnswerPart;
import pct.openclaw.conversation.MediaFolder;
import pct.rules.config.ConversationSettings;
import pct.rules.config.Environment;
import pct.rules.error.ErrorKind;
import pct.rules.error.ExitCode;
import pct.rules.error.PctException;
import pct.rules.message.Message;
import pct.system.secret.Redactor;
import pct.system.state.Ids;
import pct.system.state.Json;
import pct.system.state.PrivateFiles;

/**
 * The OpenClaw tools that a conversation can call. A disabled tool is listed too, so that it can say how to enable it.
 */
public record GatewayTools(
        Environment environment, ConversationSettings settings, MediaFolder media, Redactor redactor) {
    public static final String BRIEFING = """
            To send a file from your working directory to the chat, write MEDIA: and its path on a line of its own.
            The gateway's tools reach OpenClaw, which carries this chat. To leave a message unanswered, reply with just NO_REPLY.
            """;

    private static final Parameter SESSION =
            text("sessionKey", "A session's key, as list_sessions gives it.").required();
    private static final Parameter LIMIT = number("limit", "The most to give.", 1, 200);
    private static final Parameter MESSAGE =
            text("message", "The text to send.").required();

    /** For each of the gateway's own tools, how to allow it. */
    private static final Map<String, Message> REMEDIES = Map.of(
            "sessions_send",
            Message.of("provider.allowInGatewayTools"),
            "sessions_list",
            Message.of("provider.allowInToolProfile"),
            "sessions_history",
            Message.of("provider.allowInToolProfile"));

    public List<Tool> all() {
        return List.of(
                tool(
                        "send_session_message",
                        "Send a message to another of OpenClaw's sessions, and get its model's reply.",
                        CHANGES,
                        List.of(SESSION, MESSAGE),
                        given -> invoke("sessions_send", given.put("timeoutSeconds", 45))),
                tool(
                        "list_sessions",
                        "List OpenClaw's sessions.",
                        READS,
                        List.of(LIMIT, text("label", "Only those with this label.")),
                        given -> invoke("sessions_list", given)),
                tool(
                        "session_history",
                        "Read a session's latest messages.",
                        READS,
                        List.of(SESSION, LIMIT),
                        given -> invoke("sessions_history", given)),
                tool(
                        "send_channel_message",
                        "Send a message to a chat on one of OpenClaw's channels.",
                        CHANGES,
                        List.of(
                                text("channel", "Such as telegram.").required(),
                                text("chatId", "The chat's id on that channel.").required(),
                                MESSAGE,
                                text("replyTo", "The id of a message to reply to."),
                                text("threadId", "A topic or thread."),
                                text("accountId", "Which of the channel's accounts sends it.")),
                        this::sendToChannel),
                tool(
                        "manage_cron",
                        "List, add, remove or run OpenClaw's scheduled jobs. A job gives a prompt to OpenClaw's default model.",
                        CHANGES,
                        List.of(
                                choice("action", "What to do.", "list", "status", "add", "remove", "run")
                                        .required(),
                                text("name", "The job's name; for remove and run, its name or id."),
                                text(
                                        "schedule",
                                        "For add: a cron expression, or an ISO 8601 time for a job that runs once."),
                                text("command", "For add: the prompt."),
                                text("channel", "For add: the channel that gets the answer."),
                                text("chatId", "For add: the chat that gets the answer.")),
                        given -> new Cron(openClaw()).manage(given)),
                tool(
                        "generate_image",
                        "Make an image with OpenClaw's image model, and get its file.",
                        CHANGES,
                        List.of(
                                text("prompt", "What it shows.").required(),
                                text("model", "As provider/model."),
                                text("size", "Such as 1024x1024.")),
                        this::generateImage),
                tool(
                        "text_to_speech",
                        "Have OpenClaw speak a text, and get the audio file.",
                        CHANGES,
                        List.of(
                                text("text", "What to say.").required(),
                                text("voice", "A voice of the speech provider.")),
                        this::speak));
    }

    private Tool tool(
            String name,
            String description,
            Tool.Effect effect,
            List<Parameter> parameters,
            Function<ObjectNode, JsonNode> action) {
        boolean isOff = ConversationSettings.GUARDED_TOOLS.contains(name)
                && !settings.bridgeTools().contains(name);
        return new Tool(name, description + (isOff ? " It is switched off." : ""), effect, parameters, given -> {
            if (isOff) {
                throw PctException.of(ErrorKind.REFUSED, "provider.toolOff", name);
            }
            try {
                return redactor.json(action.apply(given.deepCopy()));
            } catch (PctException problem) {
                throw redacted(problem);
            }
        });
    }

    /** Only text can be redacted, so the message is rendered here. The model reads it, in English. */
    private PctException redacted(PctException problem) {
        // The text already has the advice to run the doctor, which the kinds with another exit code would add again.
        ErrorKind kind = problem.exitCode() == ExitCode.BAD_INPUT ? problem.kind() : ErrorKind.TOOL_FAILED;
        return PctException.of(kind, "provider.redactedFailure", redactor.text(problem.getMessage()))
                .causedBy(problem);
    }

    private JsonNode invoke(String tool, ObjectNode arguments) {
        JsonNode answer =
                openClaw().call("tools.invoke", Json.object().put("name", tool).set("args", arguments));
        if (answer.at("/error/code").asText().equals("not_found")) {
            throw PctException.of(ErrorKind.REFUSED, "provider.toolNotOffered", tool, REMEDIES.get(tool));
        }
        if (!answer.path("ok").asBoolean()) {
            throw PctException.of(
                    ErrorKind.TOOL_FAILED,
                    "provider.gatewayToolFailed",
                    tool,
                    answer.at("/error/message").asText());
        }
        return answer.at("/output/details");
    }

    private JsonNode sendToChannel(ObjectNode given) {
        rename(given, "chatId", "to");
        rename(given, "replyTo", "replyToId");
        given.put(
                "message",
                new AnswerText(redactor, media.workingDirectory())
                        .of(new AnswerPart(
                                AnswerPart.Kind.REPLY, given.path("message").asText())));
        return needing(
                "channels." + given.path("channel").asText(),
                () -> openClaw().call("send", given.put("idempotencyKey", "pct-" + Ids.random())));
    }

    /** The gateway's own tool gives no file, and later wakes a session of its choice. This command uses the same model and waits. */
    private JsonNode generateImage(ObjectNode given) {
        List<String> command =
                new ArrayList<>(List.of("infer", "image", "generate", "--json", "--output=" + media.newFile("png")));
        given.forEachEntry((key, value) -> command.add("--" + key + "=" + value.asText()));
        JsonNode made = needing(
                "agents.defaults.mediaModels.image",
                () -> OpenClaw.require(openClaw().run(command.toArray(String[]::new)), "infer image generate"));
        return file(Path.of(made.at("/outputs/0/path").asText()));
    }

    private JsonNode speak(ObjectNode given) {
        rename(given, "voice", "voiceId");
        Path spoken = Path.of(needing("tts.provider", () -> openClaw().call("tts.convert", given))
                .path("audioPath")
                .asText());
        Path copy = media.newFile(String.valueOf(spoken.getFileName()).replaceFirst(".*\\.", ""));
        PrivateFiles.copy(spoken, copy);
        return file(copy);
    }

    private static JsonNode file(Path file) {
        if (!Files.isRegularFile(file)) {
            throw PctException.of(ErrorKind.TOOL_FAILED, "provider.noFileProduced");
        }
        return Json.object()
                .put("path", file.toString())
                .put("hint", "To send it to the chat, put this on a line of its own: MEDIA:" + file);
    }

    private static JsonNode needing(String setting, Supplier<JsonNode> call) {
        try {
            return call.get();
        } catch (PctException problem) {
            throw PctException.of(ErrorKind.TOOL_FAILED, "provider.toolNeedsSetting", problem.message(), setting)
                    .causedBy(problem);
        }
    }

    private static void rename(ObjectNode arguments, String ours, String theirs) {
        Optional.ofNullable(arguments.remove(ours)).ifPresent(value -> arguments.set(theirs, value));
    }

    private OpenClaw openClaw() {
        return OpenClaw.find(environment, List.of());
    }
}
