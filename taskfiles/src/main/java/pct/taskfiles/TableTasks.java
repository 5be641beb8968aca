package pct.taskfiles;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import pct.router.PassedOver;
import pct.rules.error.PctException;
import pct.rules.yaml.YamlNode;
import pct.taskfiles.document.Column;
import pct.taskfiles.document.Row;
import pct.taskfiles.document.Table;

/** Reads a table. A row that is still to do means the same as a YAML task with those keys. */
record TableTasks(Entries entries, YamlTasks yaml, PlanBuilder builder) {
    void read(Table table, Scope scope) {
        Targets targets = entries.targets();
        builder.at(table.header().line(), table::requireDistinctColumns);
        if (!table.namesProjects() && !targets.hasDefault()) {
            builder.at(table.header().line(), () -> table.requireNoColumnOf(targets::isExactly, targets::isMisspelt));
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
            builder.at(open.get(at).line(), () -> requireClearRow(table, task, scope));
            int before = builder.tasks().size();
            yaml.add(task, scope);
            builder.prose()
                    .addToRow(
                            table.remarks(open.get(at)), before, builder.tasks().size());
        }
        if (table.has(Column.NEEDS)) {
            yaml.requireNoCycle();
        }
    }

    private void requireClearRow(Table table, YamlNode task, Scope scope) {
        String text = task.get("instruction").text();
        if (!text.contains("\n") && entries.router().onlyForbids(text, false)) {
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
