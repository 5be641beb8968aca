package pct.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import pct.e2e.rig.BlackBox;
import pct.e2e.rig.Model;
import pct.e2e.rig.Repo;
import pct.e2e.rig.Result;
import pct.e2e.rig.Sandbox;

/** Limits, outages and hopeless failures, mostly on the real codex. */
class LimitsIT extends BlackBox {
    @Test
    void aLimitIsWaitedOutInTheSameAttemptAndTalkOfLimitsIsNone() {
        Model model = new Model(box, Model.Codex.NEWEST)
                .limits("Rate limit reached. Please try again in 2s.")
                .writes("limiter.js", "x")
                .says("You've hit your usage limit. Try again at 7:16 PM. That is the text of our new 429 page.");

        Result result = auto(box.repo("api"), "add rate limiting", "--max-retries", "1")
                .run()
                .exits(0);

        assertThat(result.text("attempts")).isEqualTo("1");
        assertThat(result.json().get("durationMs").asLong()).isGreaterThan(2_000);
        assertThat(result.err()).containsOnlyOnce("has reached a limit; waiting");
        assertThat(model.prompts()).containsExactly("add rate limiting", "add rate limiting", "add rate limiting");
    }

    @Test
    void aLongWaitIsVisibleInTheCallersZoneAndCanBeCancelled() {
        Instant reset = Instant.now().plus(Duration.ofHours(2)).truncatedTo(ChronoUnit.MINUTES);
        new Model(box, Model.Codex.NEWEST).limitsUntil(reset);
        auto(box.repo("api"), "add search", "--detach")
                .with("TZ", "Asia/Shanghai")
                .run()
                .exits(0);

        Sandbox.eventually(
                () -> assertThat(box.pct("show", "last", "--json").run().each("waitingUntil"))
                        .containsExactly(reset.toString()));

        assertThat(box.pct("show", "last").run().exits(0).out()).contains("has reached a limit", "+08:00");
        assertThat(box.pct("cancel", "last", "--json").run().exits(0).each("outcome"))
                .containsExactly("cancelled");
    }

    @Test
    void aResetBeyondTheLongestWaitBlocksAtOnceAndSparesTheOtherProjects() {
        box.repo("api");
        box.repo("web");
        box.config("limitWait: 1h");
        Model model =
                new Model(box, Model.Codex.OLDEST).limitsUntil(Instant.now().plus(Duration.ofDays(3)));

        Result result = box.pct("run", "--json", "api: add a; web: add b").run().exits(8);

        assertThat(result.each("outcome")).containsExactly("blocked", "skipped");
        assertThat(result.each("reason").get(0))
                .contains("limitWait", "pct resume " + result.text("runId") + " --failed");
        assertThat(model.prompts()).hasSize(1);
    }

    @Test
    @Tag("exhaustive")
    void anOutageIsBackedOffFromWithoutSpendingAnAttempt() {
        box.config("backOff: 1s");
        new Model(box, Model.Codex.NEWEST)
                .refuses(500, "oops")
                .refuses(429, "slow down")
                .writes("a", "a")
                .says("done");

        Result result =
                auto(box.repo("api"), "add search", "--max-retries", "1").run().exits(0);

        assertThat(result.err()).contains("outage; waiting 1s", "limit; waiting 2s");
    }

    @Test
    void anAgentThatCannotStartTwiceInARowIsNotTriedAgain() {
        Stream.of("api", "web", "docs").forEach(box::repo);
        box.agent("exit 127");

        assertThat(box.pct("run", "--json", "api: add a; web: add b; docs: add c")
                        .run()
                        .exits(8)
                        .each("outcome"))
                .containsExactly("blocked", "blocked", "skipped");
    }

    @Test
    @Tag("exhaustive")
    void theSameFailureOnAnUnchangedTreeEndsTheTaskAtTheThirdTime() {
        box.agent("[ $PCT_ATTEMPT -gt 2 ] || echo x >> a");

        Result result = auto(box.repo("api"), "add search", "--max-retries", "9", "--check", "echo error: no; exit 3")
                .run()
                .exits(3);

        assertThat(result.text("attempts")).isEqualTo("4");
        assertThat(result.text("reason")).contains("3 attempts failed alike");
    }

    @Test
    void continuingResumesTheProjectsLastThread() {
        Repo api = box.repo("api");
        Model model = new Model(box, Model.Codex.NEWEST)
                .writes("a", "a")
                .says("ok")
                .writes("b", "b")
                .says("ok");
        auto(api, "add search").run().exits(0);

        Result result = box.pct("run", "--json", "继续，加上分页").in(api).run().exits(0);

        assertThat(model.conversations().get(2)).contains("add search", "继续，加上分页");
        assertThat(result.task(0).at("/usage/inputTokens").asInt()).isEqualTo(200);
    }
}
