package pct.rules.config;

import static java.util.Objects.requireNonNullElse;
import static java.util.function.Predicate.not;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import pct.rules.error.PctException;
import pct.rules.yaml.YamlFile;
import pct.rules.yaml.YamlNode;

/**
 * One layer of the settings for a task: the flags, the task's own, {@code .pct.yaml} or {@code config.yaml}.
 *
 * @param standIns the agents that take over, in order, when {@code agent} cannot work
 * @param reviewer the agent that gives a second opinion, or {@link #NO_REVIEWER}
 * @param setup the line of shell that installs the dependencies. Only {@code .pct.yaml} says
 * @param maxRetries attempts in all, the first included
 * @param timeout for each attempt of the agent
 * @param inPlace whether the agent works in the checkout itself. Only the flags and {@code config.yaml} say
 * @param protectedBranches names, in which {@code *} stands for any text. Each layer adds to the others
 */
public record Settings(
        Optional<String> agent,
        List<String> standIns,
        Optional<String> reviewer,
        Optional<CheckSetting> check,
        Optional<String> setup,
        Optional<Integer> maxRetries,
        TokenLimits maxTokens,
        Optional<Duration> timeout,
        Optional<Duration> checkTimeout,
        Optional<Boolean> inPlace,
        List<String> protectedBranches) {
    public static final String PROJECT_FILE = ".pct.yaml";
    public static final String NO_REVIEWER = "none";
    public static final Settings NONE = read(YamlFile.none(""), YamlFile.none(""));
    private static final List<String> PROJECT_KEYS =
            List.of("check", "setup", "agent", "review", "timeout", "checkTimeout", "maxRetries", "protectedBranches");

    /** A journal of format 1 has neither stand-ins nor limits on tokens. */
    public Settings {
        standIns = requireNonNullElse(standIns, List.of());
        maxTokens = requireNonNullElse(maxTokens, TokenLimits.NONE);
    }

    public static Settings ofAgent(Optional<String> agent) {
        return NONE.withAgents(agent.stream().toList());
    }

    /** Reads one name, or several with commas between them. */
    public static List<String> agentNames(String text) {
        List<String> names =
                Stream.of(text.split("[,，、]", -1)).map(String::strip).distinct().toList();
        if (names.contains("")) {
            throw PctException.badInput("config.badAgents", text);
        }
        return names;
    }

    /** Reads a project's {@code .pct.yaml}. A cloned repository may choose among built-in agents only. */
    public static Settings ofProject(Path root) {
        YamlNode file = YamlFile.read(root.resolve(PROJECT_FILE)).withKeys(PROJECT_KEYS);
        Settings settings = read(file, file.get("protectedBranches"));
        Set<String> builtIn = AgentDescriptor.builtIn().keySet();
        if (!builtIn.containsAll(settings.agents())) {
            throw file.get("agent").problem("config.onlyBuiltInAgent", String.join(", ", builtIn));
        }
        if (!settings.reviewer().map(builtIn::contains).orElse(true)) {
            throw file.get("review").problem("config.onlyBuiltInReviewer", String.join(", ", builtIn));
        }
        return settings;
    }

    /** Reads a task file's entry or its defaults. */
    public static Settings ofTask(YamlNode keys) {
        return read(keys, YamlFile.none(""));
    }

    static Settings read(YamlNode file, YamlNode protectedBranches) {
        YamlNode agent = file.get("agent");
        return new Settings(
                        Optional.empty(),
                        List.of(),
                        file.get("review")
                                .optional(YamlNode::text)
                                .map(name -> name.matches("(?i)false|no|off") ? NO_REVIEWER : name),
                        file.get("check").optional(CheckSetting::read),
                        file.get("setup").optional(Settings::setupCommand),
                        file.get("maxRetries").optional(node -> node.as(Quantities::attempts)),
                        TokenLimits.read(file.get("maxTokens")),
                        file.get("timeout").optional(node -> node.as(Quantities::duration)),
                        file.get("checkTimeout").optional(node -> node.as(Quantities::duration)),
                        file.get("workspace").optional(Settings::isInPlace),
                        protectedBranches.texts())
                .withAgents((agent.isText() ? List.of(agent) : agent.items())
                        .stream()
                                .flatMap(item -> item.as(Settings::agentNames).stream())
                                .distinct()
                                .toList());
    }

    /** These settings, with the gaps filled from a layer of lower rank. */
    public Settings over(Settings lower) {
        return new Settings(
                agent.or(lower::agent),
                agent.isPresent() ? standIns : lower.standIns,
                reviewer.or(lower::reviewer),
                check.or(lower::check),
                setup.or(lower::setup),
                maxRetries.or(lower::maxRetries),
                maxTokens.over(lower.maxTokens),
                timeout.or(lower::timeout),
                checkTimeout.or(lower::checkTimeout),
                inPlace.or(lower::inPlace),
                Stream.concat(protectedBranches.stream(), lower.protectedBranches.stream())
                        .distinct()
                        .toList());
    }

    /** The agents that this layer names, in the order in which they are tried. */
    public List<String> agents() {
        return Stream.concat(agent.stream(), standIns.stream()).toList();
    }

    public List<String> agentsOrDefault() {
        return agent.isPresent() ? agents() : List.of(AgentDescriptor.defaultName());
    }

    public Settings withAgents(List<String> names) {
        return new Settings(
                names.stream().findFirst(),
                names.stream().skip(1).toList(),
                reviewer,
                check,
                setup,
                maxRetries,
                maxTokens,
                timeout,
                checkTimeout,
                inPlace,
                protectedBranches);
    }

    /** The same, with one of the agents tried before the others. */
    public Settings preferring(String name) {
        return withAgents(
                Stream.concat(Stream.of(name), agents().stream()).distinct().toList());
    }

    /** The same, for a message that names its agent. One that is in the list keeps the others as its stand-ins. */
    public Settings withNamedAgent(Optional<String> named) {
        return named.map(name -> agents().contains(name) ? preferring(name) : withAgents(List.of(name)))
                .orElse(this);
    }

    public Settings withMaxTokens(TokenLimits limits) {
        return new Settings(
                agent,
                standIns,
                reviewer,
                check,
                setup,
                maxRetries,
                limits,
                timeout,
                checkTimeout,
                inPlace,
                protectedBranches);
    }

    /** The agent that is to give a second opinion. */
    public Optional<String> activeReviewer() {
        return reviewer.filter(name -> !name.equals(NO_REVIEWER));
    }

    /** Fails at the key that names an agent that is not among these. */
    public void requireAgentsAmong(Set<String> known, YamlNode keys) {
        Stream.concat(agents().stream(), activeReviewer().stream())
                .filter(not(known::contains))
                .findFirst()
                .ifPresent(name -> {
                    throw keys.get(agents().contains(name) ? "agent" : "review")
                            .problem("config.unknownAgent", name, known);
                });
    }

    public List<String> checkCommands() {
        return check.map(CheckSetting::commands).orElse(List.of());
    }

    /** The same, with a change made to the check's text. */
    public Settings mapCheck(UnaryOperator<String> change) {
        return new Settings(
                agent,
                standIns,
                reviewer,
                check.map(setting -> setting.map(change)),
                setup,
                maxRetries,
                maxTokens,
                timeout,
                checkTimeout,
                inPlace,
                protectedBranches);
    }

    public String agentOrDefault() {
        return agentsOrDefault().get(0);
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
                List.of(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                TokenLimits.NONE,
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
