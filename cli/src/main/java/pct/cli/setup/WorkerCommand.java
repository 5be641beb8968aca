package pct.cli.setup;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pct.cli.call.OptionValues;
import pct.cli.print.Console;
import pct.executor.Cluster;
import pct.executor.RunService;
import pct.executor.journal.TemporalServer;
import pct.router.Listing;
import pct.system.process.Program;
import pct.system.settings.UserSettings;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(description = "Do the tasks of `pct batch --temporal` on this machine, until stopped.", sortOptions = false)
public final class WorkerCommand implements Runnable {
    private static final int MAX_JOBS = 64;

    private final RunService runs;
    private final UserSettings user;
    private final Console console;

    @Option(names = "--temporal", paramLabel = "HOST:PORT", required = true, description = "The Temporal server.")
    String temporal = "";

    @Option(
            names = {"-j", "--jobs"},
            paramLabel = "N",
            description = "Work on this many tasks at a time (default 1).")
    String jobs = "1";

    @Option(
            names = "--label",
            paramLabel = "L",
            description = "Also take the tasks that ask for this label. It may be repeated.")
    List<String> labels = new ArrayList<>();

    @Option(
            names = "--name",
            paramLabel = "NAME",
            description = "What reports call this machine (default: its host name).")
    @Nullable
    String name;

    public WorkerCommand(RunService runs, UserSettings user, Console console) {
        this.runs = runs;
        this.user = user;
        this.console = console;
    }

    @Override
    public void run() {
        Cluster.WorkerSettings settings = new Cluster.WorkerSettings(
                OptionValues.convert("--temporal", temporal, address -> TemporalServer.at(address, user.environment()))
                        .orElseThrow(),
                OptionValues.convert("--name", name, Listing::checkedLabel).orElseGet(this::hostName),
                OptionValues.number("--jobs", jobs, 1, MAX_JOBS).orElseThrow(),
                labels.stream()
                        .flatMap(list -> Stream.of(list.split(",", -1)))
                        .map(label -> OptionValues.convert("--label", label, Listing::checkedLabel)
                                .orElseThrow())
                        .distinct()
                        .toList());
        runs.cluster().serve(settings, user, console::note);
    }

    /** Java would look the name up in the DNS. */
    private String hostName() {
        return Program.require("uname", user.environment())
                .run(Path.of("/"), List.of("-n"))
                .output()
                .strip();
    }
}
