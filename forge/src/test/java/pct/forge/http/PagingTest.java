package pct.forge.http;

import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static org.assertj.core.api.Assertions.assertThat;
import static pct.forge.rig.MockForge.REQUEST;
import static pct.forge.rig.MockForge.assertFails;
import static pct.forge.rig.MockForge.reply;

import java.util.Collections;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pct.forge.api.Ci;
import pct.forge.api.Forge;
import pct.forge.api.ForgeFailure;
import pct.forge.rig.MockForge;
import pct.rules.config.ForgeSite;

@Isolated
class PagingTest {
    private static final String RUNS = "GET /repos/acme/shop/commits/abc/check-runs";
    private static final String PASSED = "{status: completed, conclusion: success}";
    private static final String FAILED = "{check_runs: [{status: completed, conclusion: failure}]}";
    private static final String FULL_PAGE = Collections.nCopies(50, PASSED).toString();

    @RegisterExtension
    final MockForge mock = MockForge.undescribed(ForgeSite.Type.GITEE);

    private final Forge forge = mock.open();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Link          | <OWN?page=1>; rel="prev", <OWN?cursor=x>; rel="next" | cursor=x
            Link          | <OTHER/runs?cursor=x>; rel="next"                    | page=2
            Link          | <not an address>; rel="next"                         | page=2
            X-Next-Page   | 2                                                    | page=2
            total_page    | 2                                                    | page=2
            X-Total-Count | 2                                                    | page=2
            """)
    void theNextPageIsReadInEachForgesStyleAndOnlyFromItsHost(String header, String value, String next) {
        String own = mock.api() + RUNS.substring("GET ".length());
        mock.on(
                RUNS + "?page=1",
                reply(200, "[" + PASSED + "]")
                        .withHeader(
                                header,
                                value.replace("OWN", own)
                                        .replace(
                                                "OTHER",
                                                "http://127.0.0.1:"
                                                        + mock.otherHost().port())));
        mock.on(RUNS + "?" + next, reply(200, FAILED).withHeader("X-Next-Page", ""));

        assertThat(forge.ci(REQUEST).jobs())
                .extracting(Ci.Job::state)
                .containsExactly(Ci.State.PASSED, Ci.State.FAILED);
        assertThat(mock.otherHost().getAllServeEvents()).isEmpty();
    }

    @Test
    void aFullPageMayHaveANextOneThoughItIsUnchangedAndNoHeaderSaysSo() {
        mock.on(RUNS + "?page=1", reply(200, FULL_PAGE).withHeader("ETag", "\"1\""), status(304));
        mock.on(RUNS + "?page=2", reply(200, "[]"), reply(200, FAILED));

        assertThat(forge.ci(REQUEST).state()).isEqualTo(Ci.State.PASSED);
        assertThat(forge.ci(REQUEST).state()).isEqualTo(Ci.State.FAILED);
    }

    @Test
    void aListWithoutPagesIsTakenOnce() {
        mock.on(RUNS, 200, FULL_PAGE);

        assertThat(forge.ci(REQUEST).jobs()).hasSize(50);
    }

    @Test
    void aPageThatFailsGivesNoPartOfTheList() {
        mock.on(RUNS + "?page=1", 200, FULL_PAGE);
        mock.on(RUNS + "?page=2", 500, "{}");

        assertFails(() -> forge.ci(REQUEST), ForgeFailure.Kind.OUTAGE, "500");
    }

    @Test
    void aListWithoutAnEndIsGivenUp() {
        mock.on(RUNS, reply(200, "[" + PASSED + "]").withHeader("X-Next-Page", "2"));

        assertFails(() -> forge.ci(REQUEST), ForgeFailure.Kind.OTHER, "more than 200 pages");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "{\"message\": \"Sign in\"}"})
    void anAnswerThatIsNoListIsNotAnEmptyOne(String body) {
        mock.on(RUNS, ok(body));

        assertFails(() -> forge.ci(REQUEST), ForgeFailure.Kind.OTHER, "something other than its API");
    }
}
