package pct.rules.config;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pct.rules.yaml.YamlNode;

/**
 * What an agent that pct confines needs of the user's files and variables. A path starts with {@code /} or {@code ~/}, or
 * with a variable; of several that {@code |} joins, the first that is set counts.
 *
 * @param homes the folders in which it keeps its state. It gets folders of pct's in their place, because the user's own next
 *     session would obey whatever it left in the real ones
 * @param settings the names in the real ones that it may read
 * @param logins the names in the real ones that hold its login, which it may renew
 * @param read more that it may read
 * @param state real folders that the user lets it write
 * @param guessed real folders that a program of its name would usually have. They never open what the rules hide
 * @param env the secret variables that it gets, in which {@code *} stands for any text
 * @param anyProvider whether it also gets the keys of all the well-known model providers
 */
public record AgentFiles(
        List<String> homes,
        List<String> settings,
        List<String> logins,
        List<String> read,
        List<String> state,
        List<String> guessed,
        List<String> env,
        boolean anyProvider) {
    private static final Pattern INTERPRETER =
            Pattern.compile("python\\d*|node|np[mx]|bunx?|deno|uvx?|(?:ba|z)?sh|env|java|docker");

    static AgentFiles read(YamlNode entry) {
        return new AgentFiles(
                entry.get("homes").texts(),
                entry.get("settings").texts(),
                entry.get("logins").texts(),
                entry.get("read").texts(),
                List.of(),
                List.of(),
                entry.get("env").texts(),
                entry.get("anyProvider").optional(YamlNode::flag).orElse(false));
    }

    /** For an agent of which only these names are known. */
    static AgentFiles guess(List<String> names) {
        List<String> plain = names.stream()
                .filter(name ->
                        name.matches("\\w[\\w-]*") && !INTERPRETER.matcher(name).matches())
                .distinct()
                .toList();
        return new AgentFiles(
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                plain.stream()
                        .flatMap(name -> Stream.of(
                                "~/." + name,
                                "$XDG_CONFIG_HOME/" + name + "|~/.config/" + name,
                                "$XDG_DATA_HOME/" + name + "|~/.local/share/" + name,
                                "$XDG_STATE_HOME/" + name + "|~/.local/state/" + name))
                        .toList(),
                plain.stream()
                        .map(name -> name.toUpperCase(Locale.ROOT).replace('-', '_') + "_API_KEY")
                        .toList(),
                true);
    }

    /** With what the user's entry in {@code config.yaml} adds. */
    AgentFiles widenedBy(YamlNode entry, Environment environment) {
        return new AgentFiles(
                homes,
                settings,
                logins,
                read,
                entry.get("state").items().stream()
                        .map(node -> Config.folder(node, environment).toString())
                        .toList(),
                guessed,
                Stream.concat(env.stream(), entry.get("env").items().stream().map(SandboxSettings::variable))
                        .toList(),
                anyProvider);
    }
}
