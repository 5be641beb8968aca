package pct.cli.shell;

import java.util.concurrent.Callable;
import pct.cli.Wiring;
import pct.rules.error.PctException;
import pct.terminal.shell.ProjectTerminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(description = "Show the project's session in this terminal, and start it if need be.")
public final class AttachCommand implements Callable<Integer> {
    private final Wiring wiring;

    @Mixin
    ProjectOption project;

    public AttachCommand(Wiring wiring) {
        this.wiring = wiring;
    }

    @Override
    public Integer call() {
        ProjectTerminal terminal = project.terminal(wiring);
        requireTerminal(wiring);
        return wiring.sessions().attach(terminal.start().name());
    }

    static void requireTerminal(Wiring wiring) {
        if (!wiring.console().isTerminal() && !wiring.sessions().isInside()) {
            throw PctException.badInputText(
                    "There is no terminal to attach. Run this in one, or use `pct read` to see the output.");
        }
    }
}
