package pct.rules;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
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

/**
 * The rules in force. Within a section the user's come first, so they win where order matters. A default file is
 * read when one of its sections is first needed.
 */
public final class Rules {
    private static final String CHECKS = "checks";
    private static final String DISABLE = "disable";

    private final YamlNode user;
    private final Set<String> disabled;
    private final Map<String, YamlNode> defaults = new HashMap<>();
    private final Map<Section, List<Rule>> sections = new EnumMap<>(Section.class);

    private Rules(YamlNode user) {
        this.user = user.withKeys(
                Stream.concat(Arrays.stream(Section.values()).map(Section::key), Stream.of(CHECKS, DISABLE))
                        .toList());
        disabled = Set.copyOf(user.get(DISABLE).texts());
        if (!user.isAbsent()) {
            requireSoundRules();
            requireSoundIds();
        }
    }

    /** The defaults and the user's {@code rules.yaml}, if there is one. */
    public static Rules load(Environment environment) {
        return new Rules(YamlFile.read(environment.configFolder().resolve("rules.yaml")));
    }

    /** The defaults alone. */
    public static Rules defaults() {
        return new Rules(YamlFile.none("rules.yaml"));
    }

    public synchronized List<Rule> in(Section section) {
        return sections.computeIfAbsent(
                section,
                key -> entries(section.file(), section.key())
                        .map(node -> new Rule(section, node))
                        .toList());
    }

    public synchronized List<CheckRule> checks() {
        return entries(CHECKS, CHECKS).map(CheckRule::read).toList();
    }

    public Set<String> disabled() {
        return disabled;
    }

    /** A match of the first rule of a section that has one. */
    public Optional<Hit> find(Section section, String text) {
        for (Rule rule : in(section)) {
            Optional<Hit> hit = rule.find(text, 0);
            if (hit.isPresent()) {
                return hit;
            }
        }
        return Optional.empty();
    }

    public boolean finds(Section section, String text) {
        return find(section, text).isPresent();
    }

    /** The longest match that starts exactly here. */
    public Optional<Hit> at(Section section, String text, int start) {
        Optional<Hit> longest = Optional.empty();
        for (Rule rule : in(section)) {
            Optional<Hit> hit = rule.at(text, start);
            if (hit.isPresent()
                    && (longest.isEmpty() || hit.get().end() > longest.get().end())) {
                longest = hit;
            }
        }
        return longest;
    }

    /** The matches of some sections from left to right. Of two that overlap, the earlier and then the longer counts. */
    public List<Hit> all(String text, Section... wanted) {
        List<Hit> hits = new ArrayList<>();
        for (Section section : wanted) {
            for (Rule rule : in(section)) {
                for (Optional<Hit> hit = rule.find(text, 0); hit.isPresent(); ) {
                    hits.add(hit.get());
                    int next = Math.max(hit.get().end(), hit.get().start() + 1);
                    hit = next < text.length() ? rule.find(text, next) : Optional.empty();
                }
            }
        }
        hits.sort(Comparator.comparingInt(Hit::start).thenComparingInt(hit -> -hit.end()));
        List<Hit> apart = new ArrayList<>();
        for (Hit hit : hits) {
            if (apart.isEmpty() || hit.start() >= apart.get(apart.size() - 1).end()) {
                apart.add(hit);
            }
        }
        return apart;
    }

    /** The text, with all that a section's rules find in it replaced by spaces. */
    public String erase(Section section, String text) {
        StringBuilder kept = new StringBuilder();
        int from = 0;
        for (Hit hit : all(text, section)) {
            kept.append(text, from, hit.start()).append(' ');
            from = hit.end();
        }
        return kept.append(text, from, text.length()).toString();
    }

    private Stream<YamlNode> entries(String file, String key) {
        return Stream.of(user, defaultFile(file))
                .flatMap(each -> each.get(key).items().stream())
                .filter(node -> !disabled.contains(node.get("id").text()));
    }

    /** The defaults are held to this by a test, so that no call pays for it. */
    private void requireSoundRules() {
        user.get(CHECKS).items().forEach(CheckRule::read);
        for (Section section : Section.values()) {
            for (YamlNode node : user.get(section.key()).items()) {
                Rule rule = new Rule(section, node);
                if (!rule.matchesItsExample()) {
                    throw rule.problem("does not match its own example. Correct one of them");
                }
                if (rule.find("", 0).isPresent()) {
                    throw rule.problem("matches empty text, and so everywhere. Make it need at least one character");
                }
            }
        }
    }

    private void requireSoundIds() {
        Map<String, YamlNode> seen = new HashMap<>();
        Stream<YamlNode> defaultFiles = Stream.concat(
                        Arrays.stream(Section.values()).map(Section::file), Stream.of(CHECKS))
                .distinct()
                .map(this::defaultFile);
        Stream.concat(Stream.of(user), defaultFiles)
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
        for (YamlNode id : user.get(DISABLE).items()) {
            if (!seen.containsKey(id.text())) {
                throw id.problem("no rule has the id `" + id.text() + "`. `pct rules show` lists them");
            }
        }
    }

    private YamlNode defaultFile(String name) {
        return defaults.computeIfAbsent(name, key -> {
            try (InputStream bytes = requireNonNull(Rules.class.getResourceAsStream(name + ".yaml"))) {
                return YamlFile.read(name + ".yaml", bytes);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }
}
