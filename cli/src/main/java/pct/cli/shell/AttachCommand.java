package pct.cli.shell;

import java.util.concurrent.Callable;
import pct.cli.print.Console;
import pct.rules.error.ErrorKind;
import pct.rules.error.PctException;
import pct.terminal.shell.ProjectTerminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(description = "Show the project's session in this terminal, and start it if need be.")
public final class AttachCommand implements Callable<Integer> {
    private final ProjectTerminals terminals;
    private final Console console;

    @Mixin
    ProjectOption project;

    public AttachCommand(ProjectTerminals terminals, Console console) {
        this.terminals = terminals;
        this.console = console;
    }

    @Override
    public Integer call() {
        ProjectTerminal terminal = project.terminal(terminals);
        requireTerminal(terminals, console);
        return terminals.sessions().attach(terminal.start().name());
    }

    static void requireTerminal(ProjectTerminals terminals, Console console) {
        if (!console.isTerminal() && !terminals.sessions().isInside()) {
            throw PctException.of(ErrorKind.REFUSED, "shell.noTerminal");
        }
    }
}
