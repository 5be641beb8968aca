package pct.cli;

import pct.executor.journal.Run;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(description = "Print a run's report as it stands.", sortOptions = false)
final class ShowCommand implements Runnable {
    private final Wiring wiring;

    @Mixin
    RunName name;

    @Mixin
    JsonOption json;

    ShowCommand(Wiring wiring) {
        this.wiring = wiring;
    }

    @Override
    public void run() {
        try (Run run = name.open(wiring)) {
            Driver.printing(wiring, json).show(run);
        }
    }
}
