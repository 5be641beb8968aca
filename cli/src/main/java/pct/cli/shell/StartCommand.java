package pct.cli.shell;

import pct.cli.print.Console;
import pct.cli.print.JsonOption;
import pct.router.Lookup;
import pct.router.Target;
import pct.rules.error.PctException;
import pct.rules.text.Spelling;
import pct.system.settings.UserSettings;
import pct.system.state.Json;
import pct.terminal.shell.ProjectTerminal;
import pct.workspace.project.RegisteredNames;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description =
                "Make sure that the project has its tmux session. A new --project name is given to the current folder.",
        sortOptions = false)
public final class StartCommand implements Runnable {
    private final ProjectTerminals terminals;
    private final Console console;
    private final UserSettings user;

    @Mixin
    ProjectOption project;

    @Option(names = "--alias", description = "Take a new --project name even if it looks like a typo of a known one.")
    boolean alias;

    @Mixin
    JsonOption json;

    public StartCommand(ProjectTerminals terminals, Console console, UserSettings user) {
        this.terminals = terminals;
        this.console = console;
        this.user = user;
    }

    @Override
    public void run() {
        ProjectTerminal terminal =
                project.unknownName(terminals).map(this::register).orElseGet(() -> project.terminal(terminals));
        boolean created = terminal.session().isEmpty();
        String session = terminal.start().name();
        json.print(
                console,
                Json.document()
                        .put("projectDir", terminal.project().root().toString())
                        .put("session", session)
                        .put("created", created),
                (created ? "Created session: " : "Using existing session: ") + session);
    }

    private ProjectTerminal register(String name) {
        if (!alias && Spelling.isNearOneOf(name, terminals.projects().names())) {
            throw PctException.badInput(
                    "project.likelyTypo", Target.whyNotFound(name, new Lookup.Unknown(), terminals.projects()));
        }
        ProjectTerminal terminal = terminals.open(terminals.currentFolder());
        RegisteredNames names = new RegisteredNames(user.home());
        names.add(name, terminal.project().root());
        terminals.sessions().propose(terminal.project(), name);
        console.inform(
                console.say("project.nameRegistered", name, terminal.project().root(), names.file()));
        return terminal;
    }
}
