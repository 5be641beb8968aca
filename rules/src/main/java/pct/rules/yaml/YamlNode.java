package pct.rules.yaml;

import static java.util.Objects.requireNonNullElse;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import pct.rules.error.PctException;
import pct.rules.message.Message;
import pct.rules.text.Spelling;

/**
 * A scalar, list or mapping, or nothing. Each accessor checks the shape that it expects and throws a
 * {@link PctException} that names the file, line and key. An absent node reads as an empty list or mapping.
 */
public final class YamlNode {
    private final Location location;
    private final @Nullable String scalar;
    private final @Nullable List<YamlNode> items;
    private final @Nullable Map<String, YamlNode> entries;
    private final boolean holdsAnchor;

    private YamlNode(
            Location location,
            @Nullable String scalar,
            @Nullable List<YamlNode> items,
            @Nullable Map<String, YamlNode> entries,
            boolean holdsAnchor) {
        this.location = location;
        this.scalar = scalar;
        this.items = items;
        this.entries = entries;
        this.holdsAnchor = holdsAnchor;
    }

    static YamlNode absent(Location location) {
        return new YamlNode(location, null, null, null, false);
    }

    static YamlNode scalar(Location location, String text) {
        return new YamlNode(location, text, null, null, false);
    }

    static YamlNode sequence(Location location, List<YamlNode> items) {
        return new YamlNode(location, null, List.copyOf(items), null, false);
    }

    static YamlNode mapping(Location location, Map<String, YamlNode> entries) {
        return new YamlNode(location, null, null, Collections.unmodifiableMap(entries), false);
    }

    /** A mapping of texts that come from another kind of file, such as a table's row. */
    public static YamlNode of(String file, int line, Map<String, String> texts) {
        Location location = new Location(file, line, "");
        Map<String, YamlNode> entries = new LinkedHashMap<>();
        texts.forEach((key, text) -> entries.put(key, scalar(location.child(key), text)));
        return mapping(location, entries);
    }

    /** The same value, where an alias stands for it. */
    YamlNode at(Location alias) {
        return new YamlNode(alias, scalar, items, entries, false);
    }

    YamlNode holdingAnchor() {
        return new YamlNode(location, scalar, items, entries, true);
    }

    /** A mapping without the keys that are there only to define anchors. One near a known key is a slip, and stays. */
    public YamlNode withoutTemplates(List<String> known) {
        Map<String, YamlNode> kept = new LinkedHashMap<>(entries());
        kept.entrySet()
                .removeIf(entry -> entry.getKey().startsWith("x-")
                        || (entry.getValue().holdsAnchor && !Spelling.isNearOneOf(entry.getKey(), known)));
        return mapping(location, kept);
    }

    public boolean isAbsent() {
        return scalar == null && items == null && entries == null;
    }

    public boolean isText() {
        return scalar != null;
    }

    public boolean isList() {
        return items != null;
    }

    /** Whether a key is written, with or without a value. */
    public boolean has(String key) {
        return entries().containsKey(key);
    }

    /** Applies {@code reader}, unless the node is absent. */
    public <T> Optional<T> optional(Function<YamlNode, T> reader) {
        return isAbsent() ? Optional.empty() : Optional.of(reader.apply(this));
    }

    public YamlNode get(String key) {
        return requireNonNullElse(entries().get(key), absent(location.child(key)));
    }

    public Map<String, YamlNode> entries() {
        if (entries == null && !isAbsent()) {
            throw problem("yaml.expectedMapping");
        }
        return requireNonNullElse(entries, Map.of());
    }

    /** Rejects any other key, so that a misspelt setting is never silently ignored. */
    public YamlNode withKeys(List<String> known) {
        entries().forEach((key, value) -> {
            if (!known.contains(key)) {
                throw Spelling.near(key, known).stream()
                        .findFirst()
                        .map(near -> value.problem("yaml.misspeltKey", near))
                        .orElseGet(() -> value.problem("yaml.unknownKey", String.join(", ", known)));
            }
        });
        return this;
    }

    public List<YamlNode> items() {
        if (items == null && !isAbsent()) {
            throw problem("yaml.expectedList");
        }
        return requireNonNullElse(items, List.of());
    }

    public List<String> texts() {
        return items().stream().map(YamlNode::text).toList();
    }

    public String text() {
        if (scalar == null) {
            throw isAbsent() ? problem("yaml.missingValue") : problem("yaml.expectedOneValue");
        }
        return scalar;
    }

    public boolean flag() {
        return switch (text().toLowerCase(Locale.ROOT)) {
            case "true", "yes", "on" -> true;
            case "false", "no", "off" -> false;
            default -> throw problem("yaml.expectedBoolean", text());
        };
    }

    /** Converts the scalar. If the converter rejects it, the error also names the file, line and key. */
    public <T> T as(Function<String, T> converter) {
        String text = text();
        try {
            return converter.apply(text);
        } catch (PctException e) {
            throw problem(e.detail()).causedBy(e);
        } catch (IllegalArgumentException e) {
            // The JDK's own converters, such as Path.of, throw this.
            throw problem("yaml.invalidValue", String.valueOf(e.getMessage())).causedBy(e);
        }
    }

    /** An error at this node. {@code key} and {@code values} make a {@link Message} with its own final punctuation. */
    public PctException problem(String key, Object... values) {
        return problem(Message.of(key, values));
    }

    public PctException problem(Message complaint) {
        return location.problem(complaint);
    }
}
