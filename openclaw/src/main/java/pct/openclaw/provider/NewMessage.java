package pct.openclaw.provider;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pct.openclaw.conversation.ChatMessage;
import pct.rules.error.PctException;
import pct.rules.message.Message;

/** Finds what the user has just said in a request, which holds the whole chat inside OpenClaw's wrappers. */
final class NewMessage {
    private static final int MAX_TEXT_BYTES = 1 << 20;
    /** Claude Code takes a few milliseconds for each. */
    private static final int MAX_LINES = 5_000;

    private static final int MAX_IMAGES = 20;
    private static final int MAX_IMAGE_MEGABYTES = 10;

    /** Starts a final message with the role "user" that OpenClaw generated. */
    private static final String CONTEXT = "<<<BEGIN_OPENCLAW_INTERNAL_CONTEXT>>>";

    private static final String QUEUED = "[Queued user message from a previous active turn";
    private static final String GO_ON =
            "Continue the current task from the existing transcript, preserving completed work.";
    private static final Pattern MESSAGE_ID = Pattern.compile("\\\\\"message_id\\\\\":\\\\\"([^\\\\\"]+)");
    private static final Pattern TIME = Pattern.compile("\\A\\[\\w{3} \\d{4}-\\d\\d-\\d\\d \\d\\d:\\d\\d [^\\]\n]+] ?");
    private static final Pattern INFO =
            Pattern.compile("(?m)^[A-Z][^\n]{0,100}: ⟦openclaw:ctx⟧\n(?s:```json\n.*?\n```|.*?(?=\n\n))\n{0,2}");
    private static final String SENDER = "Conversation info: ⟦openclaw:ctx⟧\n";
    private static final Pattern RUNTIME = Pattern.compile("\n\n?Runtime: agent=[^\n]*\\s*\\z");
    private static final Pattern ATTACHED_IMAGE =
            Pattern.compile("(?m)^\\[media attached[^\n]{0,999}?(\\(image/\\w+\\)|: \\d+ files)[^\n]{0,999}+\n?");
    private static final Pattern DATA = Pattern.compile("data:image/(png|jpe?g|gif|webp);base64,");

    private NewMessage() {}

    static ChatMessage in(JsonNode messages, String model) {
        List<JsonNode> users = messages.valueStream()
                .filter(message -> message.path("role").asText().equals("user"))
                .toList();
        int last = users.size() - 1;
        Optional<String> id = Optional.empty();
        if (last > 0 && textOf(users.get(last)).startsWith(CONTEXT)) {
            id = MESSAGE_ID
                    .matcher(textOf(users.get(last--)))
                    .results()
                    .findFirst()
                    .map(found -> found.group(1));
        }
        if (!messages.isArray() || last < 0) {
            throw Refusal.invalid(Message.of("provider.noUserMessage"));
        }
        // A retry quotes the message before its own words, or leaves it further up.
        boolean isRepeat = false;
        for (; last > 0 && unwrapped(textOf(users.get(last))).startsWith(GO_ON); last--) {
            isRepeat = true;
        }
        String text = unwrapped(textOf(users.get(last)));
        int goOn = text.lastIndexOf("\n\n" + GO_ON);
        if (text.startsWith(QUEUED) && goOn > text.indexOf('\n')) {
            text = text.substring(text.indexOf('\n') + 1, goOn);
            isRepeat = true;
        } else if (text.startsWith(QUEUED) && text.contains(SENDER)) {
            // A cancelled message comes before the new one, and must not be sent again.
            text = unwrapped(text.substring(text.lastIndexOf(SENDER)));
        }
        List<ChatMessage.Picture> pictures = pictures(users.get(last));
        return new ChatMessage(
                id,
                checked(pictures.isEmpty() ? text : ATTACHED_IMAGE.matcher(text).replaceAll(""), pictures),
                pictures,
                model,
                isRepeat);
    }

    private static String checked(String text, List<ChatMessage.Picture> pictures) {
        if (text.isBlank() && pictures.isEmpty()) {
            throw PctException.badInput("provider.emptyMessage");
        }
        if (text.getBytes(UTF_8).length > MAX_TEXT_BYTES || text.lines().count() > MAX_LINES) {
            throw PctException.badInput("provider.messageTooLong", MAX_LINES);
        }
        return text;
    }

    private static String unwrapped(String wrapped) {
        String text = TIME.matcher(wrapped).replaceFirst("");
        Matcher info = INFO.matcher(text);
        int start = 0;
        while (info.region(start, text.length()).lookingAt()) {
            start = info.end();
        }
        return RUNTIME.matcher(text.substring(start)).replaceFirst("");
    }

    private static String textOf(JsonNode message) {
        JsonNode content = message.path("content");
        return content.isTextual()
                ? content.asText()
                : content.valueStream()
                        .filter(part -> part.path("text").isTextual())
                        .map(part -> part.path("text").asText())
                        .collect(joining("\n"));
    }

    private static List<ChatMessage.Picture> pictures(JsonNode message) {
        if (message.path("content").valueStream().anyMatch(part -> !part.has("text") && !part.has("image_url"))) {
            throw PctException.badInput("provider.unsupportedPart");
        }
        List<JsonNode> images = message.path("content")
                .valueStream()
                .filter(part -> part.has("image_url"))
                .map(part -> part.get("image_url"))
                .toList();
        if (images.size() > MAX_IMAGES) {
            throw PctException.badInput("provider.tooManyImages", MAX_IMAGES);
        }
        return images.stream()
                .map(image -> picture(image.path("url").asText(image.asText())))
                .toList();
    }

    private static ChatMessage.Picture picture(String url) {
        Matcher data = DATA.matcher(url);
        if (!data.lookingAt()) {
            throw PctException.badInput("provider.unsupportedImage");
        }
        byte[] bytes;
        try {
            bytes = Base64.getDecoder().decode(url.substring(data.end()));
        } catch (IllegalArgumentException e) {
            throw PctException.badInput("provider.badBase64").causedBy(e);
        }
        if (bytes.length > MAX_IMAGE_MEGABYTES << 20) {
            throw PctException.badInput("provider.imageTooLarge", MAX_IMAGE_MEGABYTES);
        }
        return new ChatMessage.Picture(data.group(1), ByteBuffer.wrap(bytes));
    }
}
