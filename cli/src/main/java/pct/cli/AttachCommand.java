package pct.cli;

import java.util.concurrent.Callable;
import pct.executor.desk.Desk;
import pct.rules.error.PctException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(description = "Show the project's session in this terminal, and start it if need be.")
final class AttachCommand implements Callable<Integer> {
    private final Wiring wiring;

    @Mixin
    ProjectOption project;

    AttachCommand(Wiring wiring) {
        this.wiring = wiring;
    }

    @Override
    public Integer call() {
        Desk desk = project.desk(wiring);
        requireTerminal(wiring);
        return wiring.sessions().attach(desk.start().name());
    }

    static void requireTerminal(Wiring wiring) {
        if (!wiring.console().isTerminal() && !wiring.sessions().isInside()) {
            throw PctException.badInput(
                    "There is no terminal to attach. Run this in one, or use `pct read` to see the output.");
        }
    }
}
