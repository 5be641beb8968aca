package pct.terminal.interactive;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The names of keys: clrun's, tmux's own, and any single character. */
final class Keys {
    static final String AVAILABLE =
            "up, down, left, right, enter, return, tab, escape, esc, space, backspace, delete, insert, home, end, pageup, pagedown, f1 to f12, "
                    + "any single character, and any of these after ctrl-, alt- or shift-";
    private static final Pattern MODIFIER = Pattern.compile("(?i)(?:(ctrl|control|c)|(alt|meta|m)|shift|s)[-+](?=.)");
    private static final Map<String, String> TMUX = names();

    private Keys() {}

    /** The tmux name of a key, or nothing if the key is unknown. */
    static Optional<String> parse(String name) {
        Matcher modifier = MODIFIER.matcher(name);
        if (modifier.lookingAt()) {
            String prefix = modifier.group(1) != null ? "C-" : modifier.group(2) != null ? "M-" : "S-";
            return parse(name.substring(modifier.end())).flatMap(key -> modified(prefix, key));
        }
        boolean single = name.codePointCount(0, name.length()) == 1 && !Character.isISOControl(name.codePointAt(0));
        return single
                ? Optional.of(name.equals(" ") ? "Space" : name)
                : Optional.ofNullable(TMUX.get(name.toLowerCase(Locale.ROOT)));
    }

    /** tmux would type the name of a combination that a terminal cannot send. */
    private static Optional<String> modified(String prefix, String key) {
        if (prefix.equals("M-") || key.matches("([CMS]-)*(Up|Down|Left|Right|Home|End|PPage|NPage|IC|DC|F\\d+)")) {
            return Optional.of(prefix + key);
        }
        if (prefix.equals("S-")) {
            return Optional.of(key.equals("Tab") ? "BTab" : key.toUpperCase(Locale.ROOT))
                    .filter(shifted -> shifted.matches("BTab|[A-Z]"));
        }
        return Optional.of(prefix + (key.length() == 1 ? key.toLowerCase(Locale.ROOT) : key))
                .filter(held -> key.matches("(M-)?([a-zA-Z@\\[\\\\\\]^_]|Space)"));
    }

    private static Map<String, String> names() {
        Map<String, String> names = new HashMap<>(Map.of(
                "return",
                "Enter",
                "esc",
                "Escape",
                "backspace",
                "BSpace",
                "delete",
                "DC",
                "insert",
                "IC",
                "pageup",
                "PPage",
                "pgup",
                "PPage",
                "pagedown",
                "NPage",
                "pgdn",
                "NPage"));
        Stream.of(
                        Stream.of(
                                "Up Down Left Right Enter Tab BTab Escape Space BSpace DC IC Home End PPage NPage KP/ KP* KP- KP+ KP. KPEnter"
                                        .split(" ", -1)),
                        IntStream.rangeClosed(1, 12).mapToObj(n -> "F" + n),
                        IntStream.rangeClosed(0, 9).mapToObj(n -> "KP" + n))
                .flatMap(some -> some)
                .forEach(key -> names.put(key.toLowerCase(Locale.ROOT), key));
        return Map.copyOf(names);
    }
}
