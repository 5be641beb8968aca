package pct.agents.turn;

import static java.util.Objects.requireNonNullElse;

import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Month;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the time at which a limit ends, from the start of a text. */
final class ResetTime {
    private static final Pattern EPOCH = Pattern.compile("\\d{10}\\b");
    private static final Pattern ISO =
            Pattern.compile("(\\d{4}-\\d\\d-\\d\\d)[T ](\\d\\d:\\d\\d(?::\\d\\d(?:\\.\\d+)?)?)");
    private static final Pattern SPAN = Pattern.compile(
            "(?i)\\G(?:,? (?:and )?)?(\\d{1,6}(?:\\.\\d+)?) ?(ms|milliseconds?|d(?:ays?)?|h(?:ours?|rs?)?|m(?:in(?:ute)?s?)?|s(?:ec(?:ond)?s?)?)(?![a-z])");
    private static final Pattern CLOCK = Pattern.compile(
            "(?i)(?:(?<month>[a-z]{3})[a-z]*\\.? (?<day>\\d{1,2})(?:st|nd|rd|th)?(?:,? (?<year>\\d{4}))?,?(?: at)? )?"
                    + "(?<hour>\\d{1,2})(?=:|\\h?[ap]m)(?::(?<minute>\\d\\d))?(?:\\h?(?<half>[ap])m)?");
    private static final Pattern ZONE = Pattern.compile(
            " ?\\(?(?<zone>[A-Z][A-Za-z]+/[\\w/+-]+|(?:UTC|GMT)?[+-]\\d\\d?(?::?\\d\\d)?|(?:UTC|GMT|Z)\\b)");

    private ResetTime() {}

    /** Absent if the text gives no time, or a time in the past. */
    static Optional<Instant> parse(String text, ZonedDateTime now) {
        try {
            return epoch(text)
                    .or(() -> iso(text, now))
                    .or(() -> span(text, now))
                    .or(() -> clock(text, now))
                    .filter(now.toInstant()::isBefore);
        } catch (DateTimeException noSuchTime) {
            return Optional.empty();
        }
    }

    private static Optional<Instant> epoch(String text) {
        return start(EPOCH, text).map(match -> Instant.ofEpochSecond(Long.parseLong(match.group())));
    }

    private static Optional<Instant> iso(String text, ZonedDateTime now) {
        return start(ISO, text)
                .map(match -> LocalDateTime.parse(match.group(1) + "T" + match.group(2))
                        .atZone(zoneAfter(match, text, now))
                        .toInstant());
    }

    private static Optional<Instant> span(String text, ZonedDateTime now) {
        return SPAN.matcher(text)
                .results()
                .map(part -> Duration.ofMillis((long) (Double.parseDouble(part.group(1))
                        * unit(part.group(2).toLowerCase(Locale.ROOT)).toMillis())))
                .reduce(Duration::plus)
                .map(now.toInstant()::plus);
    }

    private static Duration unit(String name) {
        return switch (name.charAt(0)) {
            case 'd' -> Duration.ofDays(1);
            case 'h' -> Duration.ofHours(1);
            case 'm' -> name.equals("ms") || name.startsWith("milli") ? Duration.ofMillis(1) : Duration.ofMinutes(1);
            default -> Duration.ofSeconds(1);
        };
    }

    private static Optional<Instant> clock(String text, ZonedDateTime now) {
        return start(CLOCK, text).map(match -> {
            ZonedDateTime nowInZone = now.withZoneSameInstant(zoneAfter(match, text, now));
            ZonedDateTime stated = ZonedDateTime.of(date(match, nowInZone), time(match), nowInZone.getZone());
            if (stated.isAfter(nowInZone)) {
                return stated.toInstant();
            }
            // The text gives no seconds, so the reset may be later in the current minute.
            ZonedDateTime endOfMinute = stated.plusMinutes(1);
            if (endOfMinute.isAfter(nowInZone) || match.group("year") != null) {
                return endOfMinute.toInstant();
            }
            return (match.group("month") == null ? stated.plusDays(1) : stated.plusYears(1)).toInstant();
        });
    }

    private static LocalDate date(Matcher match, ZonedDateTime now) {
        if (match.group("month") == null) {
            return now.toLocalDate();
        }
        Month month = Stream.of(Month.values())
                .filter(each -> each.name().regionMatches(true, 0, match.group("month"), 0, 3))
                .findFirst()
                .orElseThrow(() -> new DateTimeException("no month"));
        return LocalDate.of(
                match.group("year") == null ? now.getYear() : Integer.parseInt(match.group("year")),
                month,
                Integer.parseInt(match.group("day")));
    }

    private static LocalTime time(Matcher match) {
        int hour = Integer.parseInt(match.group("hour"));
        String half = match.group("half");
        return LocalTime.of(
                half == null ? hour : hour % 12 + (half.equalsIgnoreCase("p") ? 12 : 0),
                Integer.parseInt(requireNonNullElse(match.group("minute"), "0")));
    }

    private static ZoneId zoneAfter(Matcher time, String text, ZonedDateTime now) {
        return start(ZONE, text.substring(time.end()))
                .map(match -> ZoneId.of(match.group("zone")))
                .orElse(now.getZone());
    }

    private static Optional<Matcher> start(Pattern pattern, String text) {
        return Optional.of(pattern.matcher(text)).filter(Matcher::lookingAt);
    }
}
