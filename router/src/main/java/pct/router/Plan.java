package pct.router;

import java.util.List;
import java.util.function.UnaryOperator;
import pct.rules.error.ExitCode;
import pct.rules.message.Language;

/**
 * The result of routing a message or a task file. A plan that does not run has no tasks.
 *
 * @param rules the ids of the rules that decided about the message as a whole
 */
public record Plan(
        Trigger trigger, Language language, List<String> rules, List<Task> tasks, List<PassedOver> passedOver) {
    /** Shared text is repeated for each task, so a short input could otherwise make a vast plan. */
    public static final int MAX_CHARS = 16 << 20;

    public Plan(Trigger trigger, Language language, List<String> rules, List<Task> tasks) {
        this(trigger, language, rules, tasks, List.of());
    }

    public boolean runs() {
        return trigger.exitCode() == ExitCode.OK;
    }

    public boolean isMultiProject() {
        return tasks.size() > 1;
    }

    /** The same plan, as if every task had asked for this too. */
    public Plan with(Wish wish) {
        return new Plan(
                trigger,
                language,
                rules,
                tasks.stream().map(task -> task.with(wish)).toList(),
                passedOver);
    }

    /** The same plan with a change, such as redaction, made to all of the user's text. */
    public Plan mapText(UnaryOperator<String> change) {
        return new Plan(
                trigger,
                language,
                rules,
                tasks.stream().map(task -> task.mapText(change)).toList(),
                passedOver.stream()
                        .map(line -> new PassedOver(change.apply(line.text()), line.why()))
                        .toList());
    }
}
