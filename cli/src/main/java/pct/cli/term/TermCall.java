package pct.cli.term;

import java.util.List;
import java.util.function.Function;
import pct.cli.Wiring;
import pct.cli.print.Console;
import pct.cli.print.ErrorPrinter;
import pct.rules.error.PctException;
import pct.system.state.Json;
import pct.terminal.interactive.Actions;
import pct.terminal.interactive.Hints;
import pct.terminal.interactive.InteractiveTerminal;
import pct.terminal.interactive.Readings;
import pct.terminal.interactive.Response;
import picocli.CommandLine.Option;

/** What all commands of {@code term} share: their options, finding a terminal, and printing the response. */
public final class TermCall {
    private final Wiring wiring;

    @Option(names = "--json", description = "Print the same as one JSON value.")
    boolean json;

    @Option(names = "--no-redact", description = "Show secrets as they are.")
    boolean unredacted;

    public TermCall(Wiring wiring) {
        this.wiring = wiring;
    }

    Wiring wiring() {
        return wiring;
    }

    Actions actions() {
        return new Actions(wiring.terms(), hints());
    }

    Readings readings() {
        return new Readings(wiring.terms(), hints());
    }

    /** Each of these three returns the exit code. */
    int on(String id, Function<InteractiveTerminal, Response> call) {
        List<InteractiveTerminal> fitting = wiring.terms().startingWith(id);
        return print(
                fitting.size() == 1 ? call.apply(fitting.get(0)) : readings().notFound(id, fitting));
    }

    int print(Response response) {
        Console console = unredacted ? wiring.console().unredacted() : wiring.console();
        if (json) {
            console.result(Json.document().setAll(response.json()));
        } else {
            console.resultAsYaml(response.json());
        }
        return response.exitCode().number();
    }

    int fail(Exception failure, List<String> args) {
        PctException problem = PctException.from(failure);
        json = ErrorPrinter.wantsJson(args);
        int code = print(Response.error(
                problem.getMessage(),
                hints().of("", "usage check_status")
                        .put("note", "Text that looks like an option needs -- before it.")));
        // clrun has one code for every failure.
        return wiring.calledAs().isClrun() ? code : problem.exitCode().number();
    }

    private Hints hints() {
        return new Hints(wiring.calledAs().termName());
    }
}
