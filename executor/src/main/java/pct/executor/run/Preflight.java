package pct.executor.run;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import pct.executor.agent.Agent;
import pct.executor.check.Check;
import pct.router.Language;
import pct.router.Target;
import pct.router.Task;
import pct.router.TaskKind;
import pct.rules.config.Settings;
import pct.rules.error.PctException;

/** Fixes each task's settings, agent and check. It starts nothing, so what it finds wrong leaves nothing half done. */
record Preflight(Toolkit toolkit, Settings flags, Language language) {
    /**
     * Refuses a plan of which no task can start because of the set-up. Where only some cannot, those end blocked in
     * their turn and the others run.
     */
    void requireSomeReady(List<Task> tasks) {
        PctException first = null;
        for (Task task : tasks) {
            if (task.target() instanceof Target.Repository repository) {
                try {
                    assign(task, repository.root());
                    return;
                } catch (PctException problem) {
                    first = requireNonNullElse(first, problem);
                }
            }
        }
        if (first != null) {
            throw first;
        }
    }

    Assignment assign(Task task, Path root) {
        Settings settings = flags.over(Settings.ofAgent(task.agent()))
                .over(Settings.ofProject(root))
                .over(toolkit.config().defaults());
        TaskKind kind = task.intent().kind();
        Optional<Check> check =
                kind == TaskKind.READ_ONLY ? Optional.empty() : Check.choose(settings.check(), root, toolkit.rules());
        Optional<Agent> agent = kind == TaskKind.CHECK
                ? Optional.empty()
                : Optional.of(toolkit.agents().get(settings.agentOrDefault(), root));
        return new Assignment(task, language, root, settings, agent, check);
    }
}
