package pct.openclaw.conversation;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import pct.agents.claude.ClaudeCode;
import pct.rules.message.Language;
import pct.rules.message.Message;
import pct.system.log.LineFollower;
import pct.system.state.Json;

/** One turn's part of Claude Code's transcript. The hook at the turn's end has only the last block of the reply. */
final class ClaudeTranscript {
    private final Path file;
    private final String prompt;
    private final Path root;
    private final Language language;
    private final LineFollower lines;
    private final Map<String, String> toolsInUse = new HashMap<>();
    private String lastText = "";
    private boolean begun;
    private boolean ended;
    private int records;

    /** {@code from} is a byte offset in the file before the turn's prompt. */
    ClaudeTranscript(Path file, long from, String prompt, Path root, Language language) {
        this.file = file;
        this.prompt = prompt;
        this.root = root;
        this.language = language;
        this.lines = new LineFollower(from);
    }

    Path folder() {
        return requireNonNull(file.getParent());
    }

    boolean hasEnded() {
        return ended;
    }

    boolean isUsingTool() {
        return !toolsInUse.isEmpty();
    }

    /** Returns whether the turn has written anything since the last call. */
    boolean readNew(Consumer<AnswerPart> answer) {
        int before = records;
        lines.readNew(file, line -> take(Json.parse(line), answer));
        return records > before;
    }

    /** If the transcript lacks the end of the reply, adds the final text that the Stop hook reported. */
    void finish(String finalReply, Consumer<AnswerPart> answer) {
        if (!ended && !finalReply.isBlank() && !lastText.strip().endsWith(finalReply.strip())) {
            answer.accept(new AnswerPart(AnswerPart.Kind.REPLY, finalReply));
        } else if (lastText.isEmpty()) {
            answer.accept(AnswerPart.notice(Message.of("conversation.emptyReply"), language));
        }
    }

    private void take(JsonNode record, Consumer<AnswerPart> answer) {
        begun |= record.path("promptId").asText().equals(prompt);
        if (!begun || ended || record.path("isSidechain").asBoolean()) {
            return;
        }
        records++;
        boolean failed = record.path("isApiErrorMessage").asBoolean();
        // After a resume, Claude Code makes up a reply to the turn that was cut off.
        boolean speaks = record.path("type").asText().equals("assistant")
                && (failed || !record.at("/message/model").asText().equals("<synthetic>"));
        ended = failed || record.path("subtype").asText().equals("turn_duration");
        for (JsonNode block : record.at("/message/content")) {
            Optional.ofNullable(toolsInUse.remove(block.path("tool_use_id").asText()))
                    .filter(action -> block.path("is_error").asBoolean())
                    .ifPresent(action -> answer.accept(
                            new AnswerPart(AnswerPart.Kind.PROGRESS, language.say("conversation.toolFailed", action))));
            if (speaks) {
                part(block)
                        .filter(part -> !part.text().isBlank())
                        .map(part -> failed ? failure(part, record) : part)
                        .ifPresent(answer);
            }
        }
    }

    private Optional<AnswerPart> part(JsonNode block) {
        return switch (block.path("type").asText()) {
            case "text" -> {
                lastText = block.path("text").asText().isBlank()
                        ? lastText
                        : block.path("text").asText();
                yield Optional.of(
                        new AnswerPart(AnswerPart.Kind.REPLY, block.path("text").asText()));
            }
            case "thinking" ->
                Optional.of(new AnswerPart(
                        AnswerPart.Kind.THOUGHT, block.path("thinking").asText()));
            case "tool_use" -> {
                String action = ClaudeCode.action(block.path("name"), block.path("input"), root);
                toolsInUse.put(block.path("id").asText(), action);
                yield Optional.of(new AnswerPart(AnswerPart.Kind.PROGRESS, action));
            }
            default -> Optional.empty();
        };
    }

    private AnswerPart failure(AnswerPart lastText, JsonNode record) {
        boolean login = record.path("error").asText().equals("authentication_failed");
        return AnswerPart.notice(
                login
                        ? Message.of("conversation.loginFailed", lastText.text())
                        : Message.of("conversation.failed", lastText.text()),
                language);
    }
}
