package pct.router;

import java.util.List;
import java.util.function.UnaryOperator;
import pct.rules.error.ExitCode;

/**
 * What a message comes to. A plan that does not run has no tasks.
 *
 * @param rules the ids of the rules that decided about the message as a whole
 */
public record Plan(Trigger trigger, Language language, List<String> rules, List<Task> tasks) {
    public boolean runs() {
        return trigger.exitCode() == ExitCode.OK;
    }

    public boolean isMultiProject() {
        return tasks.size() > 1;
    }

    /** The same plan, as if every task had asked for this too. */
    public Plan with(Wish wish) {
        return mapTasks(task -> new Task(
                task.target(), task.instruction(), task.agent(), task.intent().with(wish)));
    }

    public Plan mapTasks(UnaryOperator<Task> change) {
        return new Plan(trigger, language, rules, tasks.stream().map(change).toList());
    }
}
