package pct.forge.http;

import static java.util.function.Predicate.not;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.URI;
import java.net.http.HttpRequest;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import pct.forge.api.ForgeFailure;
import pct.rules.message.Message;
import pct.system.state.Json;

/** What all calls of this process to one forge share: the login, the pace, and the answers that may still hold. */
public final class Connection {
    private static final int MAX_REDIRECTS = 5;
    private static final int MAX_KEPT_CHARS = 200_000;
    private static final int MAX_KEPT_ANSWERS = 1_000;

    private final URI base;
    private final Optional<String> authorization;
    private final Message login;
    private final Pace pace;
    private final Transport transport;
    private final Map<URI, Answer> kept = new ConcurrentHashMap<>();

    /**
     * Nothing is sent yet.
     *
     * @param base the root of the API
     * @param authorization the value of that header
     * @param login says where the token is from, or how to get one
     */
    public Connection(String base, Optional<String> authorization, Message login, Pace pace, Transport transport) {
        this.base = URI.create(base);
        this.authorization = authorization;
        this.login = login;
        this.pace = pace;
        this.transport = transport;
    }

    public Pace pace() {
        return pace;
    }

    /** Whether the API has a host of its own, and no path. */
    public boolean isAtRoot() {
        return base.getPath().isEmpty();
    }

    URI at(String path) {
        return URI.create(base + path).normalize();
    }

    boolean isOwn(URI address) {
        return base.getScheme().equalsIgnoreCase(address.getScheme())
                && base.getRawAuthority().equalsIgnoreCase(address.getRawAuthority());
    }

    String host() {
        return base.getAuthority();
    }

    /** One successful answer. Rate limits are waited out, since a call that meets one has done nothing. {@code guard} runs after the waits, before each try. */
    Answer call(String method, URI address, Optional<JsonNode> body, Waits waits, Runnable guard) {
        Instant began = waits.now();
        for (int limits = 0; ; limits++) {
            if (pace.limitedUntil().isAfter(waits.now())) {
                waits.forLimit(host(), began, pace.limitedUntil());
            }
            waits.until(pace.reserve(body.filter(not(Connection::isQuery)).isPresent(), waits.now()));
            guard.run();
            Answer answer = following(method, address, body, waits);
            Optional<Instant> end = answer.limitEnd(waits.now());
            if (end.isEmpty()) {
                return requireSuccess(answer, method + " " + address.getPath());
            }
            // A forge that keeps saying "now" is asked less and less often.
            pace.limit(end.get().plusSeconds(1L << Math.min(limits, 9)));
        }
    }

    /** A repository that has moved redirects within its host, and a log to another host. */
    private Answer following(String method, URI first, Optional<JsonNode> body, Waits waits) {
        URI address = first;
        for (int redirects = 0; ; redirects++) {
            Answer answer = send(method, address, body, waits);
            Optional<URI> next = answer.redirect(address, body.isPresent())
                    .filter(to -> isOwn(to)
                            || (body.isEmpty()
                                    && List.of("https", base.getScheme()).contains(to.getScheme())));
            if (next.isEmpty() || redirects == MAX_REDIRECTS) {
                return answer;
            }
            address = next.get();
        }
    }

    private Answer send(String method, URI address, Optional<JsonNode> body, Waits waits) {
        HttpRequest.Builder request = HttpRequest.newBuilder(address)
                .header("User-Agent", "pct")
                .header("Accept", "application/json, */*")
                .method(
                        method,
                        body.map(json -> HttpRequest.BodyPublishers.ofString(Json.line(json)))
                                .orElseGet(HttpRequest.BodyPublishers::noBody));
        authorization.filter(any -> isOwn(address)).ifPresent(value -> request.header("Authorization", value));
        body.ifPresent(any -> request.header("Content-Type", "application/json"));
        Optional<Answer> earlier = Optional.ofNullable(kept.get(address)).filter(any -> body.isEmpty());
        earlier.flatMap(answer -> answer.header("ETag")).ifPresent(tag -> request.header("If-None-Match", tag));
        Answer answer = transport.send(request.build());
        if (answer.status() == 304 && earlier.isPresent()) {
            // It does not count against GitHub's limit.
            return earlier.get();
        }
        pace.count(waits.now());
        if (body.isEmpty()
                && answer.status() == 200
                && answer.header("ETag").isPresent()
                && answer.body().length() <= MAX_KEPT_CHARS
                && isOwn(address)) {
            if (kept.size() >= MAX_KEPT_ANSWERS) {
                kept.clear();
            }
            kept.put(address, answer);
        }
        return answer;
    }

    /** GraphQL is read with POST too. */
    private static boolean isQuery(JsonNode body) {
        return body.path("query").asText().startsWith("query");
    }

    private Answer requireSuccess(Answer answer, String call) {
        int status = answer.status();
        if (status / 100 == 2) {
            return answer;
        }
        String said = answer.complaint();
        throw switch (status) {
            case 401 -> ForgeFailure.of(ForgeFailure.Kind.LOGIN, Message.of("forge.badLogin", host(), said, login));
            case 403 ->
                ForgeFailure.of(ForgeFailure.Kind.FORBIDDEN, Message.of("forge.forbidden", host(), call, said, login));
            case 404, 410 ->
                ForgeFailure.of(ForgeFailure.Kind.NOT_FOUND, Message.of("forge.notFound", host(), call, login));
            default ->
                status >= 500 || status == 408
                        ? ForgeFailure.of(ForgeFailure.Kind.OUTAGE, Message.of("forge.outage", host(), said))
                        : ForgeFailure.of(ForgeFailure.Kind.REFUSED, Message.of("forge.refused", host(), said));
        };
    }
}
