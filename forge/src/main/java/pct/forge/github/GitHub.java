package pct.forge.github;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.toSet;
import static pct.forge.api.CommonJson.text;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import pct.forge.api.Ci;
import pct.forge.api.Comment;
import pct.forge.api.CommonJson;
import pct.forge.api.ForgeFailure;
import pct.forge.api.Proposal;
import pct.forge.api.PullRequest;
import pct.forge.api.Repository;
import pct.forge.api.Reviews;
import pct.forge.http.Api;
import pct.forge.http.GitHubStyleForge;
import pct.rules.config.ForgeSite;
import pct.rules.message.Message;
import pct.system.state.Json;

/** A repository on GitHub. {@code path} is {@code owner/name}. */
public record GitHub(Api api, String path) implements GitHubStyleForge {
    private static final String THREADS = """
    query($owner: String!, $name: String!, $number: Int!) {
      repository(owner: $owner, name: $name) { pullRequest(number: $number) {
        reviewThreads(last: 100) { nodes { isResolved comments(first: 1) { nodes { fullDatabaseId } } } } } } }""";

    /** The root of a site's REST API. */
    public static String apiOf(ForgeSite site) {
        return isCloud(site) ? "https://api." + site.host() : site.url() + "/api/v3";
    }

    /** The filter takes only an owner, and an organization may have both a repository and its fork. */
    @Override
    public List<PullRequest> find(String headRepository, String branch, String base) {
        return api
                .list(at("/pulls?state=all&head=" + Api.escape(Repository.ownerOf(headRepository) + ":" + branch)))
                .stream()
                .filter(json -> CommonJson.isFrom(json, headRepository, branch)
                        || CommonJson.isFrom(json, renamed(headRepository), branch))
                .map(GitHub::read)
                .toList();
    }

    @Override
    public PullRequest open(Proposal proposal) {
        ObjectNode body = Json.object()
                .put("title", proposal.title())
                .put("head", CommonJson.head(proposal, path))
                .put("base", proposal.base())
                .put("body", proposal.body())
                .put("draft", proposal.draft());
        if (!proposal.headRepository().equalsIgnoreCase(path)
                && Repository.ownerOf(proposal.headRepository()).equalsIgnoreCase(Repository.ownerOf(path))) {
            body.put("head_repo", proposal.headRepository());
        }
        return read(api.send("POST", at("/pulls"), body));
    }

    @Override
    public PullRequest pullRequest(int number) {
        return read(api.get(at("/pulls/" + number)));
    }

    @Override
    public Ci ci(PullRequest request) {
        String commit = at("/commits/" + request.head());
        Ci reported = new Ci(Stream.concat(
                        api.list(commit + "/check-runs", "per_page", "check_runs").stream()
                                .flatMap(run -> CommonJson.checkRun(run).stream()),
                        api.list(commit + "/status", "per_page", "statuses").stream()
                                .flatMap(status -> CommonJson.status(status, "state").stream()))
                .toList());
        return reported.state() == Ci.State.PASSED || reported.state() == Ci.State.NONE
                ? new Ci(Stream.concat(reported.jobs().stream(), workflowsWithoutJobs(request))
                        .toList())
                : reported;
    }

    /** A job of Actions has the id of its check run. Any other check has only annotations. */
    @Override
    public Optional<String> log(PullRequest request, Ci.Job job) {
        return job.id().isEmpty()
                ? Optional.empty()
                : api.text(at("/actions/jobs/" + job.id() + "/logs"))
                        .map(log -> log.replaceAll("(?m)^\uFEFF?\\d{4}-\\d\\d-\\d\\dT[\\d:.]+Z ", ""))
                        .or(() -> Api.unless(
                                        () -> api.list(at("/check-runs/" + job.id() + "/annotations")),
                                        ForgeFailure.Kind.NOT_FOUND,
                                        ForgeFailure.Kind.FORBIDDEN)
                                .flatMap(CommonJson::annotations));
    }

    @Override
    public Reviews reviews(PullRequest request) {
        Map<String, Reviews.Decision> latest = new HashMap<>();
        for (JsonNode review : api.list(at(request, "/reviews"))) {
            if (text(review, "/state").matches("APPROVED|CHANGES_REQUESTED|DISMISSED")) {
                latest.put(text(review, "/user/login"), Reviews.Decision.valueOf(text(review, "/state")));
            }
        }
        return Reviews.of(latest);
    }

