package pct.rules.config;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pct.rules.yaml.YamlFile;
import pct.rules.yaml.YamlNode;

/**
 * All that pct knows of one agent. The built-in ones are in {@code agents.json}; the user adds to them and changes them
 * under {@code agents} in {@code config.yaml}.
 *
 * @param protocol the name of the way to talk to its program
 * @param args the user's, added to every turn
 * @param advice absent for a program of the user's own
 */
public record AgentDescriptor(
        String name, String protocol, List<String> command, List<String> args, Optional<Advice> advice) {
    /** The protocol of any program that reads a prompt and prints text. */
    public static final String PLAIN_COMMAND = "command";

    private static final Map<String, AgentDescriptor> BUILT_IN = readBuiltIn();

    /** The commands that install a built-in agent and log in to it. */
    public record Advice(String install, String login) {}

    /** By name. The first is the default. */
    public static Map<String, AgentDescriptor> builtIn() {
        return BUILT_IN;
    }

    public static String defaultName() {
        return BUILT_IN.keySet().iterator().next();
    }

    static AgentDescriptor read(String name, YamlNode entry, Environment environment) {
        entry.withKeys(List.of("command", "args"));
        List<String> command = entry.get("command").texts().stream()
                .map(environment::expandHome)
                .toList();
        List<String> args =
                entry.get("args").texts().stream().map(environment::expandHome).toList();
        if (!command.isEmpty()) {
            return new AgentDescriptor(name, PLAIN_COMMAND, command, args, Optional.empty());
        }
        AgentDescriptor known = BUILT_IN.get(name);
        if (known == null) {
            throw entry.problem("config.agentNeedsCommand");
        }
        return new AgentDescriptor(name, known.protocol, known.command, args, known.advice);
    }

    private static Map<String, AgentDescriptor> readBuiltIn() {
        try (InputStream bytes = requireNonNull(AgentDescriptor.class.getResourceAsStream("agents.json"))) {
            Map<String, AgentDescriptor> agents = new LinkedHashMap<>();
            YamlFile.parseJson("agents.json", new String(bytes.readAllBytes(), UTF_8))
                    .entries()
                    .forEach((name, entry) -> agents.put(
                            name,
                            new AgentDescriptor(
                                    name,
                                    entry.get("protocol").text(),
                                    entry.get("command").texts(),
                                    List.of(),
                                    Optional.of(new Advice(
                                            entry.get("install").text(),
                                            entry.get("login").text())))));
            return Collections.unmodifiableMap(agents);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
