package pct.openclaw.provider;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import pct.openclaw.conversation.AnswerPart;
import pct.openclaw.conversation.Conversations;
import pct.openclaw.conversation.Exchange;
import pct.rules.config.ConversationSettings.ProgressMode;
import pct.system.state.Ids;
import pct.system.state.Json;

/**
 * Writes an answer as a chat completion. Something is written at every {@link Conversations#PULSE}, or a dropped
 * request would go unnoticed.
 */
final class Completion {
    private final HttpCall request;
    private final AnswerText answerText;
    private final ProgressMode progress;
    private final ObjectNode head;
    private final Set<String> begun = new HashSet<>();

    Completion(HttpCall request, String model, AnswerText answerText, ProgressMode progress) {
        this.request = request;
        this.answerText = answerText;
        this.progress = progress;
        this.head = Json.object()
                .put("id", "chatcmpl-" + Ids.random())
                .put("created", Instant.now().getEpochSecond())
                .put("model", model);
    }

    /** OpenClaw counts an empty delta as activity, but not an SSE comment. */
    void stream(Exchange.Listener answer) throws IOException {
        request.begin("text/event-stream; charset=utf-8");
        request.send(event(Json.object().put("role", "assistant").put("content", ""), null));
        while (!answer.hasAll()) {
            String events = answer.await(Conversations.PULSE).stream()
                    .flatMap(part ->
                            field(part)
                                    .map(field -> event(Json.object().put(field, paragraph(field, part)), null))
                                    .stream())
                    .collect(joining());
            request.send(events.isEmpty() ? event(Json.object().put("content", ""), null) : events);
        }
        request.send(event(Json.object(), "stop") + "data: [DONE]\n\n");
    }

    /** The reply alone. JSON may begin with spaces. */
    void whole(Exchange.Listener answer) throws IOException {
        request.begin("application/json");
        StringBuilder content = new StringBuilder();
        while (!answer.hasAll()) {
            List<AnswerPart> parts = answer.await(Conversations.PULSE);
            parts.stream()
                    .filter(part -> part.kind() == AnswerPart.Kind.REPLY)
                    .forEach(part -> content.append(paragraph("content", part)));
            request.send(" ");
        }
        request.send(document(
                "chat.completion",
                "message",
                Json.object().put("role", "assistant").put("content", content.toString()),
                "stop"));
    }

    private Optional<String> field(AnswerPart part) {
        if (part.kind() == AnswerPart.Kind.REPLY
                || (part.kind() == AnswerPart.Kind.PROGRESS && progress == ProgressMode.TEXT)) {
            return Optional.of("content");
        }
        return progress == ProgressMode.THINKING ? Optional.of("reasoning_content") : Optional.empty();
    }

    private String paragraph(String field, AnswerPart part) {
        return (begun.add(field) ? "" : "\n\n") + answerText.of(part);
    }

    private String event(ObjectNode delta, @Nullable String finish) {
        return "data: " + document("chat.completion.chunk", "delta", delta, finish) + "\n\n";
    }

    private String document(String type, String key, ObjectNode value, @Nullable String finish) {
        ObjectNode document = head.deepCopy().put("object", type);
        document.putArray("choices")
                .addObject()
                .put("index", 0)
                .put("finish_reason", finish)
                .set(key, value);
        return document.toString();
    }
}
