package pct.executor.report;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import pct.router.BranchOrder;
import pct.router.Intent;
import pct.router.Plan;
import pct.router.Target;
import pct.router.Task;
import pct.router.Wish;
import pct.rules.config.CheckSetting;
import pct.rules.config.Quantities;
import pct.rules.config.Settings;
import pct.system.state.Json;

/** A plan as JSON. */
public final class PlanJson {
    private PlanJson() {}

    public static ObjectNode of(Plan plan) {
        ObjectNode json = heading(plan);
        ArrayNode tasks = json.putArray("tasks");
        plan.tasks().forEach(task -> tasks.add(of(task)));
        return json;
    }

    /** As a command prints it: a refusal also says why. */
    public static ObjectNode shown(Plan plan) {
        return plan.runs() ? of(plan) : of(plan).put("success", false).put("reason", PlanText.of(plan));
    }

    static ObjectNode heading(Plan plan) {
        ObjectNode json = Json.document()
                .put("decision", plan.trigger().decision())
                .put("triggerReason", plan.trigger().label())
                .put("detectedMultiProject", plan.isMultiProject())
                .set("rules", Json.strings(plan.rules()));
        ArrayNode passedOver = json.putArray("passedOver");
        plan.passedOver()
                .forEach(line -> passedOver
                        .addObject()
                        .put("text", line.text())
                        .put("why", line.why().label()));
        ArrayNode context = json.putArray("context");
        plan.context()
                .forEach(part -> context.addObject()
                        .put("text", part.text())
                        .put("firstTask", part.firstTask())
                        .put("lastTask", part.lastTask()));
        return json;
    }

    static ObjectNode of(Task task) {
        Intent intent = task.intent();
        Target target = task.target();
        ObjectNode json = Json.object()
                .put("project", target.name())
                .put(
                        "projectDir",
                        target instanceof Target.Repository found ? found.root().toString() : null)
                .put("instruction", task.instruction())
                .put("valid", target instanceof Target.Repository)
                .put("reason", target instanceof Target.Invalid invalid ? invalid.reason() : null)
                .put("agent", task.agent().orElse(null))
                .put("kind", intent.kind().label())
                .put("continue", intent.asks(Wish.CONTINUE))
                .put("repair", intent.asks(Wish.REPAIR))
                .put("editTests", intent.asks(Wish.EDIT_TESTS))
                .put("gitWrite", intent.asks(Wish.GIT_WRITE))
                .put("commit", intent.asks(Wish.COMMIT))
                .put("commitAll", intent.asks(Wish.COMMIT_ALL))
                .put("push", intent.asks(Wish.PUSH))
                .put("pushTo", intent.pushTo().orElse(null))
                .put("pushRemote", intent.pushRemote().orElse(null))
                .put("forcePush", intent.asks(Wish.FORCE_PUSH))
                .put("pushMain", intent.asks(Wish.PUSH_MAIN))
                .put("branch", intent.branch().isPresent() || intent.asks(Wish.PULL_REQUEST))
                .put("branchName", intent.branch().flatMap(BranchOrder::name).orElse(null))
                .put("pullRequest", intent.asks(Wish.PULL_REQUEST))
                .put("draft", intent.asks(Wish.DRAFT))
                .put("base", intent.base().orElse(null))
                .put("id", task.listing().id().orElse(null));
        json.set("needs", Json.strings(task.listing().needs()));
        json.set("settings", of(task.listing().settings()));
        return json.set("rules", Json.strings(intent.rules()));
    }

    private static ObjectNode of(Settings settings) {
        ObjectNode json = Json.object();
        settings.check()
                .ifPresent(check -> json.set(
                        "check",
                        check instanceof CheckSetting.Shell shell
                                ? TextNode.valueOf(shell.command())
                                : Json.strings(check.commands())));
        if (!settings.standIns().isEmpty()) {
            json.set("standIns", Json.strings(settings.standIns()));
        }
        settings.reviewer().ifPresent(agent -> json.put("review", agent));
        settings.maxRetries().ifPresent(count -> json.put("maxRetries", count));
        settings.maxTokens().task().ifPresent(count -> json.put("maxTokens", count));
        settings.maxTokens().run().ifPresent(count -> json.put("maxRunTokens", count));
        settings.timeout().ifPresent(limit -> json.put("timeout", Quantities.format(limit)));
        settings.checkTimeout().ifPresent(limit -> json.put("checkTimeout", Quantities.format(limit)));
        return json;
    }
}
