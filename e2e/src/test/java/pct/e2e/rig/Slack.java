package pct.e2e.rig;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.github.tomakehurst.wiremock.WireMockServer;
import com.github.tomakehurst.wiremock.client.WireMock;
import com.github.tomakehurst.wiremock.core.WireMockConfiguration;
import com.github.tomakehurst.wiremock.http.Request;
import com.github.tomakehurst.wiremock.http.ResponseDefinition;
import com.github.tomakehurst.wiremock.stubbing.ServeEvent;
import java.net.URLDecoder;
import java.security.GeneralSecurityException;
import java.time.Instant;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import pct.system.state.Json;

/**
 * Slack's Web API and its events. The owner is the sender of every message, and each method returns the message's
 * id. A text is in Slack's own markup. The channel needs no mention.
 */
public final class Slack extends ChatService {
    public static final String DIRECT = "D0DIRECT01";
    public static final String CHANNEL = "C0CHANNEL1";
    public static final String BOT = "<@U0BOT00001>";
    public static final String COLLEAGUE = "<@U0COLLEAG1>";
    static final String OWNER = "U0OWNER001";
    private static final String BOT_ID = "U0BOT00001";
    private static final String TEAM = "T0TEAM0001";
    private static final String SECRET = "signing-secret-of-this-test";

    private final WireMockServer server;
    private final int gatewayPort;
    private final Map<String, ObjectNode> messages = new ConcurrentHashMap<>();
    private final Map<String, String> fileContents = new ConcurrentHashMap<>();
    private final AtomicInteger ids = new AtomicInteger(100_000);

    Slack(Sandbox box, int gatewayPort) {
        this.gatewayPort = gatewayPort;
        server = serve(box, WireMockConfiguration.options().dynamicPort());
    }

    int port() {
        return server.port();
    }

    JsonNode settings() {
        return Json.parse("""
                {"enabled": true, "mode": "http", "botToken": "xoxb-of-this-test", "signingSecret": "%s",
                 "dmPolicy": "allowlist", "allowFrom": ["%s"], "groupPolicy": "open", "requireMention": false}
                """.formatted(SECRET, OWNER));
    }

    /** In {@link #DIRECT} or {@link #CHANNEL}. */
    public String say(String chat, String text) {
        return post(keep(chat, OWNER, text));
    }

    /** In the thread that begins with a message. */
    public String reply(String messageId, String text) {
        JsonNode first = messages.get(messageId);
        return post(keep(first.path("channel").asText(), OWNER, text)
                .put("thread_ts", messageId)
                .put("parent_user_id", first.path("user").asText()));
    }

    /** Shares a colleague's message, with a comment that may be empty. */
    public String share(String chat, String comment, String text) {
        ObjectNode message = keep(chat, OWNER, comment);
        message.putArray("attachments")
                .addObject()
                .put("is_share", true)
                .put("author_name", "Colleague")
                .put("text", text);
        return post(message);
    }

    private ObjectNode keep(String chat, String user, String text) {
        String id = Instant.now().getEpochSecond() + "." + ids.incrementAndGet();
        ObjectNode message = Json.object()
                .put("type", "message")
                .put("channel", chat)
                .put("channel_type", chat.equals(DIRECT) ? "im" : "channel")
                .put("user", user)
                .put("text", text)
                .put("ts", id);
        messages.put(id, message);
        return message;
    }

    private String post(ObjectNode message) {
        String id = message.path("ts").asText();
        String event = Json.object()
                .put("type", "event_callback")
                .put("team_id", TEAM)
                .put("event_id", "Ev" + id)
                .set("event", message)
                .toString();
        deliver("http://127.0.0.1:" + gatewayPort + "/slack/events", event, () -> signed(event));
        return id;
    }

    private static Map<String, String> signed(String event) {
        String time = Long.toString(Instant.now().getEpochSecond());
        try {
            Mac mac = Mac.getInstance("HmacSHA256");
            mac.init(new SecretKeySpec(SECRET.getBytes(UTF_8), "HmacSHA256"));
            byte[] hash = mac.doFinal(("v0:" + time + ":" + event).getBytes(UTF_8));
            return Map.of(
                    "X-Slack-Request-Timestamp",
                    time,
                    "X-Slack-Signature",
                    "v0=" + HexFormat.of().formatHex(hash));
        } catch (GeneralSecurityException e) {
            throw new AssertionError(e);
        }
    }

    @Override
    public String getName() {
        return "slack";
    }

    @Override
    public ResponseDefinition transform(ServeEvent event) {
        Request request = event.getRequest();
        String last = request.getUrl().replaceAll("\\?.*|.*/", "");
        if (request.getUrl().startsWith("/upload/")) {
            fileContents.put(last, new String(request.getBody(), UTF_8));
            return WireMock.ok().build();
        }
        return WireMock.okJson(answer(last, form(request)).put("ok", true).toString())
                .build();
    }

    private ObjectNode answer(String method, JsonNode form) {
        ObjectNode answer = Json.object();
        String chat = form.path("channel")
                .asText(form.path("channel_id").asText(DIRECT))
                .replace(OWNER, DIRECT);
        Optional<String> thread = Optional.ofNullable(form.path("thread_ts").textValue());
        switch (method) {
            case "auth.test" ->
                answer.put("user_id", BOT_ID).put("bot_id", "B0BOT00001").put("team_id", TEAM);
            case "users.info" -> {
                String user = form.path("user").asText();
                answer.putObject("user")
                        .put("id", user)
                        .put("name", user.equals(BOT_ID) ? "Code Bot" : user.equals(OWNER) ? "Owner" : "Colleague");
            }
            case "conversations.info", "conversations.open" ->
                answer.putObject("channel").put("id", chat).put("name", "dev").put("is_im", chat.equals(DIRECT));
            case "conversations.replies" ->
                answer.putArray("messages").add(messages.get(form.path("ts").asText()));
            case "chat.postMessage" -> answer.put("channel", chat).put("ts", receive(chat, thread, form.path("text")));
            case "files.getUploadURLExternal" -> {
                String id = "F" + ids.incrementAndGet();
                answer.put("file_id", id).put("upload_url", "http://127.0.0.1:" + port() + "/upload/" + id);
            }
            case "files.completeUploadExternal" -> {
                JsonNode file = Json.parse(form.path("files").asText()).path(0);
                receive(chat, thread, form.path("initial_comment"));
                uploads.add(new Upload(
                        chat,
                        thread,
                        file.path("title").asText(),
                        fileContents.get(file.path("id").asText())));
            }
            default -> answer.putArray("messages");
        }
        return answer;
    }

    private String receive(String chat, Optional<String> thread, JsonNode text) {
        String id = keep(chat, BOT_ID, text.asText()).path("ts").asText();
        sent.add(new Sent(id, chat, thread, text.asText()));
        return id;
    }

    private static JsonNode form(Request request) {
        ObjectNode form = Json.object();
        for (String field : request.getBodyAsString().split("&", -1)) {
            String[] pair = field.split("=", 2);
            form.put(pair[0], URLDecoder.decode(pair[pair.length - 1], UTF_8));
        }
        return form;
    }
}
