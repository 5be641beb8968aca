package pct.forge.http;

import static com.github.tomakehurst.wiremock.client.WireMock.get;
import static com.github.tomakehurst.wiremock.client.WireMock.post;
import static com.github.tomakehurst.wiremock.client.WireMock.urlPathMatching;
import static org.assertj.core.api.Assertions.assertThat;
import static pct.forge.rig.MockForge.REQUEST;
import static pct.forge.rig.MockForge.reply;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.parallel.Isolated;
import pct.forge.Writes;
import pct.forge.api.Forge;
import pct.forge.api.Proposal;
import pct.forge.rig.MockForge;
import pct.rules.config.ForgeSite;

/** GitHub's documented limits. */
@Isolated
class PaceTest {
    private static final Duration MINUTE = Duration.ofMinutes(1);
    private static final Duration HOUR = Duration.ofHours(1);

    @RegisterExtension
    final MockForge mock = MockForge.of(ForgeSite.Type.GITHUB);

    @Test
    void fortyRepositoriesAreOpenedAndPolledWithinTheLimits() {
        mock.stub(get(urlPathMatching(".*/pulls")).willReturn(reply(200, "[]")));
        mock.stub(post(urlPathMatching(".*/pulls"))
                .willReturn(mock.completed("POST /repos/a/b/pulls", 201, "{number: 7, head: {sha: abc}}")));
        mock.stub(get(urlPathMatching(".*/check-runs"))
                .willReturn(mock.completed(
                        "GET /repos/a/b/commits/abc/check-runs", 200, "{check_runs: [{status: queued}]}")));
        mock.stub(get(urlPathMatching(".*/status"))
                .willReturn(mock.completed("GET /repos/a/b/commits/abc/status", 200, "{}")));
        Waits waits = mock.waits();
        Instant began = waits.now();
        List<Forge> forges = new ArrayList<>();

        for (int i = 0; i < 40; i++) {
            forges.add(mock.open("acme/shop" + i, waits));
            new Writes(forges.get(i), waits).open(new Proposal("acme/shop" + i, "fix", "main", "Fix", "Why", false));
        }
        for (int round = 0; round < 2; round++) {
            forges.forEach(forge -> forge.ci(REQUEST));
            waits.until(mock.forges().paidUntil());
        }

        assertThat(mock.writes()).hasSize(40);
        assertThat(most(mock.writes().stream().map(MockForge.Call::time).toList(), Duration.ofSeconds(1)))
                .isOne();
        assertThat(mock.calls().size()
                        * HOUR.toSeconds()
                        / Duration.between(began, waits.now()).toSeconds())
                .as("calls an hour")
                .isLessThan(5_000);
    }

    @Test
    void aFloodOfCallsIsSpreadOut() {
        Pace pace = Pace.withinGitHubsLimits();
        List<Instant> reads = Stream.generate(() -> pace.reserve(false, Instant.EPOCH))
                .limit(2_000)
                .toList();
        List<Instant> writes = Stream.generate(() -> pace.reserve(true, Instant.EPOCH))
                .limit(1_000)
                .toList();

        assertThat(most(reads, MINUTE) + 5 * most(writes, MINUTE))
                .as("points a minute")
                .isLessThanOrEqualTo(900);
        assertThat(most(writes, MINUTE)).isLessThanOrEqualTo(80);
        assertThat(most(writes, HOUR)).isLessThanOrEqualTo(500);
    }

    /** The most calls in any span of this length. */
    private static long most(List<Instant> times, Duration span) {
        return times.stream()
                .distinct()
                .mapToLong(start -> times.stream()
                        .filter(time -> !time.isBefore(start) && time.isBefore(start.plus(span)))
                        .count())
                .max()
                .orElseThrow();
    }
}
