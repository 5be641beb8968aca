package pct.cli.run;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import pct.cli.print.Console;
import pct.cli.print.JsonOption;
import pct.executor.Planner;
import pct.executor.RunService;
import pct.executor.journal.Run;
import pct.executor.undo.Undo;
import pct.executor.undo.UndoText;
import pct.rules.error.PctException;
import pct.system.state.Json;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = "Take back what a run changed in its projects, and keep later edits. Remotes stay as they are.",
        sortOptions = false)
public final class UndoCommand implements Runnable {
    private final RunService runs;
    private final Planner planner;
    private final Console console;

    @Mixin
    RunName name;

    @Mixin
    RunProject project;

    @Option(names = "--force", description = "Go ahead over later edits that conflict. They are saved.")
    boolean force;

    @Option(names = "--restore", paramLabel = "N", description = "Instead, bring back what undo number N replaced.")
    @Nullable
    Integer restore;

    @Option(
            names = "--before",
            paramLabel = "N[.P]",
            description = "Go back only to the start of task N, or of its Pth pass.")
    @Nullable
    String before;

    @Mixin
    JsonOption json;

    public UndoCommand(RunService runs, Planner planner, Console console) {
        this.runs = runs;
        this.planner = planner;
        this.console = console;
    }

    @Override
    public void run() {
        if (restore != null && before != null) {
            throw PctException.badInput("cli.contradiction", "--restore", "--before");
        }
        try (Run run = name.open(runs)) {
            UndoText text = new UndoText(run.id(), run.request().plan().language());
            ObjectNode shown = Json.document().put("runId", run.id()).put("success", true);
            ArrayNode projects = shown.putArray("projects");
            runs.undo(
                    run,
                    new Undo.Order(
                            project.matcher(planner), Optional.ofNullable(restore), Optional.ofNullable(before), force),
                    undone -> {
                        projects.add(text.json(undone));
                        if (json.wanted) {
                            console.note(text.of(undone));
                        } else {
                            console.result(text.of(undone));
                        }
                    });
            if (json.wanted) {
                console.result(shown);
            }
        }
    }
}
