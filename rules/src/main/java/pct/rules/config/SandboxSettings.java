package pct.rules.config;

import java.nio.file.Path;
import java.util.List;
import pct.rules.text.Glob;
import pct.rules.yaml.YamlNode;

/**
 * The key {@code sandbox} of {@code config.yaml}: what checks, installs and hooks may reach besides their workspace.
 *
 * @param env names of variables, in which {@code *} stands for any text
 * @param forgeTokens the variables that no agent or check gets, even with the sandbox off, unless {@code env} names them
 */
public record SandboxSettings(
        boolean isOn,
        List<Path> write,
        List<Path> read,
        List<String> env,
        List<Path> sockets,
        List<String> forgeTokens) {
    static SandboxSettings read(YamlNode node, Environment environment, List<String> forgeTokens) {
        if (node.isText()) {
            return new SandboxSettings(node.flag(), List.of(), List.of(), List.of(), List.of(), forgeTokens);
        }
        node.withKeys(List.of("write", "read", "env", "sockets"));
        return new SandboxSettings(
                true,
                paths(node.get("write"), environment),
                paths(node.get("read"), environment),
                node.get("env").items().stream().map(SandboxSettings::variable).toList(),
                paths(node.get("sockets"), environment),
                forgeTokens);
    }

    public boolean passes(String variable) {
        return env.stream().anyMatch(name -> new Glob(name).fits(variable));
    }

    /** A name with a {@code *} in it is too little to give a token away. */
    public boolean withholds(String variable) {
        return forgeTokens.contains(variable) && !env.contains(variable);
    }

    private static List<Path> paths(YamlNode list, Environment environment) {
        return list.items().stream()
                .map(node -> Config.folder(node, environment))
                .toList();
    }

    static String variable(YamlNode node) {
        // The text is not repeated, because it may be NAME=secret.
        if (!node.text().matches("[\\w*]+")) {
            throw node.problem("config.expectedVariableName");
        }
        return node.text();
    }
}
