package pct.rules;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import pct.rules.yaml.YamlFile;
import pct.rules.yaml.YamlNode;

/** The rules that ship with pct. Each file is read, and each section built, once and when it is first needed. */
final class Defaults {
    private static final Map<String, YamlNode> FILES = new ConcurrentHashMap<>();
    private static final Map<Section, List<Rule>> SECTIONS = new ConcurrentHashMap<>();

    private Defaults() {}

    static List<Rule> in(Section section) {
        return SECTIONS.computeIfAbsent(
                section,
                key -> file(section.file()).get(section.key()).items().stream()
                        .map(node -> new Rule(section, node))
                        .toList());
    }

    static Stream<String> names() {
        return Stream.concat(Stream.of(Section.values()).map(Section::file), Stream.of(Rules.CHECKS))
                .distinct();
    }

    /** Reads the JSON version that {@link Precompiler} wrote at build time. */
    static YamlNode file(String name) {
        return FILES.computeIfAbsent(name, key -> {
            try (InputStream bytes = requireNonNull(Defaults.class.getResourceAsStream(name + ".json"))) {
                return YamlFile.parseJson("the default rules (" + name + ")", new String(bytes.readAllBytes(), UTF_8));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }
}
