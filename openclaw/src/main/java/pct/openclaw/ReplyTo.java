package pct.openclaw;

import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pct.executor.journal.Run;
import pct.rules.config.Environment;
import pct.rules.error.PctException;
import pct.system.state.Json;
import pct.system.state.PrivateFiles;

/**
 * Where a run's news is to go: the value of {@code --reply-to}.
 *
 * @param json {@code channel} with {@code to}, {@code accountId} and either {@code threadId} or {@code replyToId},
 *     or with {@code sessionKey} for web chat
 */
public record ReplyTo(JsonNode json) {
    private static final String FILE = "reply-to.json";
    private static final Pattern GATEWAYS = Pattern.compile("OPENCLAW_\\w*(TOKEN|PASSWORD|SECRET|KEY)\\w*");
    private static final Pattern CHANNELS = Pattern.compile(
            "(TELEGRAM|DISCORD|SLACK|FEISHU|LARK|LINE|MATRIX|MATTERMOST|MSTEAMS|TWITCH|ZALO|IRC)_\\w*(TOKEN|PASSWORD|SECRET|KEY)");

    public static ReplyTo parse(String text) {
        ReplyTo chat = new ReplyTo(Json.parse(text));
        if (!chat.json.path("channel").isTextual()
                || !chat.json.path(chat.isWebChat() ? "sessionKey" : "to").isTextual()) {
            throw PctException.badInput("chat.badReplyTo");
        }
        return chat;
    }

    public static Optional<ReplyTo> of(Run run) {
        return PrivateFiles.read(run.folder().resolve(FILE)).map(ReplyTo::parse);
    }

    public void saveIn(Path runFolder) {
        Json.write(runFolder.resolve(FILE), Json.document().setAll((ObjectNode) json));
    }

    /** The environment for agents and checks. A bot's token is OpenClaw's only if OpenClaw is the caller. */
    public static Environment withoutSecrets(Environment environment, Optional<ReplyTo> chat) {
        boolean called = chat.isPresent() || environment.get("OPENCLAW_SHELL").isPresent();
        Set<String> named =
                chat.stream().flatMap(it -> it.texts("withhold").stream()).collect(toSet());
        return environment.without(
                name -> named.contains(name) || GATEWAYS.matcher(name).matches() || (called && isSecret(name)));
    }

    /** Whether a variable's name is that of a credential of OpenClaw's gateway or channels. */
    public static boolean isSecret(String name) {
        return GATEWAYS.matcher(name).matches() || CHANNELS.matcher(name).matches();
    }

    boolean isWebChat() {
        return json.path("channel").asText().equals("webchat");
    }

    /** The command of the very OpenClaw that took the message, if the plugin has told it. */
    List<String> cli() {
        return texts("cli");
    }

    /** Those of these keys that it has. */
    ObjectNode only(String... keys) {
        ObjectNode some = Json.object();
        Stream.of(keys)
                .filter(json::hasNonNull)
                .forEach(key -> some.put(key, json.get(key).asText()));
        return some;
    }

    private List<String> texts(String key) {
        return json.path(key).valueStream().map(JsonNode::asText).toList();
    }
}
