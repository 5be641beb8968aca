package pct.forge.gitlab;

import static pct.forge.api.CommonJson.text;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pct.forge.api.Ci;
import pct.forge.api.Comment;
import pct.forge.api.Forge;
import pct.forge.api.ForgeFailure;
import pct.forge.api.Issue;
import pct.forge.api.Proposal;
import pct.forge.api.PullRequest;
import pct.forge.api.Repository;
import pct.forge.api.Reviews;
import pct.forge.http.Api;
import pct.rules.message.Message;
import pct.system.state.Json;

/** A project on GitLab. {@code path} is {@code group/name}, with any subgroups. */
public record GitLab(Api api, String path) implements Forge {
    private static final int DEVELOPER = 30;

    @Override
    public String user() {
        return text(api.get("/user"), "/username");
    }

    @Override
    public Optional<Repository> repository() {
        return api.find(project(path))
                .map(json -> new Repository(
                        text(json, "/path_with_namespace"),
                        text(json, "/default_branch"),
                        mayPush(json),
                        !text(json, "/visibility").equals("public"),
                        json.path("archived").asBoolean(),
                        Optional.ofNullable(json.at("/forked_from_project/path_with_namespace")
                                .textValue())));
    }

    @Override
    public boolean isProtected(String branch) {
        return api.find(project(path) + "/repository/branches/" + Api.escape(branch))
                .filter(json -> json.path("protected").asBoolean())
                .isPresent();
    }

    @Override
    public String fork() {
        return text(api.send("POST", project(path) + "/fork", Json.object()), "/path_with_namespace");
    }

    @Override
    public Optional<Issue> issue(String number) {
        return api.find(project(path) + "/issues/" + Api.escape(number))
                .map(json -> new Issue(text(json, "/iid"), text(json, "/title"), text(json, "/description")));
    }

    @Override
    public List<PullRequest> find(String headRepository, String branch, String base) {
        List<JsonNode> named =
                api.list(project(path) + "/merge_requests?state=all&source_branch=" + Api.escape(branch));
        long source = named.isEmpty() ? 0 : idOf(headRepository);
        return named.stream()
                .filter(json -> json.path("source_project_id").asLong() == source)
                .map(GitLab::read)
                .toList();
    }

    /** It is made in the project that has the branch. */
    @Override
    public PullRequest open(Proposal proposal) {
        ObjectNode body = Json.object()
                .put("title", titled(proposal.title(), proposal.draft()))
                .put("source_branch", proposal.branch())
                .put("target_branch", proposal.base())
                .put("description", proposal.body())
                // A fork's default target is its parent.
                .put("target_project_id", idOf(path));
        return read(api.send("POST", project(proposal.headRepository()) + "/merge_requests", body));
    }

    @Override
    public PullRequest pullRequest(int number) {
        return read(api.get(at(number, "")));
    }

    /** The pipeline decides, because it knows which jobs may fail. A fork's runs in the fork. */
    @Override
    public Ci ci(PullRequest request) {
        JsonNode pipeline = api.get(at(request.number(), "")).path("head_pipeline");
        String owner = pipeline.has("project_id")
                ? "/projects/" + pipeline.path("project_id").asLong()
                : project(path);
        Ci.State state = switch (text(pipeline, "/status")) {
            case "", "skipped" -> Ci.State.NONE;
            case "success" -> Ci.State.PASSED;
            case "failed" -> Ci.State.FAILED;
            case "canceled" -> Ci.State.CANCELLED;
            default -> Ci.State.PENDING;
        };
        if (state == Ci.State.NONE || !isFor(pipeline, owner, request.head())) {
            return Ci.NONE;
        }
        List<Ci.Job> failed = state != Ci.State.FAILED
                ? List.of()
                : api.list(owner + "/pipelines/" + pipeline.path("id").asLong() + "/jobs").stream()
                        .filter(job -> text(job, "/status").equals("failed")
                                && !job.path("allow_failure").asBoolean())
                        .map(job -> new Ci.Job(
                                text(job, "/name"),
                                state,
                                owner + "/jobs/" + job.path("id").asLong(),
                                text(job, "/web_url"),
                                text(job, "/failure_reason")))
                        .toList();
        return new Ci(
                failed.isEmpty()
                        ? List.of(new Ci.Job(
                                "pipeline", state, "", text(pipeline, "/web_url"), text(pipeline, "/yaml_errors")))
                        : failed);
    }

    @Override
    public Optional<String> log(PullRequest request, Ci.Job job) {
        return job.id().isEmpty() ? Optional.empty() : api.text(job.id() + "/trace");
    }

