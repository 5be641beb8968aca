package pct.rules.config;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import pct.rules.yaml.YamlFile;
import pct.rules.yaml.YamlNode;

/**
 * One layer of the settings for a task: the flags, the task's own, {@code .pct.yaml} or {@code config.yaml}.
 *
 * @param setup the line of shell that installs the dependencies. Only {@code .pct.yaml} says
 * @param maxRetries attempts in all, the first included
 * @param timeout for each attempt of the agent
 * @param inPlace whether the agent works in the checkout itself. Only the flags and {@code config.yaml} say
 * @param protectedBranches names, in which {@code *} stands for any text. Each layer adds to the others
 */
public record Settings(
        Optional<String> agent,
        Optional<CheckSetting> check,
        Optional<String> setup,
        Optional<Integer> maxRetries,
        Optional<Duration> timeout,
        Optional<Duration> checkTimeout,
        Optional<Boolean> inPlace,
        List<String> protectedBranches) {

    public static final String PROJECT_FILE = ".pct.yaml";

    private static final List<String> PROJECT_KEYS =
            List.of("check", "setup", "agent", "timeout", "checkTimeout", "maxRetries", "protectedBranches");

    public static Settings ofAgent(Optional<String> agent) {
        return new Settings(
                agent,
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                List.of());
    }

    /** Reads a project's {@code .pct.yaml}. A cloned repository may choose among built-in agents only. */
    public static Settings ofProject(Path root) {
        YamlNode file = YamlFile.read(root.resolve(PROJECT_FILE)).withKeys(PROJECT_KEYS);
        Settings settings = read(file, file.get("protectedBranches"));
        if (!settings.agent().map(AgentDescriptor.builtIn()::containsKey).orElse(true)) {
            throw file.get("agent")
                    .problem(
                            "config.onlyBuiltInAgent",
                            String.join(", ", AgentDescriptor.builtIn().keySet()));
        }
        return settings;
    }

    /** Reads a task file's entry or its defaults. */
    public static Settings ofTask(YamlNode keys) {
        return read(keys, YamlFile.none(""));
    }

    static Settings read(YamlNode file, YamlNode protectedBranches) {
        return new Settings(
                file.get("agent").optional(YamlNode::text),
                file.get("check").optional(CheckSetting::read),
                file.get("setup").optional(Settings::setupCommand),
                file.get("maxRetries").optional(node -> node.as(Quantities::attempts)),
                file.get("timeout").optional(node -> node.as(Quantities::duration)),
                file.get("checkTimeout").optional(node -> node.as(Quantities::duration)),
                file.get("workspace").optional(Settings::isInPlace),
                protectedBranches.texts());
    }

    /** These settings, with the gaps filled from a layer of lower rank. */
    public Settings over(Settings lower) {
        return new Settings(
                agent.or(lower::agent),
                check.or(lower::check),
                setup.or(lower::setup),
                maxRetries.or(lower::maxRetries),
                timeout.or(lower::timeout),
                checkTimeout.or(lower::checkTimeout),
                inPlace.or(lower::inPlace),
                Stream.concat(protectedBranches.stream(), lower.protectedBranches.stream())
                        .distinct()
                        .toList());
    }

    public List<String> checkCommands() {
        return check.map(CheckSetting::commands).orElse(List.of());
    }

    /** The same, with a change made to the check's text. */
    public Settings mapCheck(UnaryOperator<String> change) {
        return new Settings(
                agent,
                check.map(setting -> setting.map(change)),
                setup,
                maxRetries,
                timeout,
                checkTimeout,
                inPlace,
                protectedBranches);
    }

    public String agentOrDefault() {
        return agent.orElseGet(AgentDescriptor::defaultName);
    }

    public int maxRetriesOrDefault() {
        return maxRetries.orElse(3);
    }

    public Duration timeoutOrDefault() {
        return timeout.orElse(Duration.ofMinutes(30));
    }

    public Duration checkTimeoutOrDefault() {
        return checkTimeout.orElse(Duration.ofMinutes(15));
    }

    /** The lowest layer. Only the settings in a journal of format 1, whose tasks all work in place, lack it. */
    public static Settings builtIn() {
        return new Settings(
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.of(false),
                List.of());
    }

    private static String setupCommand(YamlNode node) {
        List<String> lines = node.isList() ? node.texts() : List.of(node.text());
        if (lines.isEmpty() || lines.stream().anyMatch(String::isBlank)) {
            throw node.problem("config.emptySetup");
        }
        return String.join(" && ", lines);
    }

    private static boolean isInPlace(YamlNode node) {
        return switch (node.text()) {
            case "private" -> false;
            case "in-place" -> true;
            default -> throw node.problem("config.badWorkspace", node.text());
        };
    }
}
