package pct.cli.run;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import pct.executor.Planner;
import pct.executor.RunService;
import pct.executor.journal.Chats;
import pct.executor.report.PlanJson;
import pct.openclaw.ChatText;
import pct.openclaw.FollowUpFinder;
import pct.router.Gate;
import pct.router.Plan;
import pct.router.Trigger;

/**
 * The caller's context for routing a message.
 *
 * @param conversation the id of a chat. In a chat, the working directory is ignored
 */
record RouteRequest(
        Gate gate, Optional<String> conversation, Optional<String> project, Optional<String> defaultProject) {
    /** In a chat, the project of the previous run replaces the current project, and has priority over the default. */
    Plan plan(String message, Planner planner, Chats chats) {
        if (conversation.isEmpty()) {
            return planner.router().route(message, gate, project.or(() -> defaultProject));
        }
        Optional<Path> previous = chats.project(conversation.get());
        return planner.router(previous)
                .route(message, gate, project.or(() -> defaultProject.filter(name -> previous.isEmpty())));
    }

    /** Present if a chat's message is about one of its runs. */
    Optional<FollowUpFinder.Found> followUp(
            String message, Plan plan, Optional<String> quotedRun, RunService runs, Planner planner) {
        return conversation.flatMap(chat -> new FollowUpFinder(runs, planner, chat).find(message, plan, quotedRun));
    }

    /** What stands in the place of a plan for such a message. */
    static ObjectNode json(Plan plan, FollowUpFinder.Found followUp) {
        return PlanJson.of(new Plan(Trigger.FOLLOW_UP, plan.language(), List.of(), List.of()))
                .put("runId", followUp.runId());
    }

    /** The question to ask back, if a chat's message has named no project. */
    Optional<String> question(Plan plan, Planner planner) {
        return conversation
                .filter(chat -> plan.trigger() == Trigger.NO_REPOSITORY)
                .map(chat -> ChatText.whichProject(
                        plan.language(), planner.projects().names()));
    }

    ObjectNode json(Plan plan, Planner planner) {
        ObjectNode json = PlanJson.shown(plan);
        question(plan, planner).ifPresent(text -> json.put("reason", text));
        return json;
    }
}
