package pct.taskfiles;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import pct.router.EntryRouter.Entry;
import pct.router.PassedOver;
import pct.router.Target;
import pct.router.Task;
import pct.rules.error.PctException;
import pct.rules.message.Language;
import pct.rules.yaml.YamlNode;
import pct.taskfiles.document.Column;
import pct.taskfiles.document.CsvLayouts;
import pct.taskfiles.document.Line;
import pct.taskfiles.document.Row;
import pct.taskfiles.document.Table;

/** Reads a table. A row that is still to do means the same as a YAML task with those keys. */
record TableTasks(Entries entries, YamlTasks yaml, PlanBuilder builder) {
    /** Reads a whole CSV file. */
    void read(CsvLayouts.Layout csv) {
        Table table = withProjects(csv.table(entries.words()));
        csv.titles().forEach(title -> builder.passOverTitle(List.of(title)));
        for (Line comment : csv.comments()) {
            builder.at(comment.number(), () -> {
                builder.countEntry();
                // A spreadsheet saves `#header is too tall` without quotes. No project's name starts so.
                if (!comment.text().matches("(?s)#+\\s.*") && table.columns().get(0) != Column.PROJECT) {
                    throw PctException.badInput("taskfile.taskOrComment");
                }
            });
            builder.passOver(List.of(comment), PassedOver.Why.STATUS);
        }
        read(table, entries.mentions().inProse(csv.titles(), Scope.TOP, false));
    }

    Table withProjects(Table table) {
        Targets targets = entries.targets();
        return targets.hasDefault()
                ? table
                : table.withServicesAsProjects(name -> targets.isKnown(name) || targets.isMisspelt(name));
    }

    void read(Table table, Scope scope) {
        Targets targets = entries.targets();
        builder.at(table.header().line(), table::requireDistinctColumns);
        if (!table.namesProjects() && !targets.hasDefault()) {
            builder.at(
                    table.header().line(),
                    () -> table.requireNoColumnOf(
                            name -> entries.mentions().isName(name) && !targets.areSame(List.of(name), scope.names())));
        }
        List<Row> open = new ArrayList<>();
        Set<String> doneIds = new HashSet<>();
        for (Row row : table.rows()) {
            builder.at(row.line(), () -> {
                builder.countEntry();
                switch (table.status(row)) {
                    case OPEN -> open.add(row);
                    case HELD -> builder.passOver(row.text(), PassedOver.Why.STATUS);
                    case DONE -> {
                        builder.passOver(row.text(), PassedOver.Why.DONE);
                        doneIds.addAll(table.cells(row, Column.ID));
                    }
                }
            });
        }
        List<YamlNode> tasks = open.stream()
                .map(row -> YamlNode.of(builder.file(), row.line(), table.keys(row, doneIds)))
                .toList();
        yaml.declare(tasks);
        for (int at = 0; at < tasks.size(); at++) {
            YamlNode task = tasks.get(at);
            Row row = open.get(at);
            Scope own = entries.mentions()
                    .inTask(
                            row.line(),
                            task.get("instruction").text(),
                            entries.mentions().inProse(table.remarks(row), scope, false));
            builder.at(row.line(), () -> requireClearRow(table, task, own));
            int before = builder.tasks().size();
            yaml.add(task, own, entries.unlessPlacedByField(this::oneTask));
            builder.prose().addToRow(table.remarks(row), before, builder.tasks().size());
        }
        if (table.has(Column.NEEDS)) {
            yaml.requireNoCycle();
        }
    }

    /** A cell is not split as a message is. */
    private Entry oneTask(String text, Function<Language, List<Target>> fallback, boolean underHeading) {
        Entry entry = entries.router().item(text, fallback, underHeading);
        if (entry.tasks().stream().map(Task::instruction).distinct().count() < 2) {
            return entry;
        }
        List<Target> usual = fallback.apply(entry.language());
        if (entry.addressed()
                || entry.tasks().stream()
                        .map(Task::target)
                        .anyMatch(target -> target instanceof Target.Repository && !usual.contains(target))) {
            throw PctException.badInput("taskfile.severalTasksInRow");
        }
        return entries.router().instruction(text, fallback);
    }

    private void requireClearRow(Table table, YamlNode task, Scope scope) {
        String text = task.get("instruction").text();
        if (!text.contains("\n") && entries.onlyForbids(text, false)) {
            throw PctException.badInput("taskfile.onlyForbids");
        }
        if (!task.has("project")
                && !entries.router().item(text, language -> List.of(), false).addressed()) {
            entries.requireClear(scope);
            // A spreadsheet saves a merged cell as empty ones.
            if (table.namesProjects()
                    && scope.names().isEmpty()
                    && !entries.targets().hasDefault()) {
                throw PctException.badInput("taskfile.emptyProjectCell");
            }
        }
    }
}
