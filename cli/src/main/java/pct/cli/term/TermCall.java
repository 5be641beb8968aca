package pct.cli.term;

import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import pct.cli.call.CalledAs;
import pct.cli.print.Console;
import pct.cli.print.ErrorPrinter;
import pct.openclaw.ReplyTo;
import pct.rules.config.Environment;
import pct.rules.error.PctException;
import pct.system.settings.UserSettings;
import pct.system.state.Json;
import pct.terminal.engine.Sessions;
import pct.terminal.interactive.Actions;
import pct.terminal.interactive.Hints;
import pct.terminal.interactive.InteractiveTerminal;
import pct.terminal.interactive.InteractiveTerminals;
import pct.terminal.interactive.Readings;
import pct.terminal.interactive.Response;
import pct.terminal.interactive.TerminalFiles;
import pct.workspace.project.Project;
import pct.workspace.project.ProjectFinder;
import picocli.CommandLine.Option;

/** What all commands of {@code term} share: their options, finding a terminal, and printing the response. */
public final class TermCall {
    private final UserSettings user;
    private final Console console;
    private final CalledAs calledAs;

    @Option(names = "--json", description = "Print the same as one JSON value.")
    boolean json;

    @Option(names = "--no-redact", description = "Show secrets as they are.")
    boolean unredacted;

    public TermCall(UserSettings user, Console console, CalledAs calledAs) {
        this.user = user;
        this.console = console;
        this.calledAs = calledAs;
    }

    Console console() {
        return console;
    }

    CalledAs calledAs() {
        return calledAs;
    }

    /** The terminals of the caller's current project. */
    InteractiveTerminals terminals() {
        Environment forShells = ReplyTo.withoutSecrets(user.environment(), Optional.empty());
        return new InteractiveTerminals(
                new InteractiveTerminals.Tools(
                        forShells,
                        user.home(),
                        new Sessions(forShells, user.home()),
                        user.redactor(),
                        user.rules(),
                        () -> user.config().suspendAfter(),
                        Clock.systemUTC()),
                new TerminalFiles(Project.at(ProjectFinder.currentFolder(user.environment()), user.home())));
    }

    Actions actions() {
        return new Actions(terminals(), hints());
    }

    Readings readings() {
        return new Readings(terminals(), hints());
    }

    /** Runs a call on one terminal. Like {@link #print} and {@link #fail}, it returns the exit code. */
    int on(String id, Function<InteractiveTerminal, Response> call) {
        List<InteractiveTerminal> matches = terminals().startingWith(id);
        return print(
                matches.size() == 1 ? call.apply(matches.get(0)) : readings().notFound(id, matches));
    }

    int print(Response response) {
        Console out = unredacted ? console.unredacted() : console;
        if (json) {
            out.result(Json.document().setAll(response.json()));
        } else {
            out.resultAsYaml(response.json());
        }
        return response.exitCode().number();
    }

    int fail(Exception failure, List<String> args) {
        PctException problem = PctException.from(failure);
        console.trace(failure);
        json = ErrorPrinter.wantsJson(args);
        int code = print(Response.error(
                problem.getMessage(),
                hints().of("", "usage check_status")
                        .put("note", "Text that looks like an option needs -- before it.")));
        // clrun has one code for every failure.
        return calledAs.isClrun() ? code : problem.exitCode().number();
    }

    private Hints hints() {
        return new Hints(calledAs.termName());
    }
}
