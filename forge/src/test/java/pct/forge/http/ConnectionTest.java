package pct.forge.http;

import static com.github.tomakehurst.wiremock.client.WireMock.aResponse;
import static com.github.tomakehurst.wiremock.client.WireMock.absent;
import static com.github.tomakehurst.wiremock.client.WireMock.get;
import static com.github.tomakehurst.wiremock.client.WireMock.matching;
import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static com.github.tomakehurst.wiremock.client.WireMock.temporaryRedirect;
import static org.assertj.core.api.Assertions.assertThat;
import static pct.forge.rig.MockForge.REQUEST;
import static pct.forge.rig.MockForge.assertFails;
import static pct.forge.rig.MockForge.lost;
import static pct.forge.rig.MockForge.reply;

import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import com.github.tomakehurst.wiremock.http.Fault;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pct.forge.api.Forge;
import pct.forge.api.ForgeFailure;
import pct.forge.rig.MockForge;
import pct.forge.rig.Yaml;
import pct.rules.config.ForgeSite;

/** Failures, rate limits, ETags and redirects, which are the same for every forge. */
@Isolated
class ConnectionTest {
    private static final String COMMENT = "POST /repos/acme/shop/issues/7/comments";

    @RegisterExtension
    final MockForge mock = MockForge.undescribed(ForgeSite.Type.GITHUB);

