package pct.cli.shell;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import pct.router.Lookup;
import pct.terminal.shell.ProjectTerminal;
import picocli.CommandLine.Option;

/** The option with which a terminal command names its project. */
public final class ProjectOption {
    @Option(names = "--project", paramLabel = "NAME", description = "Use this project instead of the current one.")
    @Nullable
    String name;

    public ProjectTerminal terminal(ProjectTerminals terminals) {
        return terminals.open(folder(terminals));
    }

    Path folder(ProjectTerminals terminals) {
        return name == null ? terminals.currentFolder() : terminals.projects().requireFolder(name);
    }

    /** The name that was given, if it is no project's. */
    Optional<String> unknownName(ProjectTerminals terminals) {
        return Optional.ofNullable(name).filter(given -> {
            Lookup lookup = terminals.projects().findFolder(given);
            return lookup instanceof Lookup.Unknown || lookup instanceof Lookup.NotRepository;
        });
    }
}
