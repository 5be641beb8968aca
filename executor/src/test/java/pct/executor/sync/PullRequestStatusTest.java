package pct.executor.sync;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pct.executor.report.PullRequestLink;
import pct.forge.api.Ci;
import pct.forge.api.PullRequest;
import pct.forge.api.Reviews;
import pct.rules.message.Message;

class PullRequestStatusTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            OPEN   | CHECKED       | PASSED PASSED    | -          | NONE    |
            OPEN   | CHECKED       | PASSED           | -          | UNKNOWN |
            DRAFT  | CHECKED       | PASSED           | -          | NONE    | pr.isDraft
            CLOSED | CHECKED       | PASSED           | -          | NONE    | pr.isClosed
            OPEN   | SOMEONE_ELSES | PASSED           | -          | NONE    | pr.headNotChecked
            OPEN   | OUTDATED      | PASSED           | -          | NONE    | pr.headNotChecked
            OPEN   | CHECKED       | PASSED           | unverified | NONE    | pr.notVerified
            OPEN   | CHECKED       | PASSED           | retargeted | NONE    | pr.baseChanged
            OPEN   | CHECKED       |                  | -          | NONE    | pr.noCiYet
            OPEN   | CHECKED       | PASSED PENDING   | -          | NONE    | pr.ciIsPending
            OPEN   | CHECKED       | PASSED CANCELLED | -          | NONE    | pr.ciWasCancelled
            OPEN   | CHECKED       | PENDING FAILED   | -          | NONE    | pr.ciHasFailed
            OPEN   | CHECKED       | PASSED           | objection  | NONE    | pr.changesRequested
            OPEN   | CHECKED       | PASSED           | -          | FOUND   | pr.inConflict
            """)
    void onlyACheckedGreenUnopposedCommitMayBeMerged(
            PullRequest.State state,
            PullRequestStatus.Head head,
            String jobs,
            String oddity,
            PullRequest.Conflict conflict,
            String objection) {
        PullRequestStatus status = new PullRequestStatus(
                new PullRequestLink(
                        "",
                        1,
                        "",
                        "feat/a",
                        "a".repeat(40),
                        "main",
                        oddity.equals("unverified")
                                ? PullRequestLink.Standing.UNVERIFIED
                                : PullRequestLink.Standing.VERIFIED,
                        state,
                        Ci.State.NONE,
                        Optional.empty(),
                        Optional.empty()),
                new PullRequest(
                        1,
                        "",
                        state,
                        "",
                        "",
                        oddity.equals("retargeted") ? "release" : "main",
                        "a".repeat(40),
                        conflict),
                head,
                new Ci(Stream.ofNullable(jobs)
                        .flatMap(all -> Stream.of(all.split(" ", -1)))
                        .map(job -> new Ci.Job("build", Ci.State.valueOf(job), "", "", ""))
                        .toList()),
                new Reviews(List.of("reviewer"), oddity.equals("objection") ? List.of("dev") : List.of()),
                conflict);

        assertThat(status.againstMerging().map(Message::key)).isEqualTo(Optional.ofNullable(objection));
    }
}
