package pct.router.score;

import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import pct.router.Plan;
import pct.router.Target;
import pct.router.Task;
import pct.router.Wish;
import pct.rules.error.PctException;
import pct.rules.message.Message;

/**
 * A message with the plan that it should get.
 *
 * @param consents for each of forcePush and pushMain that the label gives, whether every task should have it
 */
public record Label(String message, String decision, List<Expected> tasks, Map<Wish, Boolean> consents) {
    private static final List<String> DECISIONS = List.of("run", "bypass", "ignore");
    private static final ObjectMapper JSON = new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    /** A task's instruction holds each of {@code must} and none of {@code mustNot}. */
    public record Expected(String project, boolean valid, List<String> must, List<String> mustNot) {
        boolean fitsText(Task task) {
            return must.stream().allMatch(task.instruction()::contains)
                    && mustNot.stream().noneMatch(task.instruction()::contains);
        }
    }

    /** Reads one JSON object from each line that is not blank. {@code name} identifies the text in error messages. */
    public static List<Label> parse(String name, List<String> lines) {
        List<Label> labels = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            try {
                if (!lines.get(i).isBlank()) {
                    labels.add(of(JSON.readTree(lines.get(i))));
                }
            } catch (JsonProcessingException e) {
                throw PctException.badInput("route.badLabel", name, i + 1, Message.of("error.notJson"))
                        .causedBy(e);
            } catch (PctException e) {
                throw PctException.badInput("route.badLabel", name, i + 1, e.detail())
                        .causedBy(e);
            }
        }
        return labels;
    }

    public Grade grade(Plan plan) {
        if (!decision.equals("run")) {
            if (plan.runs()) {
                return decision.equals("bypass") ? Grade.RAN_DESPITE_BYPASS : Grade.FALSE_RUN;
            }
            return plan.trigger().decision().equals(decision) ? Grade.RIGHT : Grade.OTHER_REFUSAL;
        }
        return plan.runs() ? gradeTasks(plan.tasks()) : Grade.MISSED;
    }

    private Grade gradeTasks(List<Task> got) {
        if (differsInConsent(got, false)) {
            return Grade.FALSE_CONSENT;
        }
        Set<String> projects = tasks.stream().map(Expected::project).collect(toSet());
        if (got.stream()
                .anyMatch(task ->
                        isValid(task) && !projects.contains(task.target().name()))) {
            return Grade.WRONG_PROJECT;
        }
        if (!got.stream()
                .map(task -> Map.entry(task.target().name(), isValid(task)))
                .toList()
                .equals(tasks.stream()
                        .map(task -> Map.entry(task.project(), task.valid()))
                        .toList())) {
            return Grade.WRONG_SPLIT;
        }
        if (!IntStream.range(0, got.size()).allMatch(i -> tasks.get(i).fitsText(got.get(i)))) {
            return Grade.WRONG_TEXT;
        }
        return differsInConsent(got, true) ? Grade.MISSED_CONSENT : Grade.RIGHT;
    }

    private boolean differsInConsent(List<Task> got, boolean labelled) {
        return consents.entrySet().stream()
                .filter(consent -> consent.getValue() == labelled)
                .anyMatch(consent -> got.stream().anyMatch(task -> task.intent().asks(consent.getKey()) != labelled));
    }

    private static boolean isValid(Task task) {
        return task.target() instanceof Target.Repository;
    }

    private static Label of(JsonNode json) {
        String decision = text(json, "decision");
        if (!DECISIONS.contains(decision)) {
            throw PctException.badInput("route.badLabelDecision", DECISIONS);
        }
        Map<Wish, Boolean> consents = new EnumMap<>(Wish.class);
        Map.of("forcePush", Wish.FORCE_PUSH, "pushMain", Wish.PUSH_MAIN).forEach((key, wish) -> {
            if (json.path(key).isBoolean()) {
                consents.put(wish, json.path(key).asBoolean());
            }
        });
        List<Expected> tasks = json.path("tasks")
                .valueStream()
                .map(task -> new Expected(
                        text(task, "project"),
                        task.path("valid").asBoolean(true),
                        texts(task.path("must")),
                        texts(task.path("mustNot"))))
                .toList();
        return new Label(text(json, "message"), decision, tasks, consents);
    }

    private static String text(JsonNode json, String key) {
        if (!json.path(key).isTextual() || json.path(key).asText().isBlank()) {
            throw PctException.badInput("route.missingLabelText", key);
        }
        return json.path(key).asText();
    }

    private static List<String> texts(JsonNode list) {
        return list.isTextual()
                ? List.of(list.asText())
                : list.valueStream().map(JsonNode::asText).toList();
    }
}
