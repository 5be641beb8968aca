package pct.cli.shell;

import pct.cli.print.Console;
import pct.cli.print.JsonOption;
import pct.system.state.Json;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(description = "Print the name that the project's session has, or would get.", sortOptions = false)
public final class SessionNameCommand implements Runnable {
    private final ProjectTerminals terminals;
    private final Console console;

    @Mixin
    ProjectOption project;

    @Mixin
    JsonOption json;

    public SessionNameCommand(ProjectTerminals terminals, Console console) {
        this.terminals = terminals;
        this.console = console;
    }

    @Override
    public void run() {
        String name = terminals.sessions().nameOf(project.terminal(terminals).project());
        json.print(console, Json.document().put("session", name), name);
    }
}
