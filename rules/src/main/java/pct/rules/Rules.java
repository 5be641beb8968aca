package pct.rules;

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

/** The active rules. Within a section the user's rules come first, so they win where order matters. */
public final class Rules {
    static final String CHECKS = "checks";
    private static final String DISABLE = "disable";

    private final YamlNode user;
    private final Set<String> disabled;

    private final Map<Section, List<Rule>> sections = new EnumMap<>(Section.class);

    private Rules(YamlNode user) {
        this.user = user.withKeys(
                Stream.concat(Arrays.stream(Section.values()).map(Section::key), Stream.of(CHECKS, DISABLE))
                        .toList());
        disabled = Set.copyOf(user.get(DISABLE).texts());
        if (!user.isAbsent()) {
            validateUserRules();
            validateIds();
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

    /** Loads the default rules of some sections ahead of their first use. */
    public static void preload(Section... wanted) {
        Stream.of(wanted).forEach(Defaults::in);
    }

    public synchronized List<Rule> in(Section section) {
        return sections.computeIfAbsent(
                section,
                key -> Stream.concat(
                                user.get(section.key()).items().stream().map(node -> new Rule(section, node)),
                                Defaults.in(section).stream())
                        .filter(rule -> !disabled.contains(rule.id()))
                        .toList());
    }

    /** The words of all of a section's rules, as they were written. */
    public List<String> words(Section section) {
        return in(section).stream().flatMap(rule -> rule.words().stream()).toList();
    }

    public List<CheckRule> checks() {
        return Stream.of(user, Defaults.file(CHECKS))
                .flatMap(file -> file.get(CHECKS).items().stream())
                .filter(node -> !disabled.contains(node.get("id").text()))
                .map(CheckRule::read)
                .toList();
    }

    /** Whether a rule ships with pct, and is not the user's. */
    public static boolean isDefault(Rule rule) {
        return Defaults.in(rule.section()).contains(rule);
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

    /** The same, in any of several sections. */
    public boolean finds(String text, Section... wanted) {
        return Stream.of(wanted).anyMatch(section -> finds(section, text));
    }

    /** The longest match that starts exactly here. */
    public Optional<Hit> at(Section section, String text, int start) {
        return at(text, start, section);
    }

    /** The same, among several sections. */
    public Optional<Hit> at(String text, int start, Section... wanted) {
        Optional<Hit> longest = Optional.empty();
        for (Section section : wanted) {
            for (Rule rule : in(section)) {
                Optional<Hit> hit = rule.at(text, start);
                if (hit.isPresent()
                        && (longest.isEmpty() || hit.get().end() > longest.get().end())) {
                    longest = hit;
                }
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
        List<Hit> nonOverlapping = new ArrayList<>();
        for (Hit hit : hits) {
            if (nonOverlapping.isEmpty()
                    || hit.start()
                            >= nonOverlapping.get(nonOverlapping.size() - 1).end()) {
                nonOverlapping.add(hit);
            }
        }
        return nonOverlapping;
    }

    /** The text, with all that a section's rules find in it replaced by spaces. */
    public String erase(Section section, String text) {
        return erase(text, section);
    }

    /** The same, for several sections. */
    public String erase(String text, Section... wanted) {
        StringBuilder kept = new StringBuilder();
        int from = 0;
        for (Hit hit : all(text, wanted)) {
            kept.append(text, from, hit.start()).append(' ');
            from = hit.end();
        }
        return kept.append(text, from, text.length()).toString();
    }

    /**
     * Only the user's rules are validated at run time. A test validates the defaults, which saves time on every call.
     */
    private void validateUserRules() {
        user.get(CHECKS).items().forEach(CheckRule::read);
        for (Section section : Section.values()) {
            for (YamlNode node : user.get(section.key()).items()) {
                Rule rule = new Rule(section, node);
                if (!rule.matchesItsExample()) {
                    throw rule.problem("rules.exampleMismatch", rule.id());
                }
                if (rule.find("", 0).isPresent()) {
                    throw rule.problem("rules.matchesEmptyText", rule.id());
                }
            }
        }
    }

    private void validateIds() {
        Map<String, YamlNode> seen = new HashMap<>();
        Stream.concat(Stream.of(user), Defaults.names().map(Defaults::file))
                .flatMap(file -> file.entries().entrySet().stream())
                .filter(section -> !section.getKey().equals(DISABLE))
                .flatMap(section -> section.getValue().items().stream())
                .map(rule -> rule.get("id"))
                .forEach(id -> {
                    // The user's file is read first, so the earlier duplicate is the one that the user can change.
                    YamlNode earlier = seen.put(id.text(), id);
                    if (earlier != null) {
                        throw earlier.problem("rules.duplicateId", id.text());
                    }
                });
        for (YamlNode id : user.get(DISABLE).items()) {
            if (!seen.containsKey(id.text())) {
                throw id.problem("rules.unknownId", id.text());
            }
        }
    }
}
