package pct.forge.api;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Optional;

/** Reads the JSON that GitHub, Gitea and Gitee have in common. */
public final class CommonJson {
    private CommonJson() {}

    /** A value's text; empty for null. */
    public static String text(JsonNode json, String pointer) {
        return json.at(pointer).asText("");
    }

    /** A token that is told nothing of its rights is taken to have them. */
    public static Repository repository(JsonNode json, String permissions) {
        return new Repository(
                text(json, "/full_name"),
                text(json, "/default_branch"),
                json.path(permissions).path("push").asBoolean(true),
                json.path("private").asBoolean(),
                json.path("archived").asBoolean(),
                Optional.ofNullable(json.at("/parent/full_name").textValue()));
    }

    public static PullRequest pullRequest(JsonNode json, PullRequest.Conflict conflict) {
        String state = text(json, "/state");
        boolean merged = state.equals("merged")
                || json.path("merged").asBoolean()
                || (state.equals("closed") && json.hasNonNull("merged_at"));
        PullRequest.State open = json.path("draft").asBoolean() ? PullRequest.State.DRAFT : PullRequest.State.OPEN;
        return new PullRequest(
                json.path("number").asInt(),
                text(json, "/html_url"),
                merged ? PullRequest.State.MERGED : state.equals("open") ? open : PullRequest.State.CLOSED,
                text(json, "/title"),
                text(json, "/body"),
                text(json, "/base/ref"),
                text(json, "/head/sha"),
                conflict);
    }

    /** Whether a pull request comes from this branch of this repository. */
    public static boolean isFrom(JsonNode json, String repository, String branch) {
        return text(json, "/head/ref").equals(branch)
                && text(json, "/head/repo/full_name").equalsIgnoreCase(repository);
    }

    /** How a pull request into {@code repository} names its branch. */
    public static String head(Proposal proposal, String repository) {
        return (proposal.headRepository().equalsIgnoreCase(repository)
                        ? ""
                        : Repository.ownerOf(proposal.headRepository()) + ":")
                + proposal.branch();
    }

    public static Issue issue(JsonNode json) {
        return new Issue(text(json, "/number"), text(json, "/title"), text(json, "/body"));
    }

    /** Comments of different kinds may have the same id, so {@code kind} goes before it. */
    public static Comment comment(String kind, JsonNode json) {
        return new Comment(
                kind + text(json, "/id"),
                text(json, "/user/login"),
                text(json, "/body"),
                (text(json, "/path") + "\n" + text(json, "/diff_hunk")).strip());
    }

    /** Absent for one that was skipped, or that judges nothing. */
    public static Optional<Ci.Job> checkRun(JsonNode json) {
        return stateOfRun(json)
                .map(state -> new Ci.Job(
                        text(json, "/name"),
                        state,
                        text(json, "/id"),
                        text(json, "/html_url"),
                        String.join(
                                        "\n",
                                        text(json, "/output/title"),
                                        text(json, "/output/summary"),
                                        text(json, "/output/text"))
                                .strip()));
    }

    /** What a check run says about lines of files. */
    public static Optional<String> annotations(List<JsonNode> all) {
        return all.stream()
                .map(each -> text(each, "/path") + ":" + text(each, "/start_line") + ": " + text(each, "/message"))
                .reduce((earlier, later) -> earlier + "\n" + later);
    }

    /** A commit status. Absent for one that was skipped. */
    public static Optional<Ci.Job> status(JsonNode json, String stateKey) {
        String word = json.path(stateKey).asText();
        Ci.State state = switch (word) {
            case "success" -> Ci.State.PASSED;
            case "failure", "error", "warning" -> Ci.State.FAILED;
            default -> Ci.State.PENDING;
        };
        return Optional.of(new Ci.Job(
                        text(json, "/context"), state, "", text(json, "/target_url"), text(json, "/description")))
                .filter(any -> !word.equals("skipped"));
    }

    private static Optional<Ci.State> stateOfRun(JsonNode json) {
        return switch (text(json, "/status").equals("completed") ? text(json, "/conclusion") : "") {
            case "success" -> Optional.of(Ci.State.PASSED);
            case "skipped", "neutral" -> Optional.empty();
            case "cancelled", "stale" -> Optional.of(Ci.State.CANCELLED);
            case "", "action_required" -> Optional.of(Ci.State.PENDING);
            default -> Optional.of(Ci.State.FAILED);
        };
    }
}
