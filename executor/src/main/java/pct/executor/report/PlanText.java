package pct.executor.report;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import pct.router.Plan;
import pct.router.Target;
import pct.router.Task;
import pct.rules.message.Language;
import pct.system.log.Lines;
import pct.system.state.Json;

/** A plan as text: its tasks, or why nothing runs. */
public final class PlanText {
    private PlanText() {}

    public static String of(Plan plan) {
        Language language = plan.language();
        return switch (plan.trigger()) {
            case ROUTING_OFF -> language.say("plan.routingOff");
            case BYPASS -> language.say("plan.bypass");
            case NO_VERB -> language.say("plan.noVerb");
            case QUESTION -> language.say("plan.question");
            case NO_REPOSITORY -> language.say("plan.noRepository");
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

    /** For each task, where and how it would run; or why nothing runs. The rules that matched are listed too. {@code more} gives a task's further lines. */
    public static String explain(Plan plan, Function<Task, List<String>> more) {
        if (!plan.runs()) {
            return of(plan) + rulesSuffix(plan.rules());
        }
        return Stream.concat(
                        plan.tasks().stream()
                                .map(task -> String.join(
                                        "\n  ",
                                        Lines.oneLine(task.target().name()) + ": " + Lines.oneLine(task.instruction()),
                                        task.target() instanceof Target.Invalid invalid
                                                ? invalid.reason()
                                                : placeOf((Target.Repository) task.target()) + "\n  " + details(task)
                                                        + more.apply(task).stream()
                                                                .map(line -> "\n  " + line)
                                                                .collect(joining()))),
                        Stream.concat(context(plan), passedOver(plan, Lines::oneLine).stream()))
                .collect(joining("\n"));
    }

    private static String placeOf(Target.Repository project) {
        return project.url().map(url -> url + " → ").orElse("") + project.root();
    }

    private static Stream<String> context(Plan plan) {
        return plan.context().stream()
                .map(part -> plan.language()
                        .say(
                                "plan.context",
                                part.firstTask() + (part.lastTask() > part.firstTask() ? "-" + part.lastTask() : ""),
                                Lines.oneLine(part.text())));
    }

    /** A line for each part of a task file that makes no task. */
    public static List<String> passedOver(Plan plan, UnaryOperator<String> quote) {
        Language language = plan.language();
        return plan.passedOver().stream()
                .map(line -> language.say(
                        "plan.passedOver",
                        switch (line.why()) {
                            case TITLE -> language.say("plan.passedOverTitle");
                            case BYPASS -> language.say("plan.passedOverBypass");
                            case DONE -> language.say("plan.passedOverDone");
                            case STATUS -> language.say("plan.passedOverStatus");
                            case SECTION -> language.say("plan.passedOverSection");
                        },
                        quote.apply(line.text())))
                .toList();
    }

    private static String details(Task task) {
        List<String> parts = new ArrayList<>(List.of(task.intent().kind().label()));
        JsonNode json = PlanJson.of(task);
        json.forEachEntry((key, value) -> {
            if (value.booleanValue() && !key.equals("valid")) {
                parts.add(key);
            }
        });
        task.intent().pushRemote().ifPresent(remote -> parts.add("remote " + remote));
        task.intent().pushTo().ifPresent(branch -> parts.add("to " + branch));
        task.intent().base().ifPresent(branch -> parts.add("into " + branch));
        task.agent().ifPresent(agent -> parts.add("agent " + agent));
        json.path("settings")
                .forEachEntry((key, value) ->
                        parts.add(key + " " + Lines.oneLine(value.isArray() ? Json.line(value) : value.asText())));
        task.listing().id().ifPresent(id -> parts.add("id " + Lines.oneLine(id)));
        task.listing().needs().forEach(id -> parts.add("needs " + Lines.oneLine(id)));
        return String.join(", ", parts) + rulesSuffix(task.intent().rules());
    }

    private static String rulesSuffix(List<String> rules) {
        return rules.isEmpty() ? "" : " (rules: " + String.join(", ", rules) + ")";
    }
}
