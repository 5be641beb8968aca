package pct.mcp;

import static pct.mcp.LocalTools.value;
import static pct.mcp.Parameter.flag;
import static pct.mcp.Parameter.number;
import static pct.mcp.Parameter.text;
import static pct.mcp.Tool.Effect.CHANGES;
import static pct.mcp.Tool.Effect.READS;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import pct.executor.Planner;
import pct.executor.Replier;
import pct.executor.RunService;
import pct.executor.isolated.Decisions;
import pct.executor.journal.Run;
import pct.executor.journal.SyncOrder;
import pct.executor.report.ReportJson;
import pct.router.followup.FollowUp;
import pct.system.settings.UserSettings;
import pct.system.state.Json;

/** The tools with which a run's work is seen, answered and decided on. */
record DecisionTools(LocalTools local, Function<UserSettings, RunService> service) {
    static final Parameter PROJECT = text("project", "Only this one of the run's projects.");
    static final Parameter TASK = number("task", "Only the run's Nth task.", 1, Integer.MAX_VALUE);

    List<Tool> all() {
        return List.of(
                local.tool(
                        "diff",
                        READS,
                        "Give the change that a run holds undelivered; if there is none, the one that it delivered.",
                        (user, given) -> withDecisions(user, given, decisions -> decisions.json(decisions.changes())),
                        RunTools.RUN,
                        PROJECT,
                        TASK),
                local.tool(
                        "page",
                        READS,
                        "Save a run's verdicts, tests and diffs as one HTML page for the user, and give its file.",
                        this::page,
                        RunTools.RUN),
                local.tool(
                        "reply",
                        CHANGES,
                        "Answer, correct or steer a run's task, or tell it to commit or push. It goes on in the same thread, on the same work. Follow it with wait.",
                        (user, given) -> reply(
                                user,
                                given,
                                given.path("runId").asText(),
                                value(given, "project"),
                                numberOf(given),
                                given.path("text").asText()),
                        RunTools.RUN,
                        text("text", "The user's own words.").required(),
                        PROJECT,
                        TASK,
                        text("messageId", "Any id. A call that repeats it changes nothing.")),
                local.tool(
                        "accept",
                        CHANGES,
                        "Deliver the work that a run holds, when the user has said so. No agent runs. Follow it with wait.",
                        (user, given) -> withDecisions(user, given, decisions -> {
                            decisions.accept(given.path("noCommit").asBoolean());
                            service.apply(user).detach(decisions.run());
                            return ReportJson.of(decisions.run().report());
                        }),
                        RunTools.RUN,
                        PROJECT,
                        TASK,
                        flag("noCommit", "Put the change into the checkout, with no commit or push.")),
                local.tool(
                        "reject",
                        CHANGES,
                        "Drop the work that a run holds. accept can still deliver it.",
                        (user, given) -> withDecisions(user, given, decisions -> ReportJson.of(decisions.reject())),
                        RunTools.RUN,
                        PROJECT,
                        TASK));
    }

    JsonNode reply(
            UserSettings user,
            JsonNode given,
            String runName,
            Optional<String> project,
            Optional<Integer> task,
            String words) {
        Optional<String> messageId = value(given, "messageId");
        messageId.ifPresent(RunService::requireValidMessageId);
        RunService runs = service.apply(user);
        Planner planner = new Planner(user);
        FollowUp reply = planner.followUps().read(words).mapIntent(PullRequestTools.options(given));
        try (Run run = runs.find(runName)) {
            Replier replier = runs.repliesTo(run);
            int number = replier.choose(planner.projectsNamed(project), task);
            if (replier.give(number, reply, messageId, folder -> {}) == Replier.Result.CLAIMED) {
                PullRequestTools.followLimit(given)
                        .ifPresent(limit -> SyncOrder.give(run, List.of(number), Optional.of(limit)));
                runs.detach(run);
            }
            return ReportJson.of(run.report());
        }
    }

    private JsonNode page(UserSettings user, JsonNode given) {
        RunService runs = service.apply(user);
        try (Run run = runs.find(given.path("runId").asText())) {
            return Json.document()
                    .put("runId", run.id())
                    .put("file", runs.savePage(run).toString());
        }
    }

    private JsonNode withDecisions(UserSettings user, JsonNode given, Function<Decisions, JsonNode> action) {
        RunService runs = service.apply(user);
        try (Run run = runs.find(given.path("runId").asText())) {
            return action.apply(
                    runs.decisionsOn(run, new Planner(user).projectsNamed(value(given, "project")), numberOf(given)));
        }
    }

    static Optional<Integer> numberOf(JsonNode given) {
        return Optional.ofNullable(given.get("task")).map(JsonNode::asInt);
    }
}
