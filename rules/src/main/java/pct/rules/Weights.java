package pct.rules;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Logistic regressions for what no rule makes plain. Each is a file of lines {@code POINTS: sign,sign}, where ten points
 * are one unit of log-odds. docs/routing.md says how they are fitted.
 */
public enum Weights {
    /** Whether a change is wanted, and not only an answer. */
    CHANGE,
    /** Whether an order for git work asks for nothing else. */
    GIT_ALONE,
    /** Whether the writer forbids all changes. */
    BAN,
    /** Whether a message with no address orders work on software. */
    ORDER,
    /** Whether the words after an address are a request or a bug report, and not news, thanks or a question. */
    ADDRESSED;

    public static final double POINTS_IN_A_UNIT = 10;

    private static final Map<Weights, Map<String, Integer>> LOADED = new ConcurrentHashMap<>();

    /** Its name among the rules that a plan lists. */
    public String id() {
        return "weights." + name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Its path from this class's folder. */
    public String file() {
        return id().replace('.', '/') + ".txt";
    }

    /** In log-odds; zero for a sign that is not listed. */
    public double of(String sign) {
        return LOADED.computeIfAbsent(this, Weights::read).getOrDefault(sign, 0) / POINTS_IN_A_UNIT;
    }

    private Map<String, Integer> read() {
        Map<String, Integer> points = new HashMap<>();
        try (InputStream bytes = requireNonNull(Weights.class.getResourceAsStream(file()))) {
            for (String line : new String(bytes.readAllBytes(), UTF_8).lines().toList()) {
                int colon = line.indexOf(':');
                int value = Integer.parseInt(line.substring(0, colon));
                for (String sign : line.substring(colon + 2).split(",", -1)) {
                    points.put(sign, value);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return points;
    }
}
