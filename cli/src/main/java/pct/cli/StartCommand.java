package pct.cli;

import pct.executor.desk.Desk;
import pct.executor.project.ProjectFinder;
import pct.executor.project.RegisteredNames;
import pct.executor.store.Json;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        description =
                "Make sure that the project has its tmux session. A new --project name is given to the current folder.",
        sortOptions = false)
final class StartCommand implements Runnable {
    private final Wiring wiring;

    @Mixin
    ProjectOption project;

    @Mixin
    JsonOption json;

    StartCommand(Wiring wiring) {
        this.wiring = wiring;
    }

    @Override
    public void run() {
        Desk desk = project.unknownName(wiring).map(this::register).orElseGet(() -> project.desk(wiring));
        boolean created = desk.session().isEmpty();
        String session = desk.start().name();
        json.print(
                wiring.console(),
                Json.document()
                        .put("projectDir", desk.project().root().toString())
                        .put("session", session)
                        .put("created", created),
                (created ? "Created session: " : "Using existing session: ") + session);
    }

    private Desk register(String name) {
        Desk desk = wiring.desk(ProjectFinder.currentFolder(wiring.environment()));
        RegisteredNames names = new RegisteredNames(wiring.home());
        names.add(name, desk.project().root());
        wiring.sessions().propose(desk.project(), name);
        wiring.console()
                .note(
                        "pct: no project was called %s, so that is now a name of %s. If that was a slip, remove it from %s."
                                .formatted(name, desk.project().root(), names.file()));
        return desk;
    }
}
