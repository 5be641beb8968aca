package pct.forge.github;

import static com.github.tomakehurst.wiremock.client.WireMock.get;
import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static com.github.tomakehurst.wiremock.client.WireMock.temporaryRedirect;
import static org.assertj.core.api.Assertions.assertThat;
import static pct.forge.rig.MockForge.REQUEST;
import static pct.forge.rig.MockForge.assertFails;
import static pct.forge.rig.MockForge.reply;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pct.forge.api.Ci;
import pct.forge.api.Comment;
import pct.forge.api.Forge;
import pct.forge.api.ForgeFailure;
import pct.forge.api.Issue;
import pct.forge.api.Proposal;
import pct.forge.api.PullRequest;
import pct.forge.api.Repository;
import pct.forge.api.Reviews;
import pct.forge.rig.MockForge;
import pct.rules.config.ForgeSite;

@Isolated
class GitHubTest {
    private static final String REPO = "/repos/acme/shop";
    private static final String PULL = REPO + "/pulls/7";

    @RegisterExtension
    final MockForge mock = MockForge.of(ForgeSite.Type.GITHUB);

    private final Forge forge = mock.open();

    @ParameterizedTest
    @CsvSource({
        "https://github.com, https://api.github.com",
        "https://acme.ghe.com, https://api.acme.ghe.com",
        "https://git.example:8443, https://git.example:8443/api/v3"
    })
    void onlyTheCloudHasAHostForItsApi(String site, String api) {
        assertThat(GitHub.apiOf(new ForgeSite(site, ForgeSite.Type.GITHUB, Optional.empty())))
                .isEqualTo(api);
    }

    @Test
    void readsTheUserARepositoryABranchAndAnIssue() {
        mock.get("/user", "{login: me}");
        mock.get(
                REPO,
                "{full_name: Acme/Shop, default_branch: trunk, private: true, archived: true, permissions: {push: false}, parent: {full_name: up/shop}}");
        mock.get(REPO + "/branches/release%2F1", "{protected: true}", "{protected: false}");
        mock.get(REPO + "/issues/3", "{number: 3, title: Slow, body: null}");

        assertThat(forge.user()).isEqualTo("me");
        assertThat(forge.repository())
                .contains(new Repository("Acme/Shop", "trunk", false, true, true, Optional.of("up/shop")));
        assertThat(List.of(forge.isProtected("release/1"), forge.isProtected("release/1")))
                .containsExactly(true, false);
        assertThat(forge.issue("3")).contains(new Issue("3", "Slow", ""));
    }

    @Test
    void whatIsNotThereIsAbsent() {
        Stream.of("", "/branches/new").forEach(path -> mock.on("GET " + REPO + path, 404, "{}"));
        mock.on("GET " + REPO + "/issues/3", 410, "{}");

        assertThat(forge.repository()).isEmpty();
        assertThat(forge.isProtected("new")).isFalse();
        assertThat(forge.issue("3")).isEmpty();
    }

    @Test
    void forks() {
        mock.on("POST " + REPO + "/forks", 202, "{full_name: me/shop-1}");

        assertThat(forge.fork()).isEqualTo("me/shop-1");
    }

    @ParameterizedTest
    @CsvSource({"acme/shop, 1", "acme/shop-fork, 2", "acme/old-name, 1"})
    void findsOnlyPullRequestsFromTheRepositoryThatHasTheBranch(String head, int number) {
        mock.get(
                REPO + "/pulls?state=all&head=acme:pct/修复",
                "[{number: 1, head: {ref: pct/修复, repo: {full_name: acme/shop}}}, {number: 2, head: {ref: pct/修复, repo: {full_name: acme/shop-fork}}}]");
        mock.get("/repos/" + head, "{full_name: %s}".formatted(head.replace("old-name", "shop")));

        assertThat(forge.find(head, "pct/修复", "main"))
                .extracting(PullRequest::number)
                .containsExactly(number);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            acme/shop      | head: fix
            me/shop        | head: 'me:fix'
            acme/shop-fork | head: 'acme:fix', head_repo: acme/shop-fork
            """)
    void opensFromABranchOrAFork(String head, String sent) {
        mock.on(
                "POST " + REPO + "/pulls",
                201,
                "{number: 7, html_url: url, title: Fix, body: Why, base: {ref: main}, head: {sha: abc}, mergeable: true}");

        assertThat(forge.open(new Proposal(head, "fix", "main", "Fix", "Why", true)))
                .isEqualTo(REQUEST);
        mock.assertWrote(
                "POST " + REPO + "/pulls", "{title: Fix, body: Why, base: main, draft: true, %s}".formatted(sent));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            state: open, mergeable: true               | OPEN   | NONE
            state: open, draft: true, mergeable: false | DRAFT  | FOUND
            state: closed, draft: true                 | CLOSED | UNKNOWN
            state: closed, merged: true                | MERGED | UNKNOWN
            """)
    void readsTheStateAndTheConflict(String fields, PullRequest.State state, PullRequest.Conflict conflict) {
        mock.get(PULL, "{" + fields + "}");

        assertThat(forge.pullRequest(7))
                .extracting(PullRequest::state, PullRequest::conflict)
                .containsExactly(state, conflict);
    }

