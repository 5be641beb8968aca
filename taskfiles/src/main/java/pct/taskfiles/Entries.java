package pct.taskfiles;

import java.util.List;
import java.util.Optional;
import pct.router.EntryRouter;
import pct.router.PassedOver;
import pct.router.Task;
import pct.rules.error.PctException;
import pct.taskfiles.document.Line;
import pct.taskfiles.document.ProseBans;
import pct.taskfiles.document.Status;
import pct.taskfiles.document.Words;

/** Makes tasks of the messages and list items below a file's headings. */
record Entries(EntryRouter router, Targets targets, Words words, ProjectMentions mentions, PlanBuilder builder) {
    /** {@code text} is that of the {@code opening} line and all that continues it. */
    void add(Line opening, String text, Scope outer, EntryRouter.Reading reading) {
        Status status = words.statusOf(opening.text());
        if (status != Status.OPEN) {
            builder.passOver(text, status == Status.DONE ? PassedOver.Why.DONE : PassedOver.Why.STATUS);
            return;
        }
        if ((opening.introduces() || text.equals(opening.text()))
                && onlyForbids(opening.text(), opening.introduces())) {
            throw PctException.badInput("taskfile.onlyForbids");
        }
        Scope scope = mentions.inTask(opening.number(), text, outer);
        EntryRouter.Entry entry = unlessPlacedByField(reading)
                .of(text, targets.of(scope.names()), !scope.names().isEmpty());
        if (!entry.addressed() && !entry.tasks().isEmpty()) {
            requireClear(scope);
        }
        Optional<String> agent = scope.agent().filter(named -> !entry.addressed());
        builder.add(
                text,
                entry,
                task -> new Task(task.target(), task.instruction(), task.agent().or(() -> agent), task.intent()));
    }

    /** The router would take a line such as {@code Repo: web} for the start of another task. */
    EntryRouter.Reading unlessPlacedByField(EntryRouter.Reading reading) {
        return (text, fallback, underHeading) -> mentions.fieldBelow(text).isPresent()
                        && !reading.of(text.lines().findFirst().orElseThrow(), fallback, underHeading)
                                .addressed()
                ? router.instruction(text, fallback)
                : reading.of(text, fallback, underHeading);
    }

    boolean onlyForbids(String line, boolean introduction) {
        return router.onlyForbids(line, introduction) || new ProseBans(words.rules()).isAllOf(line);
    }

    /** For the next task, which names no project. */
    void requireClear(Scope scope) {
        requireNoDoubt(scope);
        if (scope.names().isEmpty()) {
            builder.noteUnplaced();
        }
    }

    /** A line that mentions a project leaves no doubt if the tasks below it go there anyway. */
    void requireNoDoubt(Scope scope) {
        scope.unclear()
                .filter(unclear -> unclear.project()
                        .filter(name -> targets.areSame(List.of(name), scope.names()))
                        .isEmpty())
                .ifPresent(unclear -> {
                    throw PctException.badInput(
                            unclear.complaint(),
                            unclear.line().text(),
                            unclear.line().number());
                });
    }
}
