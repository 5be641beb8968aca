package pct.openclaw.provider;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import pct.openclaw.conversation.AnswerPart;
import pct.openclaw.conversation.ChatFolders;
import pct.openclaw.conversation.Conversations;
import pct.openclaw.conversation.Exchange;
import pct.rules.config.ConversationSettings;
import pct.rules.config.ModelNames;
import pct.rules.error.PctException;
import pct.rules.message.Language;
import pct.rules.message.Message;
import pct.system.log.Lines;
import pct.system.secret.Redactor;
import pct.system.state.Json;

/** The routes under {@code /v1}. */
public record Provider(
        Token token,
        Conversations conversations,
        ConversationSettings settings,
        ChatFolders folders,
        Redactor redactor) {
    private static final String ONE_MODEL = "/v1/models/";

    void answer(HttpCall request) throws IOException {
        request.require(token);
        switch (request.path()) {
            case "/v1/models" -> models(request);
            case "/v1/chat/completions" -> complete(request);
            default -> oneModel(request);
        }
    }

    Language language() {
        return conversations.language();
    }

    void tidy() {
        conversations.tidy();
    }

    private static void models(HttpCall request) throws IOException {
        request.require("GET");
        ObjectNode list = Json.object().put("object", "list");
        ArrayNode data = list.putArray("data");
        ModelNames.LISTED.forEach(name -> data.add(describe(name)));
        request.answer(200, list.toString());
    }

    /** Any name that a completion takes is found, listed or not. */
    private void oneModel(HttpCall request) throws IOException {
        if (!request.path().startsWith(ONE_MODEL) || request.path().equals(ONE_MODEL)) {
            throw new Refusal(404, "not_found", Message.of("provider.unknownRoute"));
        }
        request.require("GET");
        String name = request.path().substring(ONE_MODEL.length());
        model(name);
        request.answer(200, describe(name).toString());
    }

    private static ObjectNode describe(String model) {
        return Json.object()
                .put("id", model)
                .put("object", "model")
                .put("created", 0)
                .put("owned_by", "pct");
    }

    private void complete(HttpCall request) throws IOException {
        request.require("POST");
        JsonNode body = request.json();
        String conversation =
                request.header("session_id").orElseThrow(() -> Refusal.invalid(Message.of("provider.noSessionId")));
        String model = model(body.path("model").asText(""));
        Path folder = folders.of(conversation);
        Completion completion =
                new Completion(request, model, new AnswerText(redactor, folder), settings.progressMode());
        try (Exchange.Listener answer = send(conversation, folder, body, model)) {
            if (body.path("stream").asBoolean()) {
                completion.stream(answer);
            } else {
                completion.whole(answer);
            }
            answer.acknowledge();
        }
    }

    /**
     * Errors that the chat's user can fix are sent as reply text, because OpenClaw hides the text of an HTTP error, or
     * retries.
     */
    private Exchange.Listener send(String conversation, Path folder, JsonNode body, String model) {
        try {
            return conversations.send(conversation, folder, NewMessage.in(body.path("messages"), model));
        } catch (PctException problem) {
            return Exchange.saying(AnswerPart.notice(problem.message(), language()));
        }
    }

    private String model(String asked) {
        String name = asked.replaceFirst("^pct/", "");
        try {
            return name.isEmpty() || name.equals("default") ? settings.defaultModel() : ModelNames.resolve(name);
        } catch (PctException e) {
            throw new Refusal(
                            404,
                            "model_not_found",
                            Message.of("provider.unknownModel", Lines.shorten(name, 60), e.detail()))
                    .causedBy(e);
        }
    }
}
