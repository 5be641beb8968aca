package pct.forge.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.URI;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import pct.forge.api.ForgeFailure;
import pct.rules.error.PctException;
import pct.rules.message.Message;
import pct.system.state.Json;

/** One caller's calls to a forge. Paths start with a slash, below the root of the API. */
public record Api(Connection connection, Waits waits) {
    /** Gitea gives no more. */
    private static final int PAGE_SIZE = 50;

    private static final int MAX_PAGES = 200;

    /** Text as one part of a path, or as a value in a query. */
    public static String escape(String text) {
        return URLEncoder.encode(text, UTF_8).replace("+", "%20");
    }

    /** The same, for text whose slashes stay. */
    public static String escapeParts(String text) {
        return escape(text).replace("%2F", "/");
    }

    public JsonNode get(String path) {
        return json(read(connection.at(path)));
    }

    /** Absent if the forge has no such thing. */
    public Optional<JsonNode> find(String path) {
        return unless(() -> get(path), ForgeFailure.Kind.NOT_FOUND);
    }

    /** Absent if the call fails in one of these ways. */
    public static <T> Optional<T> unless(Supplier<T> call, ForgeFailure.Kind... kinds) {
        try {
            return Optional.of(call.get());
        } catch (PctException problem) {
            if (ForgeFailure.is(problem, kinds)) {
                return Optional.empty();
            }
            throw problem;
        }
    }

    /** Plain text, such as a log. Absent if it has expired, or if the token may not read it. */
    public Optional<String> text(String path) {
        return unless(
                () -> read(connection.at(path)).body(),
                ForgeFailure.Kind.NOT_FOUND,
                ForgeFailure.Kind.FORBIDDEN,
                ForgeFailure.Kind.REFUSED);
    }

    /**
     * The items of all pages.
     *
     * @param sizeKey the parameter for the size of a page
     * @param listKey where an answer that is no list has its list
     */
    public List<JsonNode> list(String path, String sizeKey, String listKey) {
        IntFunction<URI> numbered = page ->
                connection.at(path + (path.contains("?") ? "&" : "?") + sizeKey + "=" + PAGE_SIZE + "&page=" + page);
        List<JsonNode> items = new ArrayList<>();
        URI address = numbered.apply(1);
        JsonNode previous = Json.array();
        for (int page = 1; page <= MAX_PAGES; page++) {
            Answer answer = read(address);
            JsonNode more = itemsOf(json(answer), listKey);
            // A list that has no pages comes whole each time.
            if (more.isEmpty() || (more.equals(previous) && !answer.hasPageAfter(page, items.size()))) {
                return items;
            }
            more.forEach(items::add);
            // After a full page the headers are not trusted: Gitee may send none, and those of a kept answer are old.
            if (more.size() < PAGE_SIZE && !answer.hasPageAfter(page, items.size())) {
                return items;
            }
            previous = more;
            // A server behind a proxy may call itself by another name, to which the token must not go.
            address = answer.nextPage(address).filter(connection::isOwn).orElse(numbered.apply(page + 1));
        }
        throw ForgeFailure.of(
                ForgeFailure.Kind.OTHER, Message.of("forge.tooManyPages", connection.host(), path, MAX_PAGES));
    }

    public List<JsonNode> list(String path) {
        return list(path, "per_page", "");
    }

    /** It is not repeated after an outage. */
    public JsonNode send(String method, String path, JsonNode body) {
        return send(method, path, body, () -> {});
    }

    /** The same. {@code guard} runs at the last moment, after any wait for a rate limit, and throws to stop the write. */
    public JsonNode send(String method, String path, JsonNode body, Runnable guard) {
        Answer answer = connection.call(method, connection.at(path), Optional.of(body), waits, guard);
        return answer.body().isBlank() ? Json.object() : json(answer);
    }

    /** A GraphQL query, which is retried as any read is. */
    public JsonNode query(String path, JsonNode body) {
        return waits.retrying(
                problem -> ForgeFailure.is(problem, ForgeFailure.Kind.OUTAGE), () -> send("POST", path, body));
    }

    private Answer read(URI address) {
        return waits.retrying(
                problem -> ForgeFailure.is(problem, ForgeFailure.Kind.OUTAGE),
                () -> connection.call("GET", address, Optional.empty(), waits, () -> {}));
    }

    private JsonNode json(Answer answer) {
        JsonNode json = Json.parse(answer.body());
        if (json.isMissingNode()) {
            throw notTheApi();
        }
        return json;
    }

    /** An answer of another shape must not pass for an empty list, which would hide a failed job or a review. */
    private JsonNode itemsOf(JsonNode json, String listKey) {
        JsonNode items = json.isObject() ? json.path(listKey) : json;
        if (!items.isArray() && !items.isNull()) {
            throw notTheApi();
        }
        return items;
    }

    private PctException notTheApi() {
        return ForgeFailure.of(ForgeFailure.Kind.OTHER, Message.of("forge.notJson", connection.host()));
    }
}
