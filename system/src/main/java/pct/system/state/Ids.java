package pct.system.state;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.util.HexFormat;
import java.util.Locale;
import java.util.concurrent.ThreadLocalRandom;

/** Names for things in the state folder. */
public final class Ids {
    private Ids() {}

    /** Sixteen hex digits. They avoid clashes and are not suitable as secrets. */
    public static String random() {
        return HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());
    }

    /** An id that sorts by time, to the millisecond, such as {@code 20260102-030405-1f3a1c}. */
    public static String at(Instant time) {
        return "%s-%03x%s"
                .formatted(
                        DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss", Locale.ROOT)
                                .withZone(ZoneOffset.UTC)
                                .format(time),
                        time.get(ChronoField.MILLI_OF_SECOND),
                        random().substring(0, 3));
    }

    /** The id under which a worker keeps one task of a cluster's run. It has that run's handle. */
    public static String ofPart(String runId, int task, String lease) {
        return runId.substring(0, runId.lastIndexOf('-')) + "-t" + task + "." + lease + "-" + handleOf(runId);
    }

    public static boolean isPart(String id) {
        return id.contains("-t");
    }

    /** The end of such an id, which is short enough to type. */
    public static String handleOf(String id) {
        return id.substring(id.lastIndexOf('-') + 1);
    }

    /** A number that sorts as text. {@code String.format} would load the locales' data. */
    public static String padded(long number, int digits) {
        String text = Long.toString(number);
        return "0".repeat(Math.max(0, digits - text.length())) + text;
    }

    /** Sixteen hex digits that are the same for the same text. */
    public static String of(String text) {
        return HexFormat.of().formatHex(sha256().digest(text.getBytes(UTF_8)), 0, 8);
    }

    public static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java has SHA-256", e);
        }
    }
}
