package pct.executor.turn;

import java.util.List;
import java.util.Optional;
import pct.executor.deliver.TaskWorkspace;
import pct.executor.report.HandOver;

/** All who take turns in one pass. */
public record Team(Optional<Authors> authors, Optional<Reviewer> reviewer, TokenBudget budget) {
    public static Team of(TurnServices task, TaskWorkspace workspace) {
        return new Team(
                task.assignment().agent().map(any -> new Authors(task, workspace)),
                task.assignment().reviewer().map(name -> new Reviewer(task, name, workspace)),
                task.budget());
    }

    public List<HandOver> handOvers() {
        return authors.map(Authors::handOvers).orElse(List.of());
    }
}
