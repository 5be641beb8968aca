package pct.forge.http;

import java.util.Optional;
import pct.forge.api.CommonJson;
import pct.forge.api.Forge;
import pct.forge.api.Issue;
import pct.forge.api.PullRequest;
import pct.forge.api.Repository;
import pct.system.state.Json;

/** The calls that are the same on GitHub, Gitea and Gitee. */
public interface GitHubStyleForge extends Forge {
    Api api();

    /** As in {@code owner/name}. */
    String path();

    @Override
    default String user() {
        return CommonJson.text(api().get("/user"), "/login");
    }

    @Override
    default Optional<Repository> repository() {
        return api().find(at("")).map(json -> CommonJson.repository(json, "permissions"));
    }

    @Override
    default boolean isProtected(String branch) {
        return api().find(at("/branches/" + escapeBranch(branch)))
                .filter(json -> json.path("protected").asBoolean())
                .isPresent();
    }

    /** A branch's name as a part of a path. */
    default String escapeBranch(String branch) {
        return Api.escape(branch);
    }

    @Override
    default String fork() {
        return CommonJson.text(api().send("POST", at("/forks"), Json.object()), "/full_name");
    }

    @Override
    default Optional<Issue> issue(String number) {
        return api().find(at("/issues/" + Api.escape(number))).map(CommonJson::issue);
    }

    @Override
    default void comment(PullRequest request, String text) {
        api().send("POST", conversation(request), Json.object().put("body", text));
    }

    @Override
    default void close(PullRequest request) {
        api().send("PATCH", at(request, ""), Json.object().put("state", "closed"));
    }

    /** The path of the comments that are on no line. */
    default String conversation(PullRequest request) {
        return at("/issues/" + request.number() + "/comments");
    }

    default String at(PullRequest request, String rest) {
        return at("/pulls/" + request.number() + rest);
    }

    default String at(String rest) {
        return "/repos/" + Api.escapeParts(path()) + rest;
    }
}
