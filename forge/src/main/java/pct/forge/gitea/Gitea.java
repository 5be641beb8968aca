package pct.forge.gitea;

import static java.util.function.Predicate.not;
import static pct.forge.api.CommonJson.text;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import pct.forge.api.Ci;
import pct.forge.api.Comment;
import pct.forge.api.CommonJson;
import pct.forge.api.ForgeFailure;
import pct.forge.api.Proposal;
import pct.forge.api.PullRequest;
import pct.forge.api.Reviews;
import pct.forge.http.Api;
import pct.forge.http.GitHubStyleForge;
import pct.system.state.Json;

/** A repository on Gitea or Forgejo. {@code path} is {@code owner/name}. */
public record Gitea(Api api, String path) implements GitHubStyleForge {
    private static final String DRAFT_MARK = "(?i)^(?:WIP:|\\[WIP])\\s*";

    @Override
    public String escapeBranch(String branch) {
        return Api.escapeParts(branch);
    }

    /** The list has no filter by branch, and the look-up by branch gives one pull request, which may be an old one. */
    @Override
    public List<PullRequest> find(String headRepository, String branch, String base) {
        String head = headRepository.equals(path) ? branch : headRepository + ":" + branch;
        return Stream.concat(
                        list(at("/pulls?state=open")).stream()
                                .filter(json -> CommonJson.isFrom(json, headRepository, branch))
                                .map(Gitea::read),
                        api
                                .find(at("/pulls/" + Api.escape(base) + "/"
                                        + Api.escapeParts(head).replace("%3A", ":")))
                                .map(Gitea::read)
                                .filter(not(PullRequest::isOpen))
                                .stream())
                .toList();
    }

    @Override
    public PullRequest open(Proposal proposal) {
        return read(api.send(
                "POST",
                at("/pulls"),
                Json.object()
                        .put("title", titled(proposal.title(), proposal.draft()))
                        .put("head", CommonJson.head(proposal, path))
                        .put("base", proposal.base())
                        .put("body", proposal.body())));
    }

    @Override
    public PullRequest pullRequest(int number) {
        return read(api.get(at("/pulls/" + number)));
    }

    /** The combined status is that of one page only. This list has every status that was ever set. */
    @Override
    public Ci ci(PullRequest request) {
        Map<String, JsonNode> latest = new TreeMap<>();
        list(at("/commits/" + request.head() + "/statuses")).stream()
                .sorted(Comparator.comparingLong(status -> status.path("id").asLong()))
                .forEach(status -> latest.put(text(status, "/context"), status));
        return new Ci(latest.values().stream()
                .flatMap(status -> CommonJson.status(status, "status").stream())
                // Actions reports a cancelled job as a failure with this description.
                .map(job -> job.summary().equals("Has been cancelled")
                        ? new Ci.Job(job.name(), Ci.State.CANCELLED, "", job.url(), job.summary())
                        : job)
                .toList());
    }

    /** A status of Actions links to its job's page, and has no id. */
    @Override
    public Optional<String> log(PullRequest request, Ci.Job job) {
        return Optional.of(job.url())
                .filter(url -> url.contains("/actions/runs/"))
                .flatMap(url -> Api.unless(
                        () -> api.get(at("/actions/jobs?status=failure&limit=50")),
                        ForgeFailure.Kind.NOT_FOUND,
                        ForgeFailure.Kind.FORBIDDEN))
                .flatMap(failed -> failed.path("jobs")
                        .valueStream()
                        .filter(each -> text(each, "/head_sha").equals(request.head())
                                && text(each, "/html_url").endsWith(job.url()))
                        .findFirst())
                .flatMap(
                        found -> api.text(at("/actions/jobs/" + found.path("id").asLong() + "/logs")));
    }

    /** A request for changes stands after a push, though Gitea then calls it stale. */
    @Override
    public Reviews reviews(PullRequest request) {
        Map<String, Reviews.Decision> latest = new HashMap<>();
        for (JsonNode review : list(at(request, "/reviews"))) {
            String state = text(review, "/state");
            if (state.matches("APPROVED|REQUEST_CHANGES")) {
                Reviews.Decision decision =
                        state.equals("APPROVED") ? Reviews.Decision.APPROVED : Reviews.Decision.CHANGES_REQUESTED;
                latest.put(
                        text(review, "/user/login"),
                        review.path("dismissed").asBoolean() ? Reviews.Decision.DISMISSED : decision);
            }
        }
        return Reviews.of(latest);
    }

    @Override
    public List<Comment> comments(PullRequest request) {
        List<Comment> comments = new ArrayList<>();
        // These two lists have no pages.
        api.get(conversation(request)).forEach(json -> comments.add(CommonJson.comment("c", json)));
        for (JsonNode review : list(at(request, "/reviews"))) {
            String state = text(review, "/state");
            if (state.matches("COMMENT|REQUEST_CHANGES")
                    && !review.path("dismissed").asBoolean()) {
                comments.add(CommonJson.comment("r", review));
            }
            if (!state.equals("PENDING") && review.path("comments_count").asInt() > 0) {
                api.get(at(request, "/reviews/" + review.path("id").asLong() + "/comments"))
                        .valueStream()
                        .filter(json -> !json.hasNonNull("resolver"))
                        .forEach(json -> comments.add(CommonJson.comment("l", json)));
            }
        }
        return comments;
    }

    @Override
    public void setDraft(PullRequest request, boolean draft) {
        api.send("PATCH", at(request, ""), Json.object().put("title", titled(request.title(), draft)));
    }

    @Override
    public void merge(PullRequest request) {
        api.send(
                "POST",
                at(request, "/merge"),
                Json.object()
                        .put("Do", api.get(at("")).path("default_merge_style").asText("merge"))
                        .put("head_commit_id", request.head()));
    }

    /** A draft is a pull request whose title says so. */
    private static String titled(String title, boolean draft) {
        return (draft ? "WIP: " : "") + title.replaceFirst(DRAFT_MARK, "");
    }

    /** A draft is not mergeable either, nor is one that has just been pushed to. */
    private static PullRequest read(JsonNode json) {
        return CommonJson.pullRequest(
                json, json.path("mergeable").asBoolean() ? PullRequest.Conflict.NONE : PullRequest.Conflict.UNKNOWN);
    }

    private List<JsonNode> list(String address) {
        return api.list(address, "limit", "");
    }
}
