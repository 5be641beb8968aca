package pct.mcp;

import static pct.mcp.LocalTools.value;
import static pct.mcp.Parameter.number;
import static pct.mcp.Parameter.text;
import static pct.mcp.Tool.Effect.CHANGES;
import static pct.mcp.Tool.Effect.READS;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import pct.executor.Planner;
import pct.executor.RunService;
import pct.executor.isolated.LastChange;
import pct.executor.journal.Request;
import pct.executor.journal.Run;
import pct.executor.journal.Runs;
import pct.executor.onboarding.ProjectList;
import pct.executor.report.PlanJson;
import pct.executor.report.PlanText;
import pct.executor.report.ReportJson;
import pct.executor.report.RunListener;
import pct.router.Gate;
import pct.router.Plan;
import pct.rules.config.AgentDescriptor;
import pct.rules.config.CheckSetting;
import pct.rules.config.Quantities;
import pct.rules.config.Settings;
import pct.rules.config.TokenLimits;
import pct.system.settings.UserSettings;
import pct.system.state.Json;

/**
 * The tools for runs. They call {@link RunService} in this process, and answer with their commands' JSON.
 *
 * @param launcher the path of {@code bin/pct}
 * @param sendStatus says whether a run's report has reached its chat
 */
record RunTools(LocalTools local, String launcher, Function<Run, Optional<String>> sendStatus) {
    private static final Parameter MESSAGE = text(
                    "message",
                    "What to do and where, in the user's own words, English or Chinese, such as: api: fix the failing tests; web: add a search box")
            .required();
    static final Parameter RUN = text("runId", "A run's id or handle, or last.").required();

    List<Tool> all() {
        return List.of(
                local.tool(
                        "plan",
                        READS,
                        "Show how a message would be split by project, what would run, and whether it would commit or push. Nothing runs.",
                        this::preview,
                        MESSAGE,
                        PctTools.PROJECT),
                local.tool(
                        "run",
                        CHANGES,
                        "Start a coding agent on each project that a message names. Returns a runId at once; follow it with wait. It commits or pushes only if the message says so.",
                        this::start,
                        MESSAGE,
                        PctTools.PROJECT,
                        text(
                                "agent",
                                "A built-in agent ("
                                        + String.join(
                                                ", ", AgentDescriptor.builtIn().keySet())
                                        + "), or one that the user has configured. In a list with commas, the next takes over when one cannot work."),
                        text("review", "A second agent, which judges each change before it is delivered."),
                        text("check", "The shell command that proves the work. By default it is detected."),
                        PullRequestTools.PULL_REQUEST,
                        PullRequestTools.DRAFT,
                        PullRequestTools.FOLLOW,
                        PullRequestTools.FOLLOW_FOR,
                        number("maxRetries", "Attempts in all (default 3).", 1, 9999),
                        text(
                                "maxTokens",
                                "No further turn starts once a task has used this many tokens, such as 500k."),
                        text("maxRunTokens", "The same, for all the tasks together."),
                        text("attemptTimeout", "The limit for each attempt, such as 30m."),
                        text(
                                "messageId",
                                "Any id. A call that repeats it starts nothing, and gives the first run's report.")),
                local.tool(
                        "wait",
                        READS,
                        "Wait for a run and give its report. While state is \"running\", call it again.",
                        (user, given) -> report(
                                user,
                                given,
                                run -> run.follow(
                                        Duration.ofSeconds(
                                                given.path(PctTools.WAIT.name()).asInt(PctTools.DEFAULT_WAIT_SECONDS)),
                                        RunListener.NONE)),
                        RUN,
                        PctTools.WAIT),
                local.tool(
                        "show",
                        READS,
                        "Give a run's report as it stands.",
                        (user, given) -> report(user, given, run -> {}),
                        RUN),
                local.tool(
                        "projects",
                        READS,
                        "List the projects that a message can name, with the agent, set-up and check of each.",
                        (user, given) -> ProjectList.of(
                                        new Planner(user).projects(), runs(user).previews())
                                .json()),
                local.tool("runs", READS, "List the latest runs, newest first.", (user, given) -> list(user)),
                local.tool(
                        "cancel",
                        CHANGES,
                        "Stop a run. The work so far is kept.",
                        (user, given) -> report(user, given, runs(user)::cancelAndWait),
                        RUN));
    }

    private static Plan plan(UserSettings user, JsonNode given) {
        return new Planner(user)
                .router()
                .route(given.path(MESSAGE.name()).asText(), Gate.DIRECT, value(given, "project"));
    }

    private JsonNode preview(UserSettings user, JsonNode given) {
        Plan plan = plan(user, given);
        return plan.runs() ? runs(user).previews().json(plan, Settings.NONE) : refusal(plan);
    }

    private static JsonNode refusal(Plan plan) {
        return PlanJson.shown(plan).put("error", PlanText.of(plan));
    }

    private JsonNode start(UserSettings user, JsonNode given) {
        Settings flags = new Settings(
                        Optional.empty(),
                        List.of(),
                        value(given, "review"),
                        value(given, "check").map(CheckSetting::command),
                        Optional.empty(),
                        value(given, "maxRetries").map(Quantities::attempts),
                        new TokenLimits(
                                value(given, "maxTokens").map(Quantities::tokens),
                                value(given, "maxRunTokens").map(Quantities::tokens)),
                        value(given, "attemptTimeout").map(Quantities::duration),
                        Optional.empty(),
                        Optional.empty(),
                        List.of())
                .withAgents(value(given, "agent").map(Settings::agentNames).orElse(List.of()));
        Plan plan = plan(user, given).mapIntents(PullRequestTools.options(given));
        if (!plan.runs()) {
            return refusal(plan);
        }
        RunService runs = runs(user);
        Optional<LastChange> last = runs.lastChangeMeantBy(plan, new Planner(user));
        if (last.isPresent()) {
            return decisions()
                    .reply(
                            user,
                            given,
                            last.get().runId(),
                            Optional.empty(),
                            Optional.of(last.get().task()),
                            plan.tasks().get(0).instruction());
        }
        Runs.Admission admission = runs.start(
                new Request(
                        plan, flags, Optional.empty(), Optional.empty(), false, PullRequestTools.followLimit(given)),
                value(given, "messageId"),
                folder -> {});
        try (Run run = admission.run()) {
            if (admission.isNew()) {
                runs.detach(run);
            }
            return ReportJson.of(run.report());
        }
    }

    private JsonNode report(UserSettings user, JsonNode given, Consumer<Run> first) {
        try (Run run = runs(user).find(given.path(RUN.name()).asText())) {
            first.accept(run);
            return ReportJson.of(run.report());
        }
    }

    private JsonNode list(UserSettings user) {
        ArrayNode list = Json.array();
        runs(user)
                .forEachRun(
                        Integer.MAX_VALUE,
                        run -> list.add(ReportJson.brief(run.report(), sendStatus.apply(run))),
                        unreadable -> {});
        return list;
    }

    PullRequestTools pullRequests() {
        return new PullRequestTools(local, this::runs);
    }

    DecisionTools decisions() {
        return new DecisionTools(local, this::runs);
    }

    private RunService runs(UserSettings user) {
        return new RunService(user, launcher);
    }
}
