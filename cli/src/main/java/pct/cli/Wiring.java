package pct.cli;

import pct.cli.call.CalledAs;
import pct.cli.print.Console;
import pct.cli.run.RunDriver;
import pct.cli.shell.CommandWaiter;
import pct.cli.shell.ProjectTerminals;
import pct.cli.term.TermCall;
import pct.executor.Planner;
import pct.executor.RunService;
import pct.system.settings.UserSettings;
import pct.system.waiting.Signals;

/** Creates the objects that the commands need. Nothing here reads a file or starts a process. */
final class Wiring {
    private final UserSettings user;
    private final CalledAs calledAs;
    private final Console console;
    private final Signals signals;
    private final Planner planner;

    Wiring(CalledAs calledAs, Console plain, Signals signals) {
        this.user = new UserSettings(plain.environment(), warning -> console().warn(warning));
        this.calledAs = calledAs;
        this.console = plain.withRedactor(text -> user.redactor().text(text));
        this.signals = signals;
        this.planner = new Planner(user);
    }

    UserSettings user() {
        return user;
    }

    CalledAs calledAs() {
        return calledAs;
    }

    Console console() {
        return console;
    }

    Signals signals() {
        return signals;
    }

    Planner planner() {
        return planner;
    }

    RunService runs() {
        return new RunService(user, calledAs.launcher());
    }

    RunDriver driver() {
        return new RunDriver(runs(), user, console, signals, calledAs);
    }

    ProjectTerminals terminals() {
        return new ProjectTerminals(user, planner, console, calledAs);
    }

    CommandWaiter waiter() {
        return new CommandWaiter(console, calledAs);
    }

    TermCall termCall() {
        return new TermCall(user, console, calledAs);
    }
}
