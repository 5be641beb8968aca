package pct.mcp;

import static pct.mcp.LocalTools.value;
import static pct.mcp.Parameter.flag;
import static pct.mcp.Parameter.text;
import static pct.mcp.Tool.Effect.CHANGES;
import static pct.mcp.Tool.Effect.READS;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import pct.executor.Planner;
import pct.executor.RunService;
import pct.executor.journal.Run;
import pct.executor.journal.SyncOrder;
import pct.executor.report.ReportJson;
import pct.executor.sync.PullRequests;
import pct.executor.sync.StatusTable;
import pct.router.Intent;
import pct.rules.config.Quantities;
import pct.system.settings.UserSettings;

/** The tools for a run's pull requests. */
record PullRequestTools(LocalTools local, Function<UserSettings, RunService> service) {
    static final Parameter PULL_REQUEST =
            flag("pullRequest", "Send each change to a branch and a pull request, when the user has said so.");
    static final Parameter DRAFT = flag("draft", "The same, as a draft.");
    static final Parameter FOLLOW = flag("follow", "Keep repairing the pull requests until they are green.");
    static final Parameter FOLLOW_FOR = text("followFor", "The same, for at most this long (default 2h).");

    List<Tool> all() {
        return List.of(
                table(
                        "pr_status",
                        READS,
                        "Give the state, CI, reviews and conflicts of each of a run's pull requests.",
                        PullRequests::status),
                local.tool(
                        "pr_sync",
                        CHANGES,
                        "Give a red CI, a conflict and new review comments to the agent; check, push and answer. Follow it with wait.",
                        (user, given) -> with(user, given, requests -> {
                            RunService runs = service.apply(user);
                            runs.sync(requests, followLimit(given));
                            runs.detach(requests.run());
                            return ReportJson.of(requests.run().report());
                        }),
                        RunTools.RUN,
                        DecisionTools.PROJECT,
                        DecisionTools.TASK,
                        FOLLOW,
                        FOLLOW_FOR),
                table(
                        "pr_merge",
                        CHANGES,
                        "Merge a run's pull requests, only when the user has said so. One that is not green, has a change requested or has an unchecked commit is left, with the reason.",
                        PullRequests::merge),
                table(
                        "pr_close",
                        CHANGES,
                        "Close a run's pull requests, only when the user has said so. Their branches stay.",
                        PullRequests::close));
    }

    /** What a call's arguments add to a task's words. */
    static UnaryOperator<Intent> options(JsonNode given) {
        boolean draft = given.path(DRAFT.name()).asBoolean();
        return intent -> draft || given.path(PULL_REQUEST.name()).asBoolean() ? intent.withPullRequest(draft) : intent;
    }

    static Optional<Duration> followLimit(JsonNode given) {
        return SyncOrder.limit(
                given.path(FOLLOW.name()).asBoolean(),
                value(given, FOLLOW_FOR.name()).map(Quantities::duration));
    }

    private Tool table(
            String name, Tool.Effect effect, String description, Function<PullRequests, StatusTable> action) {
        return local.tool(
                name,
                effect,
                description,
                (user, given) ->
                        with(user, given, requests -> action.apply(requests).json()),
                RunTools.RUN,
                DecisionTools.PROJECT,
                DecisionTools.TASK);
    }

    private JsonNode with(UserSettings user, JsonNode given, Function<PullRequests, JsonNode> action) {
        RunService runs = service.apply(user);
        try (Run run = runs.find(given.path(RunTools.RUN.name()).asText())) {
            return action.apply(runs.pullRequestsOf(
                    run, new Planner(user).projectsNamed(value(given, "project")), DecisionTools.numberOf(given)));
        }
    }
}
