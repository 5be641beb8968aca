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
import java.util.stream.Stream;
import pct.rules.yaml.YamlFile;
import pct.rules.yaml.YamlNode;

/**
 * All that pct knows of one agent. The built-in ones are in {@code agents.json}; the user adds to them and changes them
 * under {@code agents} in {@code config.yaml}.
 *
 * @param protocol the name of the way to talk to its program
 * @param args the user's, added to every turn
 * @param advice absent for a program of the user's own
 * @param files what it needs if pct confines it
 */
public record AgentDescriptor(
        String name,
        String protocol,
        List<String> command,
        List<String> args,
        Optional<Advice> advice,
        AgentFiles files) {
    /** The protocol of any program that reads a prompt and prints text. */
    public static final String PLAIN_COMMAND = "command";

    /** The Agent Client Protocol. */
    public static final String ACP = "acp";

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
        entry.withKeys(List.of("command", ACP, "args", "state", "env"));
        if (entry.has("command") && entry.has(ACP)) {
            throw entry.get(ACP).problem("config.commandAndAcp");
        }
        List<String> command = words(entry.get(entry.has(ACP) ? ACP : "command"), environment);
        AgentDescriptor base =
                command.isEmpty() ? BUILT_IN.get(name) : ofUser(name, entry.has(ACP) ? ACP : PLAIN_COMMAND, command);
        if (base == null) {
            throw entry.problem("config.agentNeedsCommand");
        }
        if (!base.protocol.equals(ACP) && (entry.has("state") || entry.has("env"))) {
            throw entry.get(entry.has("state") ? "state" : "env").problem("config.onlyForAcp");
        }
        return new AgentDescriptor(
                name,
                base.protocol,
                base.command,
                words(entry.get("args"), environment),
                base.advice,
                base.files.widenedBy(entry, environment));
    }

    /** Another way to start a built-in agent needs the files that the built-in one needs. */
    private static AgentDescriptor ofUser(String name, String protocol, List<String> command) {
        List<String> names = List.of(command.get(0).substring(command.get(0).lastIndexOf('/') + 1), name);
        AgentFiles files = names.stream()
                .flatMap(known -> Stream.ofNullable(BUILT_IN.get(known)))
                .filter(known -> known.protocol.equals(ACP))
                .map(AgentDescriptor::files)
                .findFirst()
                .orElseGet(() -> AgentFiles.guess(names));
        return new AgentDescriptor(name, protocol, command, List.of(), Optional.empty(), files);
    }

    private static List<String> words(YamlNode list, Environment environment) {
        return list.texts().stream().map(environment::expandHome).toList();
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
                                            entry.get("login").text())),
                                    AgentFiles.read(entry))));
            return Collections.unmodifiableMap(agents);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
