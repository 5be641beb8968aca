package pct.forge.rig;

import static com.github.tomakehurst.wiremock.client.WireMock.aResponse;
import static com.github.tomakehurst.wiremock.client.WireMock.equalTo;
import static com.github.tomakehurst.wiremock.client.WireMock.request;
import static com.github.tomakehurst.wiremock.client.WireMock.urlPathEqualTo;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.JsonNode;
import com.github.tomakehurst.wiremock.WireMockServer;
import com.github.tomakehurst.wiremock.client.MappingBuilder;
import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import com.github.tomakehurst.wiremock.http.Fault;
import com.github.tomakehurst.wiremock.http.ResponseDefinition;
import com.github.tomakehurst.wiremock.stubbing.Scenario;
import com.github.tomakehurst.wiremock.stubbing.ServeEvent;
import com.github.tomakehurst.wiremock.verification.LoggedRequest;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import pct.forge.Forges;
import pct.forge.api.Forge;
import pct.forge.api.ForgeFailure;
import pct.forge.api.Proposal;
import pct.forge.api.PullRequest;
import pct.forge.http.Waits;
import pct.rules.Rules;
import pct.rules.config.Environment;
import pct.rules.config.ForgeSettings;
import pct.rules.config.ForgeSite;
import pct.rules.config.WaitLimits;
import pct.system.secret.Redactor;
import pct.system.state.Json;

/**
 * WireMock as a forge. After each test, every request must have had a stub and the token, and requests and replies must
 * fit the forge's description. A call is written as in {@code GET /user?page=2}, and bodies as {@link Yaml}. The
 * servers are shared, so a test class that uses this is {@code @Isolated}.
 */
public final class MockForge implements BeforeEachCallback, AfterEachCallback {
    public static final String TOKEN = "dummy-forge-token";
    public static final PullRequest REQUEST =
            new PullRequest(7, "url", PullRequest.State.OPEN, "Fix", "Why", "main", "abc", PullRequest.Conflict.NONE);
    public static final Proposal PROPOSAL = new Proposal("acme/shop", "pct/修复", "main", "Fix", "Why", false);

    private static final Rules RULES = Rules.defaults();

    private final WireMockServer server = Servers.FORGE;
    private final SkippingClock clock = new SkippingClock();
    private final List<Call> calls = new CopyOnWriteArrayList<>();
    private final ForgeSite site;
    private final Optional<Description> description;
    private final Forges forges;

    /** A request, at the time of the skipping clock. */
    public record Call(String line, JsonNode body, Instant time) {
        public boolean isWrite() {
            return !line.startsWith("GET ");
        }
    }

    private MockForge(ForgeSite.Type type, Optional<Description> description) {
        this.site = new ForgeSite("http://127.0.0.1:" + server.port(), type, Optional.of("FORGE_LOGIN"));
        this.description = description;
        Path nowhere = Path.of("target/no-home").toAbsolutePath();
        Environment environment = new Environment(
                Map.of("FORGE_LOGIN", TOKEN, "HOME", nowhere.toString(), "PATH", nowhere.toString()), nowhere, "022");
        this.forges =
                new Forges(environment, new ForgeSettings(List.of(site), List.of()), new Redactor(RULES, environment));
    }

    public static MockForge of(ForgeSite.Type type) {
        return new MockForge(type, Description.of(type));
    }

    /** For replies that no description allows, such as a proxy's. */
    public static MockForge undescribed(ForgeSite.Type type) {
        return new MockForge(type, Optional.empty());
    }

    public static ResponseDefinitionBuilder reply(int status, String yaml) {
        return aResponse()
                .withStatus(status)
                .withHeader("Content-Type", "application/json")
                .withBody(Json.line(Yaml.parse(yaml)));
    }

    /** The request arrives, and its answer does not. */
    public static ResponseDefinitionBuilder lost() {
        return aResponse().withFault(Fault.EMPTY_RESPONSE);
    }

    public static void assertFails(ThrowingCallable call, ForgeFailure.Kind kind, String... words) {
        assertThatThrownBy(call)
                .matches(problem -> ForgeFailure.is(problem, kind), "is of the kind " + kind)
                .hasMessageContainingAll(words)
                .hasMessageNotContaining(TOKEN);
    }

    public Forges forges() {
        return forges;
    }

    public SkippingClock clock() {
        return clock;
    }

    /** A server to which the token must not go. */
    public WireMockServer otherHost() {
        return Servers.OTHER;
    }

    public String api() {
        return site.url() + root();
    }

    /** Three tries, 2 and 4 seconds apart, and an hour for a rate limit. */
    public Waits waits() {
        return new Waits(
                clock, new WaitLimits(Duration.ofHours(1), Duration.ofSeconds(2)), 3, () -> false, (why, until) -> {});
    }

    public Forge open() {
        return open("acme/shop", waits());
    }

