package pct.rules.message;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.ibm.icu.text.MessageFormat;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.PropertyResourceBundle;
import java.util.ResourceBundle;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Something to tell the user, before its language is chosen. The key {@code undo.refused} is the entry {@code refused}
 * of the bundles {@code undo_en.properties} and {@code undo_zh.properties}, in ICU's MessageFormat.
 *
 * @param values a message among them is put into the same language; any other is shown as its plain text
 */
public record Message(String key, List<Object> values) {
    private static final Map<String, ResourceBundle> BUNDLES = new ConcurrentHashMap<>();

    /**
     * This locale writes the # of a plural with no thousands separator. Its plural rules are English, which suits Chinese
     * too, because Chinese patterns have only the form {@code other}.
     */
    private static final Locale UNGROUPED_NUMBERS = new Locale("en", "US", "POSIX");

    public static Message of(String key, @Nullable Object... values) {
        return new Message(
                key,
                Arrays.stream(values)
                        .<Object>map(value -> requireNonNullElse(value, "null"))
                        .toList());
    }

    public String in(Language language) {
        int dot = key.indexOf('.');
        String pattern = BUNDLES.computeIfAbsent(key.substring(0, dot) + "_" + language.code(), Message::load)
                .getString(key.substring(dot + 1));
        if (values.isEmpty()) {
            return pattern;
        }
        Object[] shown = new Object[values.size()];
        for (int i = 0; i < shown.length; i++) {
            Object value = values.get(i);
            // ICU would write an exit code or a port with a thousands separator, and loads locale data to do so.
            shown[i] = pattern.contains("{" + i + ", plural")
                    ? value
                    : value instanceof Message inner ? inner.in(language) : value.toString();
        }
        return new MessageFormat(pattern, UNGROUPED_NUMBERS).format(shown);
    }

    private static ResourceBundle load(String name) {
        try (InputStream bytes = requireNonNull(Message.class.getResourceAsStream(name + ".properties"), name)) {
            return new PropertyResourceBundle(new InputStreamReader(bytes, UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
