package pct.e2e.rig;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.github.tomakehurst.wiremock.WireMockServer;
import com.github.tomakehurst.wiremock.client.WireMock;
import com.github.tomakehurst.wiremock.core.WireMockConfiguration;
import com.github.tomakehurst.wiremock.http.Request;
import com.github.tomakehurst.wiremock.http.ResponseDefinition;
import com.github.tomakehurst.wiremock.stubbing.ServeEvent;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pct.system.state.Json;

/**
 * Feishu's open API and its events. The owner is the sender of every message, and each method returns the message's
 * id. In a text, {@link #BOT} and {@link #COLLEAGUE} become real mentions. The groups need no mention.
 */
public final class Feishu extends ChatService {
    public static final String DIRECT = "oc_direct";
    public static final String GROUP = "oc_group";
    public static final String TOPICS = "oc_topics";
    public static final String BOT = "@机器人";
    public static final String COLLEAGUE = "@同事";
    static final String OWNER = "ou_owner";
    private static final String BOT_ID = "ou_bot";
    private static final String KEY = "encrypt-key-of-this-test";
    private static final String MESSAGES = "/open-apis/im/v1/messages";

    /** {@code root} is the first message of its chain of replies or its topic: itself, if it answers none. */
    private record Message(String id, String chat, String root, boolean inTopic, String type, String content) {
        Optional<String> topic() {
            return Optional.of(root).filter(first -> inTopic);
        }
    }

    final int webhookPort = Gateway.freePort();
    final Path certificate;
    private final WireMockServer server;
    private final Map<String, Message> messages = new ConcurrentHashMap<>();
    private final Map<String, String> forwarded = new ConcurrentHashMap<>();
    private final Map<String, Upload> files = new ConcurrentHashMap<>();
    private final AtomicInteger ids = new AtomicInteger();

    /** The Feishu plugin takes only an https address. */
    Feishu(Sandbox box) {
        Path store = box.root.resolve("feishu.p12");
        certificate = box.root.resolve("feishu.pem");
        keytool(box, store, "-genkeypair", "-keyalg", "EC", "-dname", "CN=127.0.0.1", "-ext", "san=ip:127.0.0.1");
        keytool(box, store, "-exportcert", "-rfc", "-file", certificate.toString());
        server = serve(
                box,
                WireMockConfiguration.options()
                        .httpDisabled(true)
                        .dynamicHttpsPort()
                        .keystoreType("PKCS12")
                        .keystorePath(store.toString())
                        .keystorePassword(KEY)
                        .keyManagerPassword(KEY));
    }

    private static void keytool(Sandbox box, Path store, String... args) {
        box.program(
                        Path.of(System.getProperty("java.home"), "bin/keytool"),
                        Stream.concat(Stream.of(args), Stream.of("-keystore", store.toString(), "-storepass", KEY))
                                .toArray(String[]::new))
                .run()
                .exits(0);
    }

    int port() {
        return server.httpsPort();
    }

    JsonNode settings() {
        return Json.parse("""
                {"enabled": true, "connectionMode": "webhook", "webhookHost": "127.0.0.1", "webhookPort": %d,
                 "domain": "https://127.0.0.1:%d", "appId": "cli_test", "appSecret": "app-secret-of-this-test",
                 "encryptKey": "%s", "verificationToken": "verification-token-of-this-test",
                 "dmPolicy": "allowlist", "allowFrom": ["%s"], "groupPolicy": "open", "requireMention": false}
                """.formatted(webhookPort, port(), KEY, OWNER));
    }

    /** In {@link #DIRECT} or {@link #GROUP}. In {@link #TOPICS} it opens a topic. */
    public String say(String chat, String text) {
        return post(chat, Optional.empty(), text);
    }

    /** Quotes a message, in its chat and topic. To write in a topic, reply to the topic's first message. */
    public String reply(String messageId, String text) {
        Message parent = messages.get(messageId);
        return post(parent.chat(), Optional.of(parent), text);
    }

    /** As rich text, in which the mention of the bot comes first. */
    public String sayRichly(String chat, String text) {
        ObjectNode post = Json.object().put("title", "");
        ArrayNode line = post.putArray("content").addArray();
        line.addObject().put("tag", "at").put("user_id", "@_user_1").put("user_name", BOT.substring(1));
        line.addObject().put("tag", "text").put("text", " " + text);
        return post(keep(chat, Optional.empty(), false, "post", post.toString()), Optional.empty(), List.of(BOT));
    }

    /** A merged forward of a colleague's message. */
    public String forward(String chat, String text) {
        Message message = keep(chat, Optional.empty(), false, "merge_forward", "Merged and Forwarded Message");
        forwarded.put(message.id(), text);
        return post(message, Optional.empty(), List.of());
    }

    private String post(String chat, Optional<Message> parent, String text) {
        List<String> names = Stream.of(BOT, COLLEAGUE).filter(text::contains).toList();
        String keyed = text;
        for (String name : names) {
            keyed = keyed.replace(name, "@_user_" + (names.indexOf(name) + 1));
        }
        return post(keep(chat, parent, false, "text", textContent(keyed)), parent, names);
    }

