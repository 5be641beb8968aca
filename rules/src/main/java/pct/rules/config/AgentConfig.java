package pct.rules.config;

import java.util.List;
import pct.rules.yaml.YamlNode;

/**
 * One entry under {@code agents} in {@code config.yaml}.
 *
 * @param command the program and its arguments; empty for a built-in agent
 * @param args added to every attempt
 */
public record AgentConfig(List<String> command, List<String> args) {
    public static final String CODEX = "codex";
    public static final String CLAUDE = "claude";
    public static final List<String> BUILT_IN = List.of(CODEX, CLAUDE);

    static AgentConfig read(String name, YamlNode entry, Environment environment) {
        entry.withKeys(List.of("command", "args"));
        List<String> command = entry.get("command").texts();
        if (command.isEmpty() && !BUILT_IN.contains(name)) {
            throw entry.problemText("this agent is not built in, so it needs `command: [program, arguments…]`");
        }
        return new AgentConfig(
                command.stream().map(environment::expandHome).toList(),
                entry.get("args").texts().stream().map(environment::expandHome).toList());
    }
}
