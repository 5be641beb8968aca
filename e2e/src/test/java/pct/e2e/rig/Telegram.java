package pct.e2e.rig;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.github.tomakehurst.wiremock.WireMockServer;
import com.github.tomakehurst.wiremock.client.WireMock;
import com.github.tomakehurst.wiremock.core.WireMockConfiguration;
import com.github.tomakehurst.wiremock.extension.ResponseDefinitionTransformerV2;
import com.github.tomakehurst.wiremock.http.ResponseDefinition;
import com.github.tomakehurst.wiremock.stubbing.ServeEvent;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import pct.system.state.Json;

/** WireMock on loopback as Telegram's Bot API, and as the gateway's model. */
public final class Telegram implements ResponseDefinitionTransformerV2 {
    public static final int OWNER = 1001;
    public static final int GROUP = -1007;
    public static final String PHOTO = "(a photo)";
    /** Opens the text of an upload, which is its whole form: the caption, and the file's name and content. */
    public static final String DOCUMENT = "(a document)";

    public static final String MODELS_ANSWER = "The model answers";
    private static final byte[] PICTURE = Base64.getDecoder()
            .decode("iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==");

    private final WireMockServer server;
    private final List<ObjectNode> updates = new CopyOnWriteArrayList<>();
    private final List<JsonNode> sent = new CopyOnWriteArrayList<>();
    private final AtomicInteger ids = new AtomicInteger(100);

    Telegram(Sandbox box) {
        server = new WireMockServer(WireMockConfiguration.options()
                .bindAddress("127.0.0.1")
                .dynamicPort()
                .disableRequestJournal()
                .extensions(this));
        server.start();
        box.onClose(server::stop);
        server.stubFor(WireMock.any(WireMock.anyUrl()).willReturn(WireMock.ok()));
    }

    /** A PNG of one pixel. */
    public static byte[] picture() {
        return PICTURE.clone();
    }

    int port() {
        return server.port();
    }

    /** In a topic of the group, or with none in the sender's own chat. */
    public void say(int sender, Optional<Integer> topic, String text, boolean withPicture) {
        post(message(sender, topic, text, withPicture));
    }

    /** The owner forwards a stranger's message. */
    public void forward(String text) {
        ObjectNode message = message(OWNER, Optional.empty(), text, false);
        message.putObject("forward_origin")
                .put("type", "hidden_user")
                .put("sender_user_name", "Stranger")
                .put("date", 1);
        post(message);
    }

    private void post(ObjectNode message) {
        updates.add(Json.object()
                .put("update_id", message.path("message_id").asInt())
                .set("message", message));
    }

    private ObjectNode message(int sender, Optional<Integer> topic, String text, boolean withPicture) {
        int id = ids.incrementAndGet();
        ObjectNode message = Json.object()
                .put("message_id", id)
                .put("date", Instant.now().getEpochSecond())
                .put(withPicture ? "caption" : "text", text);
        message.putObject("from").put("id", sender).put("is_bot", false).put("first_name", "User");
        ObjectNode chat = message.putObject("chat").put("id", sender).put("type", "private");
        topic.ifPresent(thread -> {
            chat.put("id", GROUP)
                    .put("type", "supergroup")
                    .put("title", "Group")
                    .put("is_forum", true);
            message.put("message_thread_id", thread).put("is_topic_message", true);
        });
        if (withPicture) {
            message.putArray("photo")
                    .addObject()
                    .put("file_id", "p")
                    .put("file_unique_id", "p")
                    .put("width", 1)
                    .put("height", 1);
        }
        return message;
    }

    /** What the bot has sent that holds a text. */
    public List<JsonNode> sent(String text) {
        return sent.stream()
                .filter(message -> message.path("text").asText().contains(text))
                .toList();
    }

    public void forget() {
        sent.clear();
    }

    /** Waits for the first such message. */
    public JsonNode hears(String text) {
        await().atMost(Duration.ofMinutes(3))
                .untilAsserted(() ->
                        assertThat(sent(text)).as("%s among %s", text, sent).isNotEmpty());
        return sent(text).get(0);
    }

    @Override
    public String getName() {
        return "telegram";
    }

    @Override
    public ResponseDefinition transform(ServeEvent event) {
        String url = event.getRequest().getUrl();
        JsonNode body = Json.parse(event.getRequest().getBody());
        if (url.startsWith("/file/")) {
            return WireMock.aResponse()
                    .withHeader("Content-Type", "image/png")
                    .withBody(PICTURE)
                    .build();
        }
        if (url.endsWith("/images/generations")) {
            return WireMock.okJson("{\"data\": [{\"b64_json\": \"%s\"}]}"
                            .formatted(Base64.getEncoder().encodeToString(PICTURE)))
                    .build();
        }
        if (url.endsWith("/chat/completions")) {
            return WireMock.okForContentType("text/event-stream", """
                    data: {"id":"c","choices":[{"index":0,"delta":{"role":"assistant","content":"%s"},"finish_reason":"stop"}]}

                    data: [DONE]

                    """.formatted(MODELS_ANSWER))
                    .build();
        }
        if (url.endsWith("/sendDocument")) {
            body = Json.object().put("text", DOCUMENT + event.getRequest().getBodyAsString());
        }
        JsonNode result = answer(url.substring(url.lastIndexOf('/') + 1), body);
        return WireMock.okJson(
                        Json.object().put("ok", true).set("result", result).toString())
                .withFixedDelay(result.isArray() && result.isEmpty() ? 300 : 0)
                .build();
    }

    private JsonNode answer(String method, JsonNode body) {
        return switch (method) {
            case "getMe" ->
                Json.object()
                        .put("id", 123_456)
                        .put("is_bot", true)
                        .put("first_name", "Bot")
                        .put("username", "test_bot")
                        .put("can_read_all_group_messages", true);
            case "getUpdates" ->
                Json.array()
                        .addAll(updates.stream()
                                .filter(update -> update.path("update_id").asInt()
                                        >= body.path("offset").asInt())
                                .toList());
            case "getFile" ->
                Json.object().put("file_id", "p").put("file_unique_id", "p").put("file_path", "photos/p.png");
            case "sendPhoto", "sendDocument" -> {
                sent.add(method.equals("sendPhoto") ? Json.object().put("text", PHOTO) : body);
                yield Json.object()
                        .put("message_id", ids.incrementAndGet())
                        .set("chat", Json.object().put("id", OWNER));
            }
            case "getWebhookInfo" -> Json.object().put("url", "");
            case "sendMessage", "editMessageText" -> {
                sent.add(body);
                ObjectNode echo = Json.object().setAll((ObjectNode) body);
                echo.put("message_id", ids.incrementAndGet())
                        .put("date", 1)
                        .putObject("chat")
                        .put("id", body.path("chat_id").asLong())
                        .put("type", "private");
                yield echo;
            }
            default -> Json.parse("true");
        };
    }
}
