package pct.cli;

import java.util.List;
import pct.rules.config.Environment;

/** The entry point. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        Console console = Console.ofThisProcess();
        Signals signals = Signals.install();
        Wiring wiring = new Wiring(Environment.ofThisProcess(), CalledAs.ofThisProcess(), console, signals);
        int exitCode = 1;
        try {
            exitCode = Commands.execute(wiring, wiring.calledAs().arguments(List.of(args)));
        } finally {
            signals.workEnded();
        }
        System.exit(exitCode);
    }
}
