package pct.router;

import java.util.List;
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
}
