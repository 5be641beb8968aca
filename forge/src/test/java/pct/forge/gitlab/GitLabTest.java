package pct.forge.gitlab;

import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static pct.forge.rig.MockForge.REQUEST;
import static pct.forge.rig.MockForge.assertFails;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pct.forge.Writes;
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
class GitLabTest {
    private static final String PROJECT = "/projects/acme%2Fweb%2Fshop";
    private static final String FORK = "/projects/me%2Fshop";
    private static final String MERGE_REQUEST = PROJECT + "/merge_requests/7";

    @RegisterExtension
    final MockForge mock = MockForge.of(ForgeSite.Type.GITLAB);

    private final Forge forge = mock.open("acme/web/shop", mock.waits());

    @Test
    void readsTheUserAProjectABranchAndAnIssue() {
        mock.get("/user", "{username: me}");
        mock.get(
                PROJECT,
                "{path_with_namespace: acme/web/shop, default_branch: trunk, visibility: internal, archived: true, forked_from_project: {path_with_namespace: up/shop}}");
        mock.get(PROJECT + "/repository/branches/release%2F1", "{protected: true}", "{protected: false}");
        mock.get(PROJECT + "/issues/3", "{id: 900, iid: 3, title: Slow, description: null}");

        assertThat(forge.user()).isEqualTo("me");
        assertThat(forge.repository())
                .contains(new Repository("acme/web/shop", "trunk", true, true, true, Optional.of("up/shop")));
        assertThat(List.of(forge.isProtected("release/1"), forge.isProtected("release/1")))
                .containsExactly(true, false);
        assertThat(forge.issue("3")).contains(new Issue("3", "Slow", ""));
    }

    @ParameterizedTest
    @CsvSource({"30, 404, true", "20, 404, false", "20, 200, true"})
    void aDeveloperMayPushEvenThroughASharedGroup(int level, int membership, boolean mayPush) {
        mock.get(PROJECT, "{permissions: {project_access: null, group_access: {access_level: %d}}}".formatted(level));
        mock.get("/user", "{id: 4}");
        mock.on("GET " + PROJECT + "/members/all/4", membership, "{access_level: 30}");

        assertThat(forge.repository().orElseThrow().mayPush()).isEqualTo(mayPush);
    }

    @Test
    void forks() {
        mock.on("POST " + PROJECT + "/fork", 201, "{path_with_namespace: me/shop}");

        assertThat(forge.fork()).isEqualTo("me/shop");
    }

    @Test
    void findsOnlyMergeRequestsFromTheProjectThatHasTheBranch() {
        mock.get(
                PROJECT + "/merge_requests?state=all&source_branch=pct/修复",
                "[{iid: 1, source_project_id: 10}, {iid: 2, source_project_id: 11}]");
        mock.get(FORK, "{id: 11}");

        assertThat(forge.find("me/shop", "pct/修复", "main"))
                .extracting(PullRequest::number)
                .containsExactly(2);
    }

