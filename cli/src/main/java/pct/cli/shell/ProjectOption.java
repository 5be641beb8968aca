package pct.cli.shell;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import pct.router.Lookup;
import pct.router.Target;
import pct.rules.error.ErrorKind;
import pct.rules.error.PctException;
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
        if (name == null) {
            return terminals.currentFolder();
        }
        Lookup lookup = terminals.projects().findFolder(name);
        if (lookup instanceof Lookup.Found found) {
            return found.root();
        }
        throw new PctException(ErrorKind.BAD_INPUT, Target.whyNotFound(name, lookup, terminals.projects()), null);
    }

    /** The name that was given, if it is no project's. */
    Optional<String> unknownName(ProjectTerminals terminals) {
        return Optional.ofNullable(name).filter(given -> {
            Lookup lookup = terminals.projects().findFolder(given);
            return lookup instanceof Lookup.Unknown || lookup instanceof Lookup.NotRepository;
        });
    }
}
