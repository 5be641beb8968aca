package pct.forge.http;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.URI;
import java.net.http.HttpHeaders;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pct.system.log.Lines;
import pct.system.state.Json;

/** What a server has answered. */
record Answer(int status, HttpHeaders headers, String body) {
    private static final Pattern NEXT = Pattern.compile("<([^>]*)>\\s*;\\s*rel=\"?next");
    private static final int COMPLAINT_CHARS = 300;

    Optional<String> header(String name) {
        return headers.firstValue(name).filter(not(String::isBlank));
    }

    /** Where a redirect leads. A write that is answered with 302 or 303 may have been done, so it is not sent on. */
    Optional<URI> redirect(URI asked, boolean isWrite) {
        return header("Location")
                .filter(any -> status == 301
                        || status == 307
                        || status == 308
                        || (!isWrite && (status == 302 || status == 303)))
                .flatMap(location -> resolve(asked, location));
    }

    Optional<URI> nextPage(URI asked) {
        return nextLink().flatMap(link -> resolve(asked, link));
    }

    private Optional<String> nextLink() {
        return headers.allValues("Link").stream()
                .flatMap(links -> NEXT.matcher(links).results())
                .map(link -> link.group(1))
                .findFirst();
    }

    /** Each forge says so in its own way. {@code items} counts those of all pages so far. */
    boolean hasPageAfter(int page, int items) {
        return nextLink().isPresent()
                || header("X-Next-Page").isPresent()
                || number("total_page").filter(pages -> pages > page).isPresent()
                || number("X-Total-Count").filter(total -> total > items).isPresent();
    }

    /** Present if it says that a rate limit has been reached. */
    Optional<Instant> limitEnd(Instant now) {
        boolean usedUp = Stream.of("X-RateLimit-Remaining", "RateLimit-Remaining")
                .anyMatch(name -> number(name).equals(Optional.of(0L)));
        if (status != 429
                && !(status == 403
                        && (usedUp || header("Retry-After").isPresent() || body.matches("(?is).*rate limit.*")))) {
            return Optional.empty();
        }
        // A reset is by the server's clock, and ours may differ from that.
        Instant serversNow = date("Date").orElse(now);
        Duration length = number("Retry-After")
                .map(Duration::ofSeconds)
                .or(() -> date("Retry-After")
                        .or(() -> number("X-RateLimit-Reset")
                                .filter(any -> usedUp)
                                .or(() -> number("RateLimit-Reset"))
                                .map(Instant::ofEpochSecond))
                        .map(end -> Duration.between(serversNow, end)))
                .orElse(Duration.ofMinutes(1));
        return Optional.of(now.plus(length.isNegative() ? Duration.ZERO : length));
    }

    /** The status, and what the forge says is wrong. */
    String complaint() {
        JsonNode json = Json.parse(body);
        String words = Stream.concat(
                        Stream.of("message", "messages", "error", "error_description")
                                .map(json::path),
                        json.path("errors")
                                .valueStream()
                                .map(error -> error.has("message") ? error.path("message") : error))
                .map(part -> part.isContainerNode() ? Json.line(part) : part.asText(""))
                .filter(not(String::isBlank))
                .distinct()
                .collect(joining("; "));
        return Lines.shorten(String.join(" ", Lines.of(status + " " + words)).strip(), COMPLAINT_CHARS);
    }

    private static Optional<URI> resolve(URI asked, String link) {
        try {
            return Optional.of(asked.resolve(link)).filter(address -> address.getHost() != null);
        } catch (IllegalArgumentException notAnAddress) {
            return Optional.empty();
        }
    }

    private Optional<Long> number(String name) {
        return header(name).filter(value -> value.matches("\\d{1,11}")).map(Long::valueOf);
    }

    private Optional<Instant> date(String name) {
        try {
            return header(name).map(value -> DateTimeFormatter.RFC_1123_DATE_TIME.parse(value, Instant::from));
        } catch (DateTimeParseException notADate) {
            return Optional.empty();
        }
    }
}
