package pct.taskfiles;

import java.util.List;
import java.util.Optional;
import pct.router.EntryRouter;
import pct.router.Task;
import pct.rules.error.PctException;
import pct.taskfiles.document.Line;

/** Makes tasks of the messages and list items below a file's headings. */
record Entries(EntryRouter router, Targets targets, PlanBuilder builder) {
    /** {@code text} is that of the {@code opening} line and all that continues it. */
    void add(Line opening, String text, Scope scope, EntryRouter.Reading reading) {
        if ((opening.introduces() || text.equals(opening.text()))
                && router.onlyForbids(opening.text(), opening.introduces())) {
            throw PctException.badInput("taskfile.onlyForbids");
        }
        EntryRouter.Entry entry =
                reading.of(text, targets.of(scope.names()), !scope.names().isEmpty());
        if (!entry.addressed() && !entry.tasks().isEmpty()) {
            requireClear(scope);
        }
        Optional<String> agent = scope.agent().filter(named -> !entry.addressed());
        builder.add(
                text,
                entry,
                task -> new Task(task.target(), task.instruction(), task.agent().or(() -> agent), task.intent()));
    }

    /** A line that mentions a project leaves no doubt if the tasks below it go there anyway. */
    void requireClear(Scope scope) {
        scope.unclear()
                .filter(unclear -> unclear.project()
                        .filter(name -> targets.areSame(List.of(name), scope.names()))
                        .isEmpty())
                .ifPresent(unclear -> {
                    throw PctException.badInput(
                            "taskfile.unclearHeading",
                            unclear.line().text(),
                            unclear.line().number());
                });
    }
}
