package pct.cli;

import java.util.List;
import pct.cli.call.CalledAs;
import pct.cli.print.Console;
import pct.rules.config.Environment;
import pct.system.waiting.Signals;

/** The entry point. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        CalledAs calledAs = CalledAs.ofThisProcess();
        List<String> arguments = calledAs.arguments(List.of(args));
        Preloader.begin(arguments);
        StartUpCache.discardIfUnusable();
        Console console = Console.ofThisProcess(Environment.ofThisProcess());
        Signals signals = Signals.install();
        Wiring wiring = new Wiring(calledAs, console, signals);
        int exitCode = 1;
        try {
            exitCode = Commands.execute(wiring, arguments);
        } finally {
            signals.workEnded();
        }
        System.exit(exitCode);
    }
}
