package pct.rules.config;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pct.rules.error.PctException;

/** Durations, sizes and counts as people write them in flags and files. */
public final class Quantities {
    private static final Pattern DURATION =
            Pattern.compile("(?:(\\d{1,4}) ?h)? ?(?:(\\d{1,6}) ?m)? ?(?:(\\d{1,8}) ?s?)?");

    private static final Pattern SUBSECOND = Pattern.compile("([1-9]\\d{0,8}) ?ms|(\\d{1,6}\\.\\d{1,3}) ?s?");

    private static final Pattern SIZE = Pattern.compile("(?i)(\\d{1,6}(?:\\.\\d{1,3})?) ?([MGT])(?:i?B)?|0");

    private static final Pattern TOKENS = Pattern.compile("(?i)(\\d{1,12})|(\\d{1,6}(?:\\.\\d{1,3})?) ?([kM万])");

    private Quantities() {}

    /** Reads {@code 90}, {@code 90s}, {@code 30m} or {@code 1h30m}. */
    public static Duration duration(String text) {
        Matcher parts = DURATION.matcher(text.strip().toLowerCase(Locale.ROOT));
        Duration duration = parts.matches()
                ? Duration.ofHours(part(parts, 1)).plusMinutes(part(parts, 2)).plusSeconds(part(parts, 3))
                : Duration.ZERO;
        if (duration.isZero()) {
            throw PctException.badInput("config.badDuration", text);
        }
        return duration;
    }

    /** As {@link #duration}, and also zero. */
    public static Duration durationOrZero(String text) {
        return text.matches("0+[hms]?") ? Duration.ZERO : duration(text);
    }

    /** As {@link #duration}, and also {@code 500ms} or {@code 1.5s}. */
    public static Duration moment(String text) {
        Matcher subsecond = SUBSECOND.matcher(text.strip());
        return subsecond.matches()
                ? Duration.ofMillis(
                        subsecond.group(1) != null
                                ? Long.parseLong(subsecond.group(1))
                                : Math.round(Double.parseDouble(subsecond.group(2)) * 1000))
                : duration(text);
    }

    /** Reads {@code 500MB}, {@code 1.5GB} or {@code 0}. A unit is 1,024 of the one below it. */
    public static long bytes(String text) {
        Matcher size = SIZE.matcher(text.strip());
        if (!size.matches()) {
            throw PctException.badInput("config.badSize", text);
        }
        return size.group(1) == null
                ? 0
                : (long) Math.scalb(
                        Double.parseDouble(size.group(1)),
                        20 + 10 * "MGT".indexOf(size.group(2).toUpperCase(Locale.ROOT)));
    }

    /** Reads {@code 500000}, {@code 500,000}, {@code 500k}, {@code 1.5M} or {@code 50万}. */
    public static long tokens(String text) {
        Matcher count = TOKENS.matcher(text.strip().replaceAll("[,_](?=\\d{3}(?!\\d))", ""));
        long tokens = !count.matches()
                ? 0
                : count.group(1) != null
                        ? Long.parseLong(count.group(1))
                        : Math.round(Double.parseDouble(count.group(2))
                                * switch (count.group(3).toLowerCase(Locale.ROOT)) {
                                    case "k" -> 1e3;
                                    case "m" -> 1e6;
                                    default -> 1e4;
                                });
        if (tokens == 0) {
            throw PctException.badInput("config.badTokens", text);
        }
        return tokens;
    }

    /** Reads a number of attempts. */
    public static int attempts(String text) {
        if (!text.matches("0*[1-9]\\d{0,3}")) {
            throw PctException.badInput("config.badAttempts", text);
        }
        return Integer.parseInt(text);
    }

    /** Writes a duration, to the second, in the form that {@link #duration} reads. */
    public static String format(Duration duration) {
        String text = (duration.toHours() > 0 ? duration.toHours() + "h" : "")
                + (duration.toMinutesPart() > 0 ? duration.toMinutesPart() + "m" : "")
                + (duration.toSecondsPart() > 0 ? duration.toSecondsPart() + "s" : "");
        return text.isEmpty() ? "0s" : text;
    }

    private static long part(Matcher parts, int group) {
        return Long.parseLong(requireNonNullElse(parts.group(group), "0"));
    }
}
