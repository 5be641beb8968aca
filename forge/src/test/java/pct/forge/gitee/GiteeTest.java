package pct.forge.gitee;

import static com.github.tomakehurst.wiremock.client.WireMock.forbidden;
import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static org.assertj.core.api.Assertions.assertThat;
import static pct.forge.rig.MockForge.REQUEST;
import static pct.forge.rig.MockForge.assertFails;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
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
import pct.forge.rig.Yaml;
import pct.rules.config.ForgeSite;

@Isolated
class GiteeTest {
    private static final String REPO = "/repos/acme/shop";
    private static final String PULL = REPO + "/pulls/7";

    @RegisterExtension
    final MockForge mock = MockForge.of(ForgeSite.Type.GITEE);

    private final Forge forge = mock.open();

    @Test
    void readsTheUserARepositoryABranchAndAnIssue() {
        mock.get("/user", "{login: me}");
        mock.get(
                REPO,
                "{full_name: acme/shop, default_branch: master, private: true, permission: {push: false}, parent: {full_name: up/shop}}");
        mock.get(REPO + "/branches/release%2F1", "{protected: true}", "{protected: false}");
        mock.get(REPO + "/issues/I8AB3C", "{number: I8AB3C, title: 太慢, body: null}");

        assertThat(forge.user()).isEqualTo("me");
        assertThat(forge.repository())
                .contains(new Repository("acme/shop", "master", false, true, false, Optional.of("up/shop")));
        assertThat(List.of(forge.isProtected("release/1"), forge.isProtected("release/1")))
                .containsExactly(true, false);
        assertThat(forge.issue("I8AB3C")).contains(new Issue("I8AB3C", "太慢", ""));
    }

    @Test
    void forks() {
        mock.on("POST " + REPO + "/forks", 201, "{full_name: me/shop}");

        assertThat(forge.fork()).isEqualTo("me/shop");
    }

    @Test
    void findsEachPullRequestOfTheBranchOnce() {
        String pull = "{number: %d, state: %s, head: {ref: %s, repo: {full_name: %s}}}";
        String own = pull.formatted(1, "open", "fix", "acme/shop");
        mock.get(
                REPO + "/pulls?state=open",
                List.of(
                                own,
                                pull.formatted(2, "open", "fix", "me/shop"),
                                pull.formatted(3, "open", "other", "acme/shop"))
                        .toString());
        mock.get(
                REPO + "/pulls?state=all&base=main",
                List.of(own, pull.formatted(4, "merged", "fix", "acme/shop")).toString());

        assertThat(forge.find("acme/shop", "fix", "main"))
                .extracting(PullRequest::number)
                .containsExactly(1, 4);
    }

    @ParameterizedTest
    @CsvSource({"acme/shop, fix", "me/shop, me/shop:fix"})
    void opensFromABranchOrAFork(String head, String sent) {
        mock.on(
                "POST " + REPO + "/pulls",
                201,
                "{number: 7, state: open, html_url: url, title: Fix, body: Why, base: {ref: main}, head: {sha: abc}, mergeable: true}");

        assertThat(forge.open(new Proposal(head, "fix", "main", "Fix", "Why", true)))
                .isEqualTo(REQUEST);
        mock.assertWrote(
                "POST " + REPO + "/pulls",
                "{title: Fix, body: Why, base: main, draft: true, head: '%s'}".formatted(sent));
    }

    @ParameterizedTest
    @CsvSource({"open, false, OPEN", "open, true, DRAFT", "closed, true, CLOSED", "merged, false, MERGED"})
    void readsTheStateAndCannotTellAConflict(String word, boolean draft, PullRequest.State state) {
        mock.get(PULL, "{state: %s, draft: %s, mergeable: false}".formatted(word, draft));

        assertThat(forge.pullRequest(7))
                .extracting(PullRequest::state, PullRequest::conflict)
                .containsExactly(state, PullRequest.Conflict.UNKNOWN);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            []                                                             | NONE
            [{status: completed, conclusion: success}]                     | PASSED
            [{status: completed, conclusion: success}, {status: queued}]   | PENDING
            [{status: completed, conclusion: failure}, {status: queued}]   | FAILED
            """)
    void ciIsItsCheckRuns(String runs, Ci.State state) {
        mock.get(REPO + "/commits/abc/check-runs", runs);

        assertThat(forge.ci(REQUEST).state()).isEqualTo(state);
    }

    @Test
    void annotationsStandInForALog() {
        mock.get(REPO + "/check-runs/5/annotations", "[{path: a.js, start_line: 3, message: unused}]");

        assertThat(forge.log(REQUEST, new Ci.Job("lint", Ci.State.FAILED, "5", "", "")))
                .contains("a.js:3: unused");
    }

    @Test
    void readsApprovalsAndComments() {
        mock.get(PULL, "{assignees: [{login: ann, accept: true}, {login: bob, accept: false}]}");
        mock.get(PULL + "/comments", "[{id: 1, user: {login: bob}, body: 请改名, path: a.js}]");

        assertThat(forge.reviews(REQUEST)).isEqualTo(new Reviews(List.of("ann"), List.of()));
        assertThat(forge.comments(REQUEST)).containsExactly(new Comment("c1", "bob", "请改名", "a.js"));
    }

    @Test
    void commentsSetsADraftClosesAndMerges() {
        mock.get(PULL, "{head: {sha: abc}}");
        mock.on("POST " + PULL + "/comments", 201, "{}");
        mock.on("PATCH " + PULL, 200, "{}");
        mock.on("PUT " + PULL + "/merge", ok());

        forge.comment(REQUEST, "已修复");
        forge.setDraft(REQUEST, true);
        forge.close(REQUEST);
        forge.merge(REQUEST);

        assertThat(mock.writes())
                .extracting(MockForge.Call::body)
                .containsExactlyElementsOf(
                        Yaml.parse("[{body: 已修复}, {draft: true}, {state: closed}, {merge_method: merge}]"));
    }

    @Test
    void aPushDuringTheWaitForARateLimitStopsTheMerge() {
        mock.get(PULL, "{head: {sha: abc}}", "{head: {sha: pushed}}");
        mock.on("PUT " + PULL + "/merge", forbidden().withBody("403 Forbidden (Rate Limit Exceeded)"), ok());

        assertFails(() -> forge.merge(REQUEST), ForgeFailure.Kind.REFUSED, "just pushed");
        assertThat(mock.writes()).hasSize(1);
    }
}
