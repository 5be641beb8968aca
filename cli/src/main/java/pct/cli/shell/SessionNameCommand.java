package pct.cli.shell;

import pct.cli.Wiring;
import pct.cli.print.JsonOption;
import pct.system.state.Json;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(description = "Print the name that the project's session has, or would get.", sortOptions = false)
public final class SessionNameCommand implements Runnable {
    private final Wiring wiring;

    @Mixin
    ProjectOption project;

    @Mixin
    JsonOption json;

    public SessionNameCommand(Wiring wiring) {
        this.wiring = wiring;
    }

    @Override
    public void run() {
        String name = wiring.sessions().nameOf(project.terminal(wiring).project());
        json.print(wiring.console(), Json.document().put("session", name), name);
    }
}
