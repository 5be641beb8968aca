package pct.rules.config;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import pct.rules.yaml.YamlFile;
import pct.rules.yaml.YamlNode;

/**
 * The user's {@code config.yaml}. Every key is optional, and so is the file.
 *
 * @param roots folders that hold projects
 * @param aliases project names that the user chose, with their folders
 * @param standInAfter the longest wait for a limit that a task prefers to another agent
 * @param mayPush false under {@code git: {push: never}}
 * @param idleWorkspaceBytes how much of the disk the workspaces that no task has may take
 * @param suspendAfter how long an interactive terminal's shell may be idle
 */
public record Config(
        Path file,
        boolean autoCodeRouting,
        List<Path> roots,
        Map<String, Path> aliases,
        Map<String, AgentDescriptor> agents,
        Settings defaults,
        WaitLimits waitLimits,
        Duration standInAfter,
        boolean mayPush,
        Duration suspendAfter,
        long idleWorkspaceBytes,
        SandboxSettings sandbox,
        ForgeSettings forges,
        ConversationSettings conversations) {

    private static final List<String> KEYS = List.of(
            "autoCodeRouting",
            "roots",
            "projects",
            "agent",
            "agents",
            "review",
            "timeout",
            "checkTimeout",
            "maxRetries",
            "maxTokens",
            "limitWait",
            "standInAfter",
            "backOff",
            "suspendAfter",
            "workspace",
            "idleWorkspaces",
            "sandbox",
            "git",
            "forges",
            "pullRequests",
            "conversations");

    public static Config load(Environment environment) {
        Path file = environment.configFolder().resolve("config.yaml");
        YamlNode root = YamlFile.read(file).withKeys(KEYS);

        Map<String, Path> aliases = new LinkedHashMap<>();
        root.get("projects").entries().forEach((name, node) -> aliases.put(name, folder(node, environment)));

        Map<String, AgentDescriptor> agents = new LinkedHashMap<>(AgentDescriptor.builtIn());
        root.get("agents")
                .entries()
                .forEach((name, node) -> agents.put(name, AgentDescriptor.read(name, node, environment)));

        YamlNode git = root.get("git").withKeys(List.of("push", "protectedBranches"));
        Settings defaults = Settings.read(root, git.get("protectedBranches")).over(Settings.builtIn());
        defaults.requireAgentsAmong(agents.keySet(), root);
        ForgeSettings forges = ForgeSettings.read(root);
        return new Config(
                file,
                root.get("autoCodeRouting").optional(YamlNode::flag).orElse(false),
                root.get("roots").items().stream()
                        .map(node -> folder(node, environment))
                        .toList(),
                Collections.unmodifiableMap(aliases),
                Collections.unmodifiableMap(agents),
                defaults,
                WaitLimits.read(root),
                root.get("standInAfter").optional(WaitLimits::zeroOrMore).orElse(Duration.ofMinutes(5)),
                git.get("push").optional(Config::mayPush).orElse(true),
                root.get("suspendAfter")
                        .optional(node -> node.as(Quantities::duration))
                        .orElse(Duration.ofMinutes(5)),
                root.get("idleWorkspaces")
                        .optional(node -> node.as(Quantities::bytes))
                        .orElse(20L << 30),
                SandboxSettings.read(root.get("sandbox"), environment, forges.tokenVariables()),
                forges,
                ConversationSettings.read(root.get("conversations"), environment));
    }

    private static boolean mayPush(YamlNode node) {
        return switch (node.text()) {
            case "when-asked" -> true;
            case "never" -> false;
            default -> throw node.problem("config.badPushSetting", node.text());
        };
    }

    // A relative path would name another folder each time the caller moves.
    static Path folder(YamlNode node, Environment environment) {
        Path folder = node.as(text -> Path.of(environment.expandHome(text)));
        if (!folder.isAbsolute()) {
            throw node.problem("config.relativePath", node.text());
        }
        return folder.normalize();
    }
}
