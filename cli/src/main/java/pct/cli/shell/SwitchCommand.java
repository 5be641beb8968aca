package pct.cli.shell;

import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import pct.cli.Wiring;
import pct.rules.error.PctException;
import pct.terminal.engine.Sessions;
import pct.workspace.project.SessionNames;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Show another project's live session in this terminal.", sortOptions = false)
public final class SwitchCommand implements Callable<Integer> {
    private final Wiring wiring;

    @Mixin
    ProjectOption project;

    @Option(names = "--session", paramLabel = "NAME", description = "The session's exact name, instead of --project.")
    @Nullable
    String session;

    public SwitchCommand(Wiring wiring) {
        this.wiring = wiring;
    }

    @Override
    public Integer call() {
        if ((project.name == null) == (session == null)) {
            throw PctException.badInputText(
                    "Give exactly one of --project NAME and --session NAME. `pct list` shows both.");
        }
        Sessions sessions = wiring.sessions();
        // A name that pct does not know may still be one that `list` shows: a session of the older scripts.
        String name = session != null
                ? session
                : project.unknownName(wiring)
                        .map(SessionNames::plain)
                        .orElseGet(
                                () -> sessions.nameOf(project.terminal(wiring).project()));
        if (sessions.all().stream().noneMatch(live -> live.name().equals(name))) {
            throw Sessions.notFound(name);
        }
        AttachCommand.requireTerminal(wiring);
        return sessions.attach(name);
    }
}