    @Override
    public Reviews reviews(PullRequest request) {
        List<String> objecting = api.find(at(request.number(), "/reviewers")).stream()
                .flatMap(JsonNode::valueStream)
                .filter(reviewer -> text(reviewer, "/state").equals("requested_changes"))
                .map(reviewer -> text(reviewer, "/user/username"))
                .toList();
        // A request still blocks after its reviewer has been asked to look again.
        boolean isBlocked = objecting.isEmpty()
                && text(api.get(at(request.number(), "")), "/detailed_merge_status")
                        .equals("requested_changes");
        return new Reviews(
                api.find(at(request.number(), "/approvals")).stream()
                        .flatMap(json -> json.path("approved_by").valueStream())
                        .map(approval -> text(approval, "/user/username"))
                        .toList(),
                isBlocked ? List.of("?") : objecting);
    }

    @Override
    public List<Comment> comments(PullRequest request) {
        return api.list(at(request.number(), "/discussions")).stream()
                .flatMap(thread -> thread.path("notes").valueStream())
                // An internal note must not be answered in public.
                .filter(note -> Stream.of("system", "resolved", "internal", "confidential")
                        .noneMatch(flag -> note.path(flag).asBoolean()))
                .map(note -> new Comment(
                        "c" + text(note, "/id"),
                        text(note, "/author/username"),
                        text(note, "/body"),
                        note.hasNonNull("position")
                                ? text(note, "/position/new_path") + ":" + text(note, "/position/new_line")
                                : ""))
                .toList();
    }

    @Override
    public void comment(PullRequest request, String text) {
        api.send("POST", at(request.number(), "/notes"), Json.object().put("body", text));
    }

    @Override
    public void setDraft(PullRequest request, boolean draft) {
        api.send("PUT", at(request.number(), ""), Json.object().put("title", titled(request.title(), draft)));
    }

    @Override
    public void close(PullRequest request) {
        api.send("PUT", at(request.number(), ""), Json.object().put("state_event", "close"));
    }

    @Override
    public void merge(PullRequest request) {
        ObjectNode body = Json.object().put("sha", request.head());
        // A project that requires squashing refuses a merge that does not ask for it.
        if (api.get(at(request.number(), "")).path("squash_on_merge").asBoolean()) {
            body.put("squash", true);
        }
        // Here 401 means that the user's role is too low. The login has just been accepted.
        if (Api.unless(() -> api.send("PUT", at(request.number(), "/merge"), body), ForgeFailure.Kind.LOGIN)
                .isEmpty()) {
            throw ForgeFailure.of(ForgeFailure.Kind.FORBIDDEN, Message.of("forge.mayNotMerge", request.base()));
        }
    }

    /** Just after a push, the pipeline is still the earlier commit's. One for the merged result runs on a merge of the head. */
    private boolean isFor(JsonNode pipeline, String owner, String head) {
        String commit = text(pipeline, "/sha");
        return commit.equals(head)
                || (text(pipeline, "/ref").matches("refs/merge-requests/\\d+/(?:merge|train)")
                        && api.find(owner + "/repository/commits/" + Api.escape(commit)).stream()
                                .flatMap(json -> json.path("parent_ids").valueStream())
                                .anyMatch(parent -> parent.asText().equals(head)));
    }

    /** The project itself does not tell of rights that come through a group that it is shared with. */
    private boolean mayPush(JsonNode project) {
        return !project.has("permissions")
                || project.path("permissions").valueStream().anyMatch(GitLab::isDeveloper)
                || api.find(project(path) + "/members/all/"
                                + api.get("/user").path("id").asLong())
                        .filter(GitLab::isDeveloper)
                        .isPresent();
    }

    private static boolean isDeveloper(JsonNode access) {
        return access.path("access_level").asInt() >= DEVELOPER;
    }

    /** A draft is a merge request whose title says so. */
    private static String titled(String title, boolean draft) {
        return (draft ? "Draft: " : "") + title.replaceFirst("(?i)^(?:(?:Draft:|\\[Draft]|\\(Draft\\))\\s*)+", "");
    }

    private static PullRequest read(JsonNode json) {
        PullRequest.State state = switch (text(json, "/state")) {
            case "merged" -> PullRequest.State.MERGED;
            case "closed" -> PullRequest.State.CLOSED;
            default -> json.path("draft").asBoolean() ? PullRequest.State.DRAFT : PullRequest.State.OPEN;
        };
        boolean isUnchecked = text(json, "/detailed_merge_status").matches("checking|unchecked|preparing");
        return new PullRequest(
                json.path("iid").asInt(),
                text(json, "/web_url"),
                state,
                text(json, "/title"),
                text(json, "/description"),
                text(json, "/target_branch"),
                text(json, "/sha"),
                isUnchecked
                        ? PullRequest.Conflict.UNKNOWN
                        : json.path("has_conflicts").asBoolean()
                                ? PullRequest.Conflict.FOUND
                                : PullRequest.Conflict.NONE);
    }

    private long idOf(String other) {
        return api.get(project(other)).path("id").asLong();
    }

    private String at(int number, String rest) {
        return project(path) + "/merge_requests/" + number + rest;
    }

    private static String project(String path) {
        return "/projects/" + Api.escape(path);
    }
}
