package pct.rules;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import pct.rules.config.Environment;
import pct.rules.yaml.YamlFile;
import pct.rules.yaml.YamlNode;

/** The rules in force. Within a section the user's come first, so they win where order matters. */
public final class Rules {
    private static final List<String> DEFAULT_FILES = List.of("routing", "tasks", "checks", "output", "agents");
    private static final String CHECKS = "checks";
    private static final String DISABLE = "disable";

    private final Map<Section, List<Rule>> sections = new EnumMap<>(Section.class);
    private final List<CheckRule> checks;

    private Rules(YamlNode user) {
        List<String> keys = Stream.concat(Arrays.stream(Section.values()).map(Section::key), Stream.of(CHECKS, DISABLE))
                .toList();
        List<YamlNode> files = Stream.concat(
                        Stream.of(user), DEFAULT_FILES.stream().map(Rules::readDefault))
                .map(file -> file.withKeys(keys))
                .toList();
        Set<String> disabled = Set.copyOf(user.get(DISABLE).texts());
        for (Section section : Section.values()) {
            sections.put(
                    section,
                    entries(files, section.key())
                            .map(node -> Rule.read(section, node))
                            .filter(rule -> !disabled.contains(rule.id()))
                            .toList());
        }
        checks = entries(files, CHECKS)
                .map(CheckRule::read)
                .filter(rule -> !disabled.contains(rule.id()))
                .toList();
        requireSoundIds(files, user.get(DISABLE).items());
    }

    /** The defaults and the user's {@code rules.yaml}, if there is one. */
    public static Rules load(Environment environment) {
        return new Rules(YamlFile.read(environment.configFolder().resolve("rules.yaml")));
    }

    public List<Rule> in(Section section) {
        return requireNonNull(sections.get(section));
    }

    /** The first rule of a section that is found in the text. */
    public Optional<Rule> find(Section section, CharSequence text) {
        for (Rule rule : in(section)) {
            if (rule.isFoundIn(text)) {
                return Optional.of(rule);
            }
        }
        return Optional.empty();
    }

    /** The text, with all that a section's rules find in it replaced by spaces. */
    public String erase(Section section, String text) {
        for (Rule rule : in(section)) {
            text = rule.pattern().matcher(text).replaceAll(" ");
        }
        return text;
    }

    public List<CheckRule> checks() {
        return checks;
    }

    private static Stream<YamlNode> entries(List<YamlNode> files, String key) {
        return files.stream().flatMap(file -> file.get(key).items().stream());
    }

    private static void requireSoundIds(List<YamlNode> files, List<YamlNode> disabled) {
        Map<String, YamlNode> seen = new HashMap<>();
        files.stream()
                .flatMap(file -> file.entries().entrySet().stream())
                .filter(section -> !section.getKey().equals(DISABLE))
                .flatMap(section -> section.getValue().items().stream())
                .map(rule -> rule.get("id"))
                .forEach(id -> {
                    // The user's file is read first, so the earlier of two is the one that they can change.
                    YamlNode earlier = seen.put(id.text(), id);
                    if (earlier != null) {
                        throw earlier.problem("another rule has the id `" + id.text() + "`. Choose a new id");
                    }
                });
        for (YamlNode id : disabled) {
            if (!seen.containsKey(id.text())) {
                throw id.problem("no rule has the id `" + id.text() + "`. Correct it or remove it");
            }
        }
    }

    private static YamlNode readDefault(String name) {
        try (InputStream bytes = requireNonNull(Rules.class.getResourceAsStream(name + ".yaml"))) {
            return YamlFile.read(name + ".yaml", bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