    private String post(Message message, Optional<Message> parent, List<String> names) {
        ObjectNode all = Json.object().put("schema", "2.0");
        all.putObject("header")
                .put("event_id", "event_" + message.id())
                .put("event_type", "im.message.receive_v1")
                .put("token", "verification-token-of-this-test");
        ObjectNode event = all.putObject("event");
        event.putObject("sender")
                .put("sender_type", "user")
                .putObject("sender_id")
                .put("open_id", OWNER);
        ObjectNode body = event.putObject("message")
                .put("message_id", message.id())
                .put("chat_id", message.chat())
                .put("chat_type", message.chat().equals(DIRECT) ? "p2p" : "group")
                .put("create_time", Long.toString(Instant.now().toEpochMilli()))
                .put("message_type", message.type())
                .put("content", message.content());
        parent.ifPresent(it -> body.put("parent_id", it.id()).put("root_id", message.root()));
        message.topic().ifPresent(root -> body.put("thread_id", "omt_" + root));
        for (String name : names) {
            body.withArray("mentions")
                    .addObject()
                    .put("key", "@_user_" + (names.indexOf(name) + 1))
                    .put("name", name.substring(1))
                    .putObject("id")
                    .put("open_id", name.equals(BOT) ? BOT_ID : "ou_colleague");
        }
        deliver("http://127.0.0.1:" + webhookPort + "/feishu/events", all.toString(), () -> signed(all.toString()));
        return message.id();
    }

    private static Map<String, String> signed(String event) {
        String time = Long.toString(Instant.now().getEpochSecond());
        try {
            byte[] hash = MessageDigest.getInstance("SHA-256").digest((time + "n" + KEY + event).getBytes(UTF_8));
            return Map.of(
                    "x-lark-request-timestamp",
                    time,
                    "x-lark-request-nonce",
                    "n",
                    "x-lark-signature",
                    HexFormat.of().formatHex(hash));
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError(e);
        }
    }

    /** A reply to a message of a topic stays in that topic, and any other message in a group of topics opens one. */
    private Message keep(String chat, Optional<Message> parent, boolean inThread, String type, String content) {
        String id = "om_" + ids.incrementAndGet();
        boolean inTopic = inThread
                || chat.equals(TOPICS)
                || parent.filter(Message::inTopic).isPresent();
        Message message = new Message(id, chat, parent.map(Message::root).orElse(id), inTopic, type, content);
        messages.put(id, message);
        return message;
    }

    @Override
    public String getName() {
        return "feishu";
    }

    @Override
    public ResponseDefinition transform(ServeEvent event) {
        ObjectNode answer = Json.object()
                .put("code", 0)
                .put("tenant_access_token", "tenant-token")
                .put("expire", 7200);
        answer.putObject("bot").put("open_id", BOT_ID).put("app_name", BOT.substring(1));
        answer.set("data", data(event.getRequest()));
        return WireMock.okJson(answer.toString()).build();
    }

    private JsonNode data(Request request) {
        String path = request.getUrl().replaceFirst("\\?.*", "");
        if (path.equals("/open-apis/im/v1/files")) {
            String key = "file_" + ids.incrementAndGet();
            files.put(key, new Upload("", Optional.empty(), part(request, "file_name"), part(request, "file")));
            return Json.object().put("file_key", key);
        }
        JsonNode body = Json.parse(request.getBody());
        if (path.equals(MESSAGES)) {
            String to = body.path("receive_id").asText();
            return receive(to.equals(OWNER) ? DIRECT : to, Optional.empty(), body);
        }
        if (path.startsWith(MESSAGES) && !path.contains("/reactions")) {
            Message message = messages.get(path.split("/", -1)[5]);
            return path.endsWith("/reply") ? receive(message.chat(), Optional.of(message), body) : lookUp(message);
        }
        return Json.object().put("reaction_id", "reaction");
    }

    private JsonNode receive(String chat, Optional<Message> parent, JsonNode body) {
        Message message = keep(
                chat,
                parent,
                body.path("reply_in_thread").asBoolean(),
                body.path("msg_type").asText(),
                body.path("content").asText());
        JsonNode content = Json.parse(message.content());
        if (content.has("file_key")) {
            Upload file = files.get(content.get("file_key").asText());
            uploads.add(new Upload(chat, message.topic(), file.name(), file.content()));
        } else {
            sent.add(
                    new Sent(message.id(), chat, message.topic(), words(content).collect(Collectors.joining("\n"))));
        }
        return Json.object().put("message_id", message.id()).put("chat_id", chat);
    }

    /** Of a text, a post or a card. */
    private static Stream<String> words(JsonNode content) {
        return Stream.concat(
                Stream.of("text", "content")
                        .map(content::path)
                        .filter(JsonNode::isTextual)
                        .map(JsonNode::asText),
                content.valueStream().flatMap(Feishu::words));
    }

    private JsonNode lookUp(Message message) {
        ObjectNode data = Json.object();
        item(data, message.id(), message.type(), message.content()).put("chat_id", message.chat());
        if (forwarded.containsKey(message.id())) {
            item(data, message.id() + "_1", "text", textContent(forwarded.get(message.id())))
                    .put("upper_message_id", message.id());
        }
        return data;
    }

    private static ObjectNode item(ObjectNode data, String id, String type, String content) {
        ObjectNode item =
                data.withArray("items").addObject().put("message_id", id).put("msg_type", type);
        item.putObject("body").put("content", content);
        return item;
    }

    private static String textContent(String text) {
        return Json.object().put("text", text).toString();
    }

    private static String part(Request request, String name) {
        return new String(request.getPart(name).getBody().asBytes(), UTF_8);
    }
}