    /** Each column has the outcomes of its kind. Workflows are listed newest first, and are runs of the same one. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', emptyValue = "", textBlock = """
            # check runs            | statuses | workflows         | all
            ''                      | ''       | ''                | NONE
            skipped neutral         | ''       | skipped           | NONE
            success skipped         | success  | success           | PASSED
            ''                      | success  | ''                | PASSED
            success                 | ''       | success cancelled | PASSED
            success in_progress     | success  | ''                | PENDING
            success action_required | ''       | ''                | PENDING
            success                 | pending  | ''                | PENDING
            success                 | ''       | queued success    | PENDING
            ''                      | ''       | action_required   | PENDING
            success cancelled       | ''       | ''                | CANCELLED
            queued failure          | ''       | ''                | FAILED
            success timed_out       | ''       | ''                | FAILED
            success                 | error    | ''                | FAILED
            success                 | ''       | startup_failure   | FAILED
            ''                      | ''       | startup_failure   | FAILED
            """)
    void ciHasPassedOnlyIfAllThatReportsHas(String checks, String statuses, String workflows, Ci.State state) {
        UnaryOperator<String> run =
                word -> (word.matches("queued|in_progress") ? "{status: %s}" : "{status: completed, conclusion: %s}")
                        .formatted(word);
        mock.get(REPO + "/commits/abc/check-runs", "{check_runs: %s}".formatted(each(checks, run)));
        mock.get(
                REPO + "/commits/abc/status",
                "{statuses: %s}".formatted(each(statuses, word -> "{state: " + word + "}")));
        mock.get(REPO + "/actions/runs?head_sha=abc", "{workflow_runs: %s}".formatted(each(workflows, run)));

        assertThat(forge.ci(REQUEST).state()).isEqualTo(state);
    }

    @Test
    void aFailedJobsLogComesFromAnotherHostWithoutItsTimes() {
        mock.get(
                REPO + "/commits/abc/check-runs",
                "{check_runs: [{id: 5, name: test, status: completed, conclusion: failure, html_url: page, output: {title: Broken}}]}");
        mock.get(REPO + "/commits/abc/status", "{}");
        mock.on(
                "GET " + REPO + "/actions/jobs/5/logs",
                temporaryRedirect("http://127.0.0.1:" + mock.otherHost().port() + "/log"));
        mock.otherHost()
                .stubFor(
                        get("/log").willReturn(ok("\uFEFF2026-01-02T03:04:05.123Z 失败\n2026-01-02T03:04:06.1Z exit 1")));

        Ci.Job job = forge.ci(REQUEST).jobs().get(0);

        assertThat(job).isEqualTo(new Ci.Job("test", Ci.State.FAILED, "5", "page", "Broken"));
        assertThat(forge.log(REQUEST, job)).contains("失败\nexit 1");
    }

    @Test
    void anotherServicesCheckHasAnnotationsAndAStatusHasNoLog() {
        mock.on("GET " + REPO + "/actions/jobs/5/logs", 404, "{}");
        mock.get(REPO + "/check-runs/5/annotations", "[{path: a.js, start_line: 3, message: unused}]");

        assertThat(forge.log(REQUEST, new Ci.Job("lint", Ci.State.FAILED, "5", "", "")))
                .contains("a.js:3: unused");
        assertThat(forge.log(REQUEST, new Ci.Job("lint", Ci.State.FAILED, "", "", "")))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "CHANGES_REQUESTED COMMENTED PENDING, 0, 1",
        "APPROVED CHANGES_REQUESTED, 0, 1",
        "CHANGES_REQUESTED APPROVED, 1, 0",
        "APPROVED DISMISSED, 0, 0"
    })
    void aReviewersLatestDecisionStands(String states, int approvals, int objections) {
        mock.get(PULL + "/reviews", each(states, state -> "{user: {login: ann}, state: " + state + "}"));

        assertThat(forge.reviews(REQUEST))
                .isEqualTo(new Reviews(Collections.nCopies(approvals, "ann"), Collections.nCopies(objections, "ann")));
    }

    @Test
    void commentsComeFromThreePlacesButNotFromAnUnsubmittedReviewOrAResolvedThread() {
        mock.get(REPO + "/issues/7/comments", "[{id: 1, user: {login: ann}, body: Hello}]");
        mock.get(
                PULL + "/reviews",
                "[{id: 1, user: {login: bob}, body: Rework, state: CHANGES_REQUESTED}, {id: 2, body: Unsent, state: PENDING}]");
        mock.get(
                PULL + "/comments",
                "[{id: 1, pull_request_review_id: 1, user: {login: bob}, body: Rename, path: a.js, diff_hunk: +x}, {id: 2, pull_request_review_id: 2}, {id: 3}, {id: 4, in_reply_to_id: 3}]");
        mock.on(
                "POST /../graphql",
                200,
                "{data: {repository: {pullRequest: {reviewThreads: {nodes: [{isResolved: true, comments: {nodes: [{fullDatabaseId: '3'}]}}]}}}}}");

        assertThat(forge.comments(REQUEST))
                .containsExactly(
                        new Comment("c1", "ann", "Hello", ""),
                        new Comment("r1", "bob", "Rework", ""),
                        new Comment("l1", "bob", "Rename", "a.js\n+x"));
    }

    @Test
    void comments() {
        mock.on("POST " + REPO + "/issues/7/comments", 201, "{}");
        forge.comment(REQUEST, "已修复");

        mock.assertWrote("POST " + REPO + "/issues/7/comments", "{body: 已修复}");
    }

    @Test
    void closes() {
        mock.on("PATCH " + PULL, 200, "{}");
        forge.close(REQUEST);

        mock.assertWrote("PATCH " + PULL, "{state: closed}");
    }

    @Test
    void aDraftIsSetThroughGraphQlWhoseErrorsComeWithStatus200() {
        mock.get(PULL, "{node_id: PR_7}");
        mock.on("POST /../graphql", reply(200, "{data: {}}"), reply(200, "{errors: [{message: Not yours}]}"));

        forge.setDraft(REQUEST, true);
        assertFails(() -> forge.setDraft(REQUEST, false), ForgeFailure.Kind.REFUSED, "Not yours");

        assertThat(mock.writes())
                .map(call -> call.body().toString())
                .satisfiesExactly(
                        body -> assertThat(body).contains("convertPullRequestToDraft", "PR_7"),
                        body -> assertThat(body).contains("markPullRequestReadyForReview", "PR_7"));
    }

    @ParameterizedTest
    @CsvSource({"true, true, merge", "false, true, squash", "false, false, rebase"})
    void mergesTheHeadCommitByAnAllowedMethod(boolean merge, boolean squash, String method) {
        mock.get(PULL, "{mergeable_state: clean}");
        mock.get(REPO, "{allow_merge_commit: %s, allow_squash_merge: %s}".formatted(merge, squash));
        mock.on("PUT " + PULL + "/merge", 200, "{merged: true}");

        forge.merge(REQUEST);

        mock.assertWrote("PUT " + PULL + "/merge", "{sha: abc, merge_method: %s}".formatted(method));
    }

    @ParameterizedTest
    @ValueSource(strings = {"blocked", "behind", "unknown"})
    void anAdministratorsTokenDoesNotBypassTheBranchsRules(String state) {
        mock.get(PULL, "{mergeable_state: " + state + "}");

        assertFails(() -> forge.merge(REQUEST), ForgeFailure.Kind.REFUSED, state);
        assertThat(mock.writes()).isEmpty();
    }

    private static String each(String words, UnaryOperator<String> item) {
        return Stream.of(words.split(" ", -1))
                .filter(word -> !word.isEmpty())
                .map(item)
                .toList()
                .toString();
    }
}
