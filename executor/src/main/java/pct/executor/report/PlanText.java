package pct.executor.report;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import pct.router.Plan;
import pct.router.Target;
import pct.router.Task;
import pct.rules.message.Language;
import pct.system.log.Lines;

/** A plan as text: its tasks, or why nothing runs. */
public final class PlanText {
    private PlanText() {}

    public static String of(Plan plan) {
        Language language = plan.language();
        return switch (plan.trigger()) {
            case ROUTING_OFF ->
                language.sayText(
                        "Routing is off. Start the message with `codex `, or set autoCodeRouting: true in config.yaml.",
                        "自动路由未开启。请在消息前加“codex ”，或在 config.yaml 中设置 autoCodeRouting: true。");
            case BYPASS -> language.sayText("Nothing was run: the message says not to execute.", "未执行：消息要求不要执行。");
            case NO_VERB ->
                language.sayText(
                        "Nothing was run: the message asks for no coding work. Start it with `codex ` to run it anyway.",
                        "未执行：消息里没有编码任务。如需执行，请在消息前加“codex ”。");
            case QUESTION ->
                language.sayText(
                        "Nothing was run: this is a question. Start it with `codex ` to have the agent answer it.",
                        "未执行：这是一个提问。如需智能体回答，请在消息前加“codex ”。");
            case NO_REPOSITORY ->
                language.sayText(
                        "Nothing was run: this folder is not in a git repository. Name a project, or run pct inside one.",
                        "未执行：当前目录不在 git 仓库中。请写明项目，或进入仓库后再试。");
            default -> tasks(plan);
        };
    }

    private static String tasks(Plan plan) {
        List<String> lines = new ArrayList<>();
        lines.add("detectedMultiProject=" + plan.isMultiProject() + " tasksCount="
                + plan.tasks().size());
        for (Task task : plan.tasks()) {
            lines.add(String.join(
                    " | ",
                    task.target().name(),
                    Boolean.toString(task.target() instanceof Target.Repository),
                    String.join("\\n", Lines.of(task.instruction()))));
        }
        return String.join("\n", lines);
    }

    /** For each task, where it would run and how it would be treated; or why nothing runs. Each with its rules. */
    public static String explain(Plan plan) {
        if (!plan.runs()) {
            return of(plan) + fired(plan.rules());
        }
        return Stream.concat(
                        plan.tasks().stream()
                                .map(task -> String.join(
                                        "\n  ",
                                        Lines.oneLine(task.target().name()) + ": " + Lines.oneLine(task.instruction()),
                                        task.target() instanceof Target.Invalid invalid
                                                ? invalid.reason()
                                                : ((Target.Repository) task.target()).root() + "\n  "
                                                        + treatment(task))),
                        passedOver(plan, Lines::oneLine).stream())
                .collect(joining("\n"));
    }

    /** A line for each part of a task file that makes no task. */
    static List<String> passedOver(Plan plan, UnaryOperator<String> quote) {
        Language language = plan.language();
        return plan.passedOver().stream()
                .map(line -> language.sayText(
                        "Passed over (%s): %s",
                        "已略过（%s）：%s",
                        switch (line.why()) {
                            case TITLE -> language.sayText("a title", "标题");
                            case BYPASS -> language.sayText("it says not to execute", "要求不要执行");
                            case DONE -> language.sayText("ticked", "已勾选");
                        },
                        quote.apply(line.text())))
                .toList();
    }

    private static String treatment(Task task) {
        List<String> parts = new ArrayList<>(List.of(task.intent().kind().label()));
        JsonNode json = PlanJson.of(task);
        json.forEachEntry((key, value) -> {
            if (value.booleanValue() && !key.equals("valid")) {
                parts.add(key);
            }
        });
        task.intent().pushRemote().ifPresent(remote -> parts.add("remote " + remote));
        task.intent().pushTo().ifPresent(branch -> parts.add("to " + branch));
        task.agent().ifPresent(agent -> parts.add("agent " + agent));
        json.path("settings").forEachEntry((key, value) -> parts.add(key + " " + Lines.oneLine(value.asText())));
        task.listing().id().ifPresent(id -> parts.add("id " + Lines.oneLine(id)));
        task.listing().needs().forEach(id -> parts.add("needs " + Lines.oneLine(id)));
        return String.join(", ", parts) + fired(task.intent().rules());
    }

    private static String fired(List<String> rules) {
        return rules.isEmpty() ? "" : " (rules: " + String.join(", ", rules) + ")";
    }
}