    @Test
    void opensInTheProjectThatHasTheBranch() {
        mock.get(PROJECT, "{id: 10}");
        mock.on(
                "POST " + FORK + "/merge_requests",
                201,
                "{id: 900, iid: 7, web_url: url, state: opened, title: Fix, description: Why, target_branch: main, sha: abc}");

        assertThat(forge.open(new Proposal("me/shop", "fix", "main", "Fix", "Why", true)))
                .isEqualTo(REQUEST);
        mock.assertWrote(
                "POST " + FORK + "/merge_requests",
                "{title: 'Draft: Fix', description: Why, source_branch: fix, target_branch: main, target_project_id: 10}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            state: opened, detailed_merge_status: mergeable | OPEN   | NONE
            state: locked, detailed_merge_status: checking  | OPEN   | UNKNOWN
            state: opened, draft: true, has_conflicts: true | DRAFT  | FOUND
            state: closed, draft: true                      | CLOSED | NONE
            state: merged                                   | MERGED | NONE
            """)
    void readsTheStateAndTheConflict(String fields, PullRequest.State state, PullRequest.Conflict conflict) {
        mock.get(MERGE_REQUEST, "{" + fields + "}");

        assertThat(forge.pullRequest(7))
                .extracting(PullRequest::state, PullRequest::conflict)
                .containsExactly(state, conflict);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            null                                                           | NONE
            {sha: abc, status: skipped}                                    | NONE
            {sha: old, status: success, ref: fix}                          | NONE
            {sha: old, status: success, ref: refs/merge-requests/7/merge}  | NONE
            {sha: both, status: success, ref: refs/merge-requests/7/merge} | PASSED
            {sha: abc, status: success}                                    | PASSED
            {sha: abc, status: running}                                    | PENDING
            {sha: abc, status: manual}                                     | PENDING
            {sha: abc, status: canceled}                                   | CANCELLED
            {sha: abc, status: failed, id: 2, yaml_errors: Bad}            | FAILED
            """)
    void onlyAPipelineOfTheHeadCommitCounts(String pipeline, Ci.State state) {
        mock.get(MERGE_REQUEST, "{head_pipeline: " + pipeline + "}");
        mock.get(PROJECT + "/repository/commits/both", "{parent_ids: [base, abc]}");
        mock.get(PROJECT + "/repository/commits/old", "{parent_ids: [base, earlier]}");
        mock.get(PROJECT + "/pipelines/2/jobs", "[]");

        assertThat(forge.ci(REQUEST).state()).isEqualTo(state);
    }

    @Test
    void failedJobsAndTheirLogsComeFromTheProjectThatRanThem() {
        mock.get(MERGE_REQUEST, "{head_pipeline: {id: 2, project_id: 11, sha: abc, status: failed}}");
        mock.get(
                "/projects/11/pipelines/2/jobs",
                "[{id: 5, name: test, status: failed, web_url: page, failure_reason: script_failure}, {status: failed, allow_failure: true}, {status: success}]");
        mock.on("GET /projects/11/jobs/5/trace", ok("exit 1"));

        List<Ci.Job> jobs = forge.ci(REQUEST).jobs();

        assertThat(jobs)
                .extracting(Ci.Job::name, Ci.Job::url, Ci.Job::summary)
                .containsExactly(tuple("test", "page", "script_failure"));
        assertThat(forge.log(REQUEST, jobs.get(0))).contains("exit 1");
    }

    @ParameterizedTest
    @CsvSource({
        "requested_changes, not_approved, [bob]",
        "unreviewed, requested_changes, [?]",
        "reviewed, mergeable, []"
    })
    void aRequestForChangesStandsWhileItBlocksTheMerge(String reviewer, String status, String objecting) {
        mock.get(MERGE_REQUEST + "/reviewers", "[{user: {username: bob}, state: " + reviewer + "}]");
        mock.get(MERGE_REQUEST + "/approvals", "{approved_by: [{user: {username: ann}}]}");
        mock.get(MERGE_REQUEST, "{detailed_merge_status: " + status + "}");

        Reviews reviews = forge.reviews(REQUEST);

        assertThat(reviews.approvedBy()).containsExactly("ann");
        assertThat(reviews.changesRequestedBy()).hasToString(objecting);
    }

    @Test
    void commentsLeaveOutSystemResolvedAndInternalNotes() {
        mock.get(MERGE_REQUEST + "/discussions", """
                - notes: [{id: 1, author: {username: ann}, body: Hello}, {system: true}, {resolved: true}, {internal: true}, {confidential: true}]
                - notes: [{id: 2, author: {username: bob}, body: Rename, position: {new_path: a.js, new_line: 3}}]
                """);

        assertThat(forge.comments(REQUEST))
                .containsExactly(new Comment("c1", "ann", "Hello", ""), new Comment("c2", "bob", "Rename", "a.js:3"));
    }

    @Test
    void comments() {
        mock.on("POST " + MERGE_REQUEST + "/notes", 201, "{}");
        forge.comment(REQUEST, "已修复");

        mock.assertWrote("POST " + MERGE_REQUEST + "/notes", "{body: 已修复}");
    }

    @ParameterizedTest
    @CsvSource({"Edited, true, Draft: Edited", "Draft: [draft] Edited, false, Edited"})
    void aDraftIsMarkedInTheTitleAsItIsNow(String title, boolean draft, String sent) {
        mock.get(MERGE_REQUEST, "{iid: 7, title: '%s', draft: %s}".formatted(title, !draft));
        mock.on("PUT " + MERGE_REQUEST, 200, "{}");

        new Writes(forge, mock.waits()).setDraft(REQUEST, draft);

        mock.assertWrote("PUT " + MERGE_REQUEST, "{title: '" + sent + "'}");
    }

    @Test
    void closes() {
        mock.on("PUT " + MERGE_REQUEST, 200, "{}");
        forge.close(REQUEST);

        mock.assertWrote("PUT " + MERGE_REQUEST, "{state_event: close}");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"false | {sha: abc}", "true | {sha: abc, squash: true}"})
    void mergesTheHeadCommitAndSquashesWhereThatIsAsked(boolean squash, String sent) {
        mock.get(MERGE_REQUEST, "{squash_on_merge: " + squash + "}");
        mock.on("PUT " + MERGE_REQUEST + "/merge", 200, "{state: merged}");

        forge.merge(REQUEST);

        mock.assertWrote("PUT " + MERGE_REQUEST + "/merge", sent);
    }

    @Test
    void a401ForAMergeIsAboutTheRoleAndNotTheToken() {
        mock.get(MERGE_REQUEST, "{}");
        mock.on("PUT " + MERGE_REQUEST + "/merge", 401, "{message: 401 Unauthorized}");

        assertFails(() -> forge.merge(REQUEST), ForgeFailure.Kind.FORBIDDEN, "does not allow merging into main");
    }
}
