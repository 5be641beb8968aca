package pct.rules.yaml;

import static java.util.Objects.requireNonNullElse;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import pct.rules.error.PctException;
import pct.rules.text.Spelling;

/**
 * A scalar, list or mapping, or nothing. Each accessor checks the shape that it expects and throws a
 * {@link PctException} that names the file, line and key. An absent node reads as an empty list or mapping.
 */
public final class YamlNode {
    private final Location place;
    private final @Nullable String scalar;
    private final @Nullable List<YamlNode> items;
    private final @Nullable Map<String, YamlNode> entries;

    private YamlNode(
            Location place,
            @Nullable String scalar,
            @Nullable List<YamlNode> items,
            @Nullable Map<String, YamlNode> entries) {
        this.place = place;
        this.scalar = scalar;
        this.items = items;
        this.entries = entries;
    }

    static YamlNode absent(Location place) {
        return new YamlNode(place, null, null, null);
    }

    static YamlNode scalar(Location place, String text) {
        return new YamlNode(place, text, null, null);
    }

    static YamlNode sequence(Location place, List<YamlNode> items) {
        return new YamlNode(place, null, List.copyOf(items), null);
    }

    static YamlNode mapping(Location place, Map<String, YamlNode> entries) {
        return new YamlNode(place, null, null, Collections.unmodifiableMap(entries));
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
        return requireNonNullElse(entries().get(key), absent(place.child(key)));
    }

    public Map<String, YamlNode> entries() {
        if (entries == null && !isAbsent()) {
            throw problem("expected `key: value` lines, with an ASCII colon and a space after it");
        }
        return requireNonNullElse(entries, Map.of());
    }

    /** Refuses any other key, so that a misspelt setting is never silently ignored. */
    public YamlNode withKeys(List<String> known) {
        entries().forEach((key, value) -> {
            if (!known.contains(key)) {
                throw value.problem(Spelling.near(key, known).stream()
                        .findFirst()
                        .map(near -> "unknown key. Did you mean `" + near + "`?")
                        .orElse("unknown key. The keys here are " + String.join(", ", known)));
            }
        });
        return this;
    }

    public List<YamlNode> items() {
        if (items == null && !isAbsent()) {
            throw problem("expected a list, such as [one, two]");
        }
        return requireNonNullElse(items, List.of());
    }

    public List<String> texts() {
        return items().stream().map(YamlNode::text).toList();
    }

    public String text() {
        if (scalar == null) {
            throw problem(
                    isAbsent()
                            ? "a value is missing. Add one"
                            : "expected one value. Put it in quotes if it holds `: ` or starts with a bracket");
        }
        return scalar;
    }

    public boolean flag() {
        return switch (text().toLowerCase(Locale.ROOT)) {
            case "true", "yes", "on" -> true;
            case "false", "no", "off" -> false;
            default -> throw problem("expected true or false, not `" + text() + "`");
        };
    }

    /** Converts the scalar. The message of an {@link IllegalArgumentException} becomes the complaint. */
    public <T> T as(Function<String, T> converter) {
        try {
            return converter.apply(text());
        } catch (IllegalArgumentException e) {
            throw problem(String.valueOf(e.getMessage()));
        }
    }

    public PctException problem(String message) {
        return place.problem(message);
    }
}
