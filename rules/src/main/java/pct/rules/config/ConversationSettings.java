package pct.rules.config;

import static java.util.stream.Collectors.toUnmodifiableSet;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import pct.rules.message.Message;
import pct.rules.yaml.YamlNode;

/**
 * The key {@code conversations} of {@code config.yaml}.
 *
 * @param responseTimeout how long a turn may be silent
 * @param bridgeTools those of {@link #GUARDED_TOOLS} that the user has switched on
 */
public record ConversationSettings(
        Optional<Path> workingDirectory,
        List<String> claudeCommand,
        String tmuxSession,
        Duration pollingInterval,
        Duration responseTimeout,
        Duration idleTimeout,
        int maxWindows,
        String defaultModel,
        ProgressMode progressMode,
        String permissionMode,
        List<String> allowedTools,
        Set<String> bridgeTools) {
    public static final String BYPASS = "bypassPermissions";

    /** The gateway's tools that have effects outside the current chat. */
    public static final List<String> GUARDED_TOOLS =
            List.of("send_session_message", "list_sessions", "session_history", "send_channel_message", "manage_cron");

    /** The gateway's tools that are always enabled. */
    private static final List<String> OPEN_TOOLS = List.of("generate_image", "text_to_speech");

    private static final List<String> KEYS = List.of(
            "workingDirectory",
            "claudeCommand",
            "tmuxSession",
            "pollingIntervalMs",
            "responseTimeoutMs",
            "idleTimeoutMs",
            "maxWindows",
            "defaultModel",
            "progressMode",
            "permissionMode",
            "allowedTools",
            "bridgeTools");

    /** Where a streamed answer reports tool use. */
    public enum ProgressMode {
        TEXT,
        THINKING,
        OFF
    }

    static ConversationSettings read(YamlNode node, Environment environment) {
        node.withKeys(KEYS);
        List<String> tools =
                Stream.concat(GUARDED_TOOLS.stream(), OPEN_TOOLS.stream()).toList();
        return new ConversationSettings(
                node.get("workingDirectory").optional(folder -> Config.folder(folder, environment)),
                node.get("claudeCommand")
                        .optional(command -> command(command, environment))
                        .orElse(List.of("claude")),
                node.get("tmuxSession")
                        .optional(ConversationSettings::sessionName)
                        .orElse("openclaw-cc"),
                millis(node.get("pollingIntervalMs"), 1_000),
                millis(node.get("responseTimeoutMs"), 300_000),
                millis(node.get("idleTimeoutMs"), 1_800_000),
                node.get("maxWindows").optional(ConversationSettings::number).orElse(8),
                node.get("defaultModel")
                        .optional(name -> name.as(ModelNames::resolve))
                        .orElse(ModelNames.resolve("sonnet-4.6")),
                node.get("progressMode")
                        .optional(mode -> ProgressMode.valueOf(
                                oneOf(mode, List.of("text", "thinking", "off")).toUpperCase(Locale.ROOT)))
                        .orElse(ProgressMode.TEXT),
                node.get("permissionMode")
                        .optional(mode -> oneOf(mode, List.of("dontAsk", "acceptEdits", BYPASS)))
                        .orElse("dontAsk"),
                node.get("allowedTools")
                        .optional(list -> list.items().stream()
                                .map(ConversationSettings::permission)
                                .toList())
                        .orElse(List.of("Edit(./**)")),
                node.get("bridgeTools").items().stream()
                        .map(tool -> oneOf(tool, tools))
                        .collect(toUnmodifiableSet()));
    }

    private static List<String> command(YamlNode node, Environment environment) {
        List<String> words = node.isList() ? node.texts() : List.of(node.text());
        if (words.isEmpty() || words.get(0).isBlank()) {
            throw node.problem("config.expectedCommand");
        }
        return words.stream().map(environment::expandHome).toList();
    }

    private static String sessionName(YamlNode node) {
        return matching(node, "[\\p{L}\\p{N}_][\\p{L}\\p{N}_-]{0,63}", Message.of("config.sessionNameForm"));
    }

    private static String permission(YamlNode node) {
        return matching(node, "\\w[\\w*-]*(\\(.+\\))?", Message.of("config.permissionRuleForm"));
    }

    private static Duration millis(YamlNode node, int otherwise) {
        return Duration.ofMillis(node.optional(ConversationSettings::number).orElse(otherwise));
    }

    private static int number(YamlNode node) {
        return Integer.parseInt(matching(node, "[1-9]\\d{0,8}", Message.of("config.wholeNumberForm")));
    }

    private static String oneOf(YamlNode node, List<String> choices) {
        return matching(node, String.join("|", choices), Message.of("config.oneOfForm", String.join(", ", choices)));
    }

    private static String matching(YamlNode node, String pattern, Message expected) {
        if (!node.text().matches(pattern)) {
            throw node.problem("config.expectedForm", expected, node.text());
        }
        return node.text();
    }
}
