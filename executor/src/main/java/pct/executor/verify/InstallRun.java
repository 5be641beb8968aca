package pct.executor.verify;

import java.util.List;
import java.util.Optional;
import pct.system.confine.Need;
import pct.system.process.Ending;

/** One run of a set-up. */
public record InstallRun(String command, Ending ending, List<String> output, Optional<Need> need) {
    public boolean failed() {
        return ending.exitCode() != 0;
    }

    /** Whether the installer itself is not there. */
    boolean lacksInstaller() {
        return ending.exitCode() == 127 && output.size() <= 3;
    }
}
