package pct.cli.shell;

import pct.cli.Wiring;
import pct.cli.print.JsonOption;
import pct.system.state.Json;
import pct.terminal.shell.ProjectTerminal;
import pct.workspace.project.ProjectFinder;
import pct.workspace.project.RegisteredNames;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        description =
                "Make sure that the project has its tmux session. A new --project name is given to the current folder.",
        sortOptions = false)
public final class StartCommand implements Runnable {
    private final Wiring wiring;

    @Mixin
    ProjectOption project;

    @Mixin
    JsonOption json;

    public StartCommand(Wiring wiring) {
        this.wiring = wiring;
    }

    @Override
    public void run() {
        ProjectTerminal terminal =
                project.unknownName(wiring).map(this::register).orElseGet(() -> project.terminal(wiring));
        boolean created = terminal.session().isEmpty();
        String session = terminal.start().name();
        json.print(
                wiring.console(),
                Json.document()
                        .put("projectDir", terminal.project().root().toString())
                        .put("session", session)
                        .put("created", created),
                (created ? "Created session: " : "Using existing session: ") + session);
    }

    private ProjectTerminal register(String name) {
        ProjectTerminal terminal = wiring.terminal(ProjectFinder.currentFolder(wiring.environment()));
        RegisteredNames names = new RegisteredNames(wiring.home());
        names.add(name, terminal.project().root());
        wiring.sessions().propose(terminal.project(), name);
        wiring.console()
                .note(
                        "pct: no project was called %s, so that is now a name of %s. If that was a slip, remove it from %s."
                                .formatted(name, terminal.project().root(), names.file()));
        return terminal;
    }
}
