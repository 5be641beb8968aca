package pct.cli;

import pct.executor.store.Json;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(description = "Print the name that the project's session has, or would get.", sortOptions = false)
final class SessionNameCommand implements Runnable {
    private final Wiring wiring;

    @Mixin
    ProjectOption project;

    @Mixin
    JsonOption json;

    SessionNameCommand(Wiring wiring) {
        this.wiring = wiring;
    }

    @Override
    public void run() {
        String name = wiring.sessions().nameOf(project.desk(wiring).project());
        json.print(wiring.console(), Json.document().put("session", name), name);
    }
}