    /** The user's token also sees the user's own review before it is submitted. */
    @Override
    public List<Comment> comments(PullRequest request) {
        List<JsonNode> reviews = api.list(at(request, "/reviews"));
        Set<String> unsubmitted = reviews.stream()
                .filter(review -> text(review, "/state").equals("PENDING"))
                .map(review -> text(review, "/id"))
                .collect(toSet());
        List<JsonNode> onLines = api.list(at(request, "/comments"));
        Set<String> resolved = onLines.isEmpty() ? Set.of() : resolvedThreads(request);
        return Stream.of(
                        api.list(conversation(request)).stream().map(json -> CommonJson.comment("c", json)),
                        reviews.stream()
                                .filter(review -> text(review, "/state").matches("COMMENTED|CHANGES_REQUESTED"))
                                .map(json -> CommonJson.comment("r", json)),
                        onLines.stream()
                                .filter(json -> !resolved.contains(text(json, "/id"))
                                        && !resolved.contains(text(json, "/in_reply_to_id")))
                                .filter(json -> !unsubmitted.contains(text(json, "/pull_request_review_id")))
                                .map(json -> CommonJson.comment("l", json)))
                .flatMap(comments -> comments)
                .toList();
    }

    /** The REST API cannot do this. */
    @Override
    public void setDraft(PullRequest request, boolean draft) {
        ObjectNode call = Json.object()
                .put(
                        "query",
                        "mutation($id: ID!) { %s(input: {pullRequestId: $id}) { clientMutationId } }"
                                .formatted(draft ? "convertPullRequestToDraft" : "markPullRequestReadyForReview"));
        call.putObject("variables").put("id", text(api.get(at(request, "")), "/node_id"));
        JsonNode answer = api.send("POST", graphQl(), call);
        if (!answer.path("errors").isEmpty()) {
            throw ForgeFailure.of(
                    ForgeFailure.Kind.REFUSED,
                    Message.of("forge.refused", "GitHub", text(answer, "/errors/0/message")));
        }
    }

    /** With an administrator's token, this call would bypass the branch's required reviews and checks without asking. */
    @Override
    public void merge(PullRequest request) {
        String state = text(api.get(at(request, "")), "/mergeable_state");
        if (state.matches("blocked|behind|unknown")) {
            throw ForgeFailure.of(ForgeFailure.Kind.REFUSED, Message.of("forge.notMergeable", state));
        }
        JsonNode repository = api.get(at(""));
        String method = repository.path("allow_merge_commit").asBoolean(true)
                ? "merge"
                : repository.path("allow_squash_merge").asBoolean(true) ? "squash" : "rebase";
        api.send(
                "PUT",
                at(request, "/merge"),
                Json.object().put("sha", request.head()).put("merge_method", method));
    }

    /** A workflow has no check run while it waits for approval or between two jobs, nor if its file is broken. */
    private Stream<Ci.Job> workflowsWithoutJobs(PullRequest request) {
        Set<String> seen = new HashSet<>();
        return Api.unless(
                        () -> api.list(at("/actions/runs?head_sha=" + request.head()), "per_page", "workflow_runs"),
                        ForgeFailure.Kind.NOT_FOUND,
                        ForgeFailure.Kind.FORBIDDEN)
                .stream()
                .flatMap(List::stream)
                // The newest comes first, and replaces the others of its workflow.
                .filter(run -> seen.add(text(run, "/workflow_id") + text(run, "/event")))
                .flatMap(run -> CommonJson.checkRun(run).stream())
                .filter(run -> run.state() != Ci.State.PASSED)
                .map(run -> new Ci.Job(run.name(), run.state(), "", run.url(), ""));
    }

    /** The path that a repository has now. */
    private String renamed(String repository) {
        return new GitHub(api, repository).repository().map(Repository::path).orElse(repository);
    }

    private static boolean isCloud(ForgeSite site) {
        return site.host().equals("github.com") || site.host().endsWith(".ghe.com");
    }

    private static PullRequest read(JsonNode json) {
        JsonNode mergeable = json.path("mergeable");
        return CommonJson.pullRequest(
                json,
                !mergeable.isBoolean()
                        ? PullRequest.Conflict.UNKNOWN
                        : mergeable.asBoolean() ? PullRequest.Conflict.NONE : PullRequest.Conflict.FOUND);
    }

    /** By the ids of their first comments. The REST API does not tell, and a token may be barred from the other. */
    private Set<String> resolvedThreads(PullRequest request) {
        ObjectNode call = Json.object().put("query", THREADS);
        call.putObject("variables")
                .put("owner", Repository.ownerOf(path))
                .put("name", path.substring(path.indexOf('/') + 1))
                .put("number", request.number());
        return Api.unless(() -> api.query(graphQl(), call), ForgeFailure.Kind.NOT_FOUND, ForgeFailure.Kind.FORBIDDEN)
                .stream()
                .flatMap(answer -> answer.at("/data/repository/pullRequest/reviewThreads/nodes")
                        .valueStream())
                .filter(thread -> thread.path("isResolved").asBoolean())
                .map(thread -> text(thread, "/comments/nodes/0/fullDatabaseId"))
                .filter(not(String::isEmpty))
                .collect(toSet());
    }

    private String graphQl() {
        return api.connection().isAtRoot() ? "/graphql" : "/../graphql";
    }
}
