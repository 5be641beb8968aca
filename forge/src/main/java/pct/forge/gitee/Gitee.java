package pct.forge.gitee;

import static pct.forge.api.CommonJson.text;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Optional;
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
import pct.rules.message.Message;
import pct.system.state.Json;

/** A repository on Gitee. {@code path} is {@code owner/name}. */
public record Gitee(Api api, String path) implements GitHubStyleForge {
    @Override
    public Optional<Repository> repository() {
        return api.find(at("")).map(json -> CommonJson.repository(json, "permission"));
    }

    /** Its filter by head is not reliable, so the open ones are searched, and the latest of the others. */
    @Override
    public List<PullRequest> find(String headRepository, String branch, String base) {
        return Stream.concat(
                        api.list(at("/pulls?state=open")).stream(),
                        api.get(at("/pulls?state=all&sort=updated&direction=desc&per_page=100&base="
                                        + Api.escape(base)))
                                .valueStream()
                                .filter(json -> !text(json, "/state").equals("open")))
                .filter(json -> CommonJson.isFrom(json, headRepository, branch))
                .map(Gitee::read)
                .toList();
    }

    @Override
    public PullRequest open(Proposal proposal) {
        return read(api.send(
                "POST",
                at("/pulls"),
                Json.object()
                        .put("title", proposal.title())
                        .put(
                                "head",
                                (proposal.headRepository().equalsIgnoreCase(path)
                                                ? ""
                                                : proposal.headRepository() + ":")
                                        + proposal.branch())
                        .put("base", proposal.base())
                        .put("body", proposal.body())
                        .put("draft", proposal.draft())));
    }

    @Override
    public PullRequest pullRequest(int number) {
        return read(api.get(at("/pulls/" + number)));
    }

    @Override
    public Ci ci(PullRequest request) {
        return new Ci(api.list(at("/commits/" + request.head() + "/check-runs"), "per_page", "check_runs").stream()
                .flatMap(run -> CommonJson.checkRun(run).stream())
                .toList());
    }

    /** Gitee gives no logs. */
    @Override
    public Optional<String> log(PullRequest request, Ci.Job job) {
        return Api.unless(
                        () -> api.list(at("/check-runs/" + job.id() + "/annotations")),
                        ForgeFailure.Kind.NOT_FOUND,
                        ForgeFailure.Kind.FORBIDDEN)
                .flatMap(CommonJson::annotations);
    }

    /** A reviewer here accepts or has not yet, and cannot request changes. */
    @Override
    public Reviews reviews(PullRequest request) {
        return new Reviews(
                api.get(at(request, ""))
                        .path("assignees")
                        .valueStream()
                        .filter(reviewer -> reviewer.path("accept").asBoolean())
                        .map(reviewer -> text(reviewer, "/login"))
                        .toList(),
                List.of());
    }

    @Override
    public List<Comment> comments(PullRequest request) {
        return api.list(conversation(request)).stream()
                .map(json -> CommonJson.comment("c", json))
                .toList();
    }

    @Override
    public void setDraft(PullRequest request, boolean draft) {
        api.send("PATCH", at(request, ""), Json.object().put("draft", draft));
    }

    /** Gitee's call takes no commit, so the head is looked at once more just before it. */
    @Override
    public void merge(PullRequest request) {
        api.send("PUT", at(request, "/merge"), Json.object().put("merge_method", "merge"), () -> {
            if (!pullRequest(request.number()).head().equals(request.head())) {
                throw ForgeFailure.of(ForgeFailure.Kind.REFUSED, Message.of("forge.headMoved"));
            }
        });
    }

    private static PullRequest read(JsonNode json) {
        return CommonJson.pullRequest(
                json, json.path("mergeable").asBoolean() ? PullRequest.Conflict.NONE : PullRequest.Conflict.UNKNOWN);
    }

    @Override
    public String conversation(PullRequest request) {
        return at(request, "/comments");
    }
}
