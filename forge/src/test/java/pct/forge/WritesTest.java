package pct.forge;

import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static org.assertj.core.api.Assertions.assertThat;
import static pct.forge.rig.MockForge.PROPOSAL;
import static pct.forge.rig.MockForge.REQUEST;
import static pct.forge.rig.MockForge.assertFails;
import static pct.forge.rig.MockForge.lost;
import static pct.forge.rig.MockForge.reply;

import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pct.forge.api.ForgeFailure;
import pct.forge.api.PullRequest;
import pct.forge.rig.MockForge;
import pct.rules.config.ForgeSite;

@Isolated
class WritesTest {
    private static final String REPO = "/repos/acme/shop";
    private static final String PULLS = REPO + "/pulls";
    private static final String PULL = PULLS + "/7";
    private static final String COMMENTS = REPO + "/issues/7/comments";
    private static final String LISTED =
            "{number: %d, state: %s, base: {ref: %s}, head: {ref: pct/修复, repo: {full_name: acme/shop}}}";
    private static final String OPEN = "{number: 7, state: open, head: {sha: abc}, mergeable_state: clean}";
    private static final String MERGED = "{number: 7, state: closed, merged: true}";

    @RegisterExtension
    final MockForge mock = MockForge.of(ForgeSite.Type.GITHUB);

    private final Writes writes = new Writes(mock.open(), mock.waits());

    @Test
    void anOpenPullRequestIsUsedAndOneIntoTheSameBaseComesFirst() {
        mock.get(
                PULLS,
                List.of(
                                LISTED.formatted(5, "closed", "main"),
                                LISTED.formatted(6, "open", "next"),
                                LISTED.formatted(7, "open", "main"))
                        .toString());

        assertThat(writes.open(PROPOSAL).number()).isEqualTo(7);
        assertThat(mock.writes()).isEmpty();
    }

    /** Status 0 is a lost answer. */
    @ParameterizedTest
    @ValueSource(ints = {0, 502, 409, 422})
    void aPullRequestThatExistsAfterAFailureIsNotOpenedAgain(int status) {
        mock.get(PULLS, "[]", "[" + LISTED.formatted(7, "open", "main") + "]");
        mock.on("POST " + PULLS, failure("POST " + PULLS, status));

        assertThat(writes.open(PROPOSAL).number()).isEqualTo(7);
        assertThat(mock.writes()).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 502, 404, 422})
    void aPullRequestThatDoesNotExistAfterAFailureIsOpenedAgain(int status) {
        mock.get(PULLS, "[]");
        mock.on("POST " + PULLS, failure("POST " + PULLS, status), mock.completed("POST " + PULLS, 201, OPEN));

        assertThat(writes.open(PROPOSAL).number()).isEqualTo(7);
        assertThat(mock.writes()).hasSize(2);
    }

    @ParameterizedTest
    @CsvSource({"401, LOGIN, 1", "403, FORBIDDEN, 1", "422, REFUSED, 3", "502, OUTAGE, 3"})
    void aFailureThatStaysIsTold(int status, ForgeFailure.Kind kind, int tries) {
        mock.get(PULLS, "[]");
        mock.on("POST " + PULLS, failure("POST " + PULLS, status));

        assertFails(() -> writes.open(PROPOSAL), kind, status + " Sorry");
        assertThat(mock.writes()).hasSize(tries);
    }

    @Test
    void theForgeIsAskedAfterTheLastTryToo() {
        mock.get(PULLS, "[]", "[]", "[]", "[" + LISTED.formatted(7, "open", "main") + "]");
        mock.on("POST " + PULLS, lost());

        assertThat(writes.open(PROPOSAL).number()).isEqualTo(7);
    }

    @Test
    void nothingIsWrittenAgainWhileTheForgeCannotSayWhatHappened() {
        mock.on("GET " + PULLS, reply(200, "[]"), status(503));
        mock.on("POST " + PULLS, lost());

        assertFails(() -> writes.open(PROPOSAL), ForgeFailure.Kind.OUTAGE, "503");
        assertThat(mock.writes()).hasSize(1);
    }

    @Test
    void aCommentIsKnownByItsWholeFirstLineAndIsWrittenOnce() {
        mock.get(COMMENTS, "[{body: Round 12}]", "[{body: Round 12}, {body: \"Round 1\\r\\nDone\"}]");
        mock.get(PULL + "/reviews", "[]");
        mock.get(PULL + "/comments", "[]");
        mock.on("POST " + COMMENTS, lost());

        writes.comment(REQUEST, "Round 1\nDone");

        assertThat(mock.writes()).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 502})
    void aMergeWhoseAnswerIsLostIsNotRepeated(int status) {
        mock.get(REPO, "{}");
        mock.get(PULL, OPEN, OPEN, MERGED);
        mock.on("PUT " + PULL + "/merge", failure("PUT " + PULL + "/merge", status));

        assertThat(writes.merge(REQUEST).state()).isEqualTo(PullRequest.State.MERGED);
        assertThat(mock.writes()).hasSize(1);
    }

    @Test
    void aMergeThatIsRefusedForAMomentIsTriedAgain() {
        mock.get(REPO, "{}");
        mock.get(PULL, OPEN, OPEN, OPEN, OPEN, MERGED);
        mock.on(
                "PUT " + PULL + "/merge",
                reply(405, "{message: Base branch was modified}"),
                mock.completed("PUT " + PULL + "/merge", 200, "{merged: true}"));

        assertThat(writes.merge(REQUEST).state()).isEqualTo(PullRequest.State.MERGED);
        assertThat(mock.writes()).hasSize(2);
    }

    @Test
    void aMergeIsGivenUpOnceTheHeadHasMoved() {
        mock.get(REPO, "{}");
        mock.get(PULL, OPEN, OPEN, OPEN.replace("abc", "pushed"));
        mock.on("PUT " + PULL + "/merge", 409, "{message: Head branch was modified}");

        assertFails(() -> writes.merge(REQUEST), ForgeFailure.Kind.REFUSED, "just pushed");
        mock.assertWrote("PUT " + PULL + "/merge", "{sha: abc, merge_method: merge}");
    }

    @Test
    void oneThatIsMergedIsLeftAlone() {
        mock.get(PULL, MERGED);

        assertThat(List.of(writes.close(REQUEST), writes.setDraft(REQUEST, true), writes.merge(REQUEST)))
                .extracting(PullRequest::state)
                .containsOnly(PullRequest.State.MERGED);
        assertThat(mock.writes()).isEmpty();
    }

    private ResponseDefinitionBuilder failure(String call, int status) {
        return status == 0 ? lost() : mock.completed(call, status, "{message: Sorry}");
    }
}