    public Forge open(String path, Waits waits) {
        return forges.open(forges.require(site.url() + "/" + path + ".git"), waits);
    }

    /** Successive reads get these bodies. The last stays. */
    public void get(String path, String... bodies) {
        on(
                "GET " + path,
                Stream.of(bodies)
                        .map(body -> completed("GET " + path, 200, body))
                        .toArray(ResponseDefinitionBuilder[]::new));
    }

    public void on(String call, int status, String body) {
        on(call, completed(call, status, body));
    }

    /** Successive calls get these replies. The last stays. */
    public void on(String call, ResponseDefinitionBuilder... replies) {
        String scenario = UUID.randomUUID().toString();
        for (int i = 0; i < replies.length; i++) {
            server.stubFor(matching(call)
                    .inScenario(scenario)
                    .whenScenarioStateIs(i == 0 ? Scenario.STARTED : "after " + i)
                    .willSetStateTo(i + 1 < replies.length ? "after " + (i + 1) : null)
                    .willReturn(replies[i]));
        }
    }

    public void stub(MappingBuilder mapping) {
        server.stubFor(mapping);
    }

    public MappingBuilder matching(String call) {
        String[] parts = call.split("[ ?&]", -1);
        MappingBuilder mapping = request(
                parts[0],
                urlPathEqualTo(URI.create(root() + parts[1]).normalize().toString()));
        Stream.of(parts)
                .skip(2)
                .map(pair -> pair.split("=", 2))
                .forEach(pair -> mapping.withQueryParam(pair[0], equalTo(pair[1])));
        return mapping;
    }

    /** A reply with all that the description requires of it. */
    public ResponseDefinitionBuilder completed(String call, int status, String body) {
        String[] parts = call.split("[ ?]", -1);
        JsonNode json = Yaml.parse(body);
        return reply(status, "{}")
                .withBody(Json.line(description
                        .map(it -> it.complete(parts[0], parts[1], status, json))
                        .orElse(json)));
    }

    public List<Call> calls() {
        return List.copyOf(calls);
    }

    public List<Call> writes() {
        return calls.stream().filter(Call::isWrite).toList();
    }

    /** This has been the only write. */
    public void assertWrote(String call, String body) {
        assertThat(writes()).extracting(Call::line, Call::body).containsExactly(tuple(call, Yaml.parse(body)));
    }

    /** What is wrong in WireMock's journal, which is then emptied. */
    public List<String> takeFaults() {
        List<String> faults = server.getAllServeEvents().stream()
                .flatMap(event -> faultsOf(event).map(fault -> line(event.getRequest()) + ": " + fault))
                .toList();
        server.resetRequests();
        return faults;
    }

    @Override
    public void beforeEach(ExtensionContext context) {
        server.resetAll();
        otherHost().resetAll();
        Servers.LISTENER.set(request -> calls.add(new Call(
                line(request),
                Json.parse(request.getBodyAsString()),
                clock.clock().instant())));
    }

    @Override
    public void afterEach(ExtensionContext context) {
        assertThat(takeFaults()).isEmpty();
        assertThat(otherHost().getAllServeEvents())
                .noneMatch(event -> event.getRequest().toString().contains(TOKEN));
    }

    private Stream<String> faultsOf(ServeEvent event) {
        LoggedRequest request = event.getRequest();
        if (!event.getWasMatched()) {
            return Stream.of("no stub");
        }
        if (!String.valueOf(request.getHeader("Authorization")).matches("(?:Bearer|token) " + TOKEN)
                || request.getUrl().contains(TOKEN)) {
            return Stream.of("the token belongs in the header, and only there");
        }
        JsonNode body = Json.parse(request.getBodyAsString());
        if (request.getUrl().equals("/api/graphql")) {
            return GraphQlSchema.faultsOf(body.path("query").asText());
        }
        String[] parts = line(request).split("[ ?]", -1);
        Map<String, String> query = new HashMap<>();
        request.getQueryParams().forEach((name, parameter) -> query.put(name, parameter.firstValue()));
        ResponseDefinition reply = event.getResponseDefinition();
        return description.stream()
                .flatMap(it -> Stream.concat(
                        it.faultsOfRequest(parts[0], parts[1], query, body),
                        reply.getFault() != null
                                ? Stream.empty()
                                : it.faultsOfReply(
                                        parts[0],
                                        parts[1],
                                        reply.getStatus(),
                                        Json.parse(Objects.toString(reply.getBody(), "")))));
    }

    private String line(LoggedRequest request) {
        return request.getMethod() + " " + request.getUrl().replaceFirst("^" + root(), "");
    }

    private String root() {
        return switch (site.type()) {
            case GITEA -> "/api/v1";
            case GITHUB -> "/api/v3";
            case GITLAB -> "/api/v4";
            case GITEE -> "/api/v5";
        };
    }
}