    private final Forge forge = mock.open();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            401 | {message: Bad credentials}                    | LOGIN     | 1 | The token is the one from FORGE_LOGIN
            403 | {message: Not accessible}                     | FORBIDDEN | 1 | GET /api/v3/user (403 Not accessible)
            404 | {}                                            | NOT_FOUND | 1 | the token may not see it
            409 | {message: [Another is open]}                  | REFUSED   | 1 | Another is open
            422 | {message: Invalid, errors: [{message: Same}]} | REFUSED   | 1 | 422 Invalid; Same
            408 | {}                                            | OUTAGE    | 3 | 408
            500 | {error: Broken}                               | OUTAGE    | 3 | 500 Broken
            503 | {}                                            | OUTAGE    | 3 | Try again later
            """)
    void eachStatusHasItsReasonAndOnlyAnOutageIsRetried(
            int status, String body, ForgeFailure.Kind kind, int tries, String reason) {
        mock.on("GET /user", status, body);

        assertFails(forge::user, kind, reason);
        assertThat(mock.calls()).hasSize(tries);
    }

    @Test
    void aReadOutlastsAnOutageWithGrowingPauses() {
        mock.on(
                "GET /user",
                status(502).withBody("<html>"),
                aResponse().withFault(Fault.MALFORMED_RESPONSE_CHUNK),
                reply(200, "{login: me}"));

        assertThat(forge.user()).isEqualTo("me");
        assertThat(mock.clock().waits()).containsExactly(2L, 4L);
    }

    @Test
    void aWriteIsSentAgainAfterARateLimitButNotAfterAnOutage() {
        mock.on(COMMENT, status(429), lost());

        assertFails(() -> forge.comment(REQUEST, "Done"), ForgeFailure.Kind.OUTAGE, "did not answer");
        assertThat(mock.writes()).hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"<html>Sign in</html>", "", "{\"login\": "})
    void anAnswerThatIsNotJsonIsNamedAsSuch(String body) {
        mock.on("GET /user", ok(body));

        assertFails(forge::user, ForgeFailure.Kind.OTHER, "such as a login page");
    }

    /** The server's clock says 1,000,000,000 seconds, which is years from ours. Each wait has a second to spare. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            403 | {X-RateLimit-Remaining: 0, X-RateLimit-Reset: 1000000600}  | API rate limit exceeded | 601
            403 | {Retry-After: 30, X-RateLimit-Reset: 1000000600}           | Slow down               | 31
            403 | {X-RateLimit-Remaining: 90, X-RateLimit-Reset: 1000000600} | A secondary rate limit  | 61
            429 | {RateLimit-Reset: 1000000020}                              | Retry later             | 21
            429 | {Retry-After: 'Sun, 09 Sep 2001 01:46:50 GMT'}             | Retry later             | 11
            429 | {RateLimit-Reset: 999999000}                               | Retry later             | 1
            429 | {Retry-After: soon}                                        | Retry later             | 61
            """)
    void aRateLimitIsWaitedOutAndAnnounced(int status, String headers, String message, long seconds) {
        ResponseDefinitionBuilder limit =
                reply(status, "{message: " + message + "}").withHeader("Date", "Sun, 09 Sep 2001 01:46:40 GMT");
        Yaml.parse(headers).forEachEntry((name, value) -> limit.withHeader(name, value.asText()));
        mock.on("GET /user", limit, reply(200, "{login: me}"));
        List<Instant> announced = new ArrayList<>();
        Waits waits =
                new Waits(mock.clock(), mock.waits().limits(), 1, () -> false, (why, until) -> announced.add(until));

        assertThat(mock.open("acme/shop", waits).user()).isEqualTo("me");
        assertThat(mock.clock().waits()).containsExactly(seconds);
        assertThat(announced).containsExactly(waits.now());
    }

    @Test
    void aLimitBeyondLimitWaitFailsAtOnceAndHoldsForOtherRepositories() {
        mock.on("GET /user", status(429).withHeader("Retry-After", "7200"));

        assertFails(forge::user, ForgeFailure.Kind.LIMIT, "until 2026-01-02 05:04:06");
        assertFails(mock.open("acme/other", mock.waits())::repository, ForgeFailure.Kind.LIMIT, "until");
        assertThat(mock.calls()).hasSize(1);
        assertThat(mock.clock().waits()).isEmpty();
    }

    @Test
    void aLimitThatNeverEndsIsAskedLessOftenAndThenGivenUp() {
        mock.on("GET /user", status(429).withHeader("Retry-After", "0"));

        assertFails(forge::user, ForgeFailure.Kind.LIMIT, "rate limit");
        assertThat(mock.clock().waits()).startsWith(1L, 2L, 4L, 8L).hasSizeLessThan(20);
    }

    @ParameterizedTest
    @ValueSource(ints = {429, 503})
    void cancellingEndsAWait(int status) {
        mock.on("GET /user", status(status));
        Waits cancelled = new Waits(mock.clock(), mock.waits().limits(), 3, () -> true, (why, until) -> {});

        assertFails(mock.open("acme/shop", cancelled)::user, ForgeFailure.Kind.OTHER, "cancelled");
        assertThat(mock.calls()).hasSize(1);
    }

    @Test
    void anUnchangedAnswerIsReusedAndCostsNothing() {
        mock.on("GET /user", reply(200, "{login: me}").withHeader("ETag", "\"1\""));
        forge.user();
        Instant paid = mock.forges().paidUntil();
        mock.stub(mock.matching("GET /user")
                .withHeader("If-None-Match", matching("\"1.*"))
                .willReturn(status(304)));

        assertThat(forge.user()).isEqualTo("me");
        assertThat(mock.forges().paidUntil()).isEqualTo(paid);

        mock.on("GET /user", 200, "{login: renamed}");
        assertThat(forge.user()).isEqualTo("renamed");
        assertThat(mock.forges().paidUntil()).isAfter(paid);
    }

    @Test
    void aWriteFollowsARepositoryThatHasMoved() {
        mock.on(COMMENT, status(307).withHeader("Location", mock.api() + "/repositories/1/issues/7/comments"));
        mock.on("POST /repositories/1/issues/7/comments", 201, "{}");

        forge.comment(REQUEST, "Done");

        assertThat(mock.writes())
                .extracting(call -> call.body().path("body").asText())
                .containsExactly("Done", "Done");
    }

    @Test
    void aWriteIsNotSentAgainAfterSeeOther() {
        mock.on(COMMENT, status(303).withHeader("Location", mock.api() + "/repos/acme/shop/issues/7/comments"));

        assertFails(() -> forge.comment(REQUEST, "Done"), ForgeFailure.Kind.REFUSED, "303");
        assertThat(mock.writes()).hasSize(1);
    }

    @Test
    void anotherHostGetsAReadWithoutTheTokenAndNoWrite() {
        ResponseDefinitionBuilder away = status(307)
                .withHeader("Location", "http://127.0.0.1:" + mock.otherHost().port() + "/user");
        mock.on("GET /user", away);
        mock.on(COMMENT, away);
        mock.otherHost()
                .stubFor(get("/user").withHeader("Authorization", absent()).willReturn(reply(200, "{login: me}")));

        assertThat(forge.user()).isEqualTo("me");
        assertFails(() -> forge.comment(REQUEST, "Done"), ForgeFailure.Kind.REFUSED, "307");
        assertThat(mock.otherHost().getAllServeEvents()).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"/api/v3/user", "not an address", "http:nowhere"})
    void aRedirectThatLeadsNowhereIsRefused(String location) {
        mock.on("GET /user", temporaryRedirect(location));

        assertFails(forge::user, ForgeFailure.Kind.REFUSED, "302");
    }
}
