package pct.terminal.engine;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pct.rules.config.Environment;
import pct.rules.error.ErrorKind;
import pct.rules.error.PctException;
import pct.system.process.Completed;
import pct.system.process.Program;
import pct.system.state.StateHome;

/** Starts commands that outlive this process and its terminal. */
public record Background(Environment environment, StateHome home) {
    /** Returns the process, or nothing if it has already ended. */
    public Optional<ProcessHandle> start(List<String> command, Path log) {
        Completed started = new Scripts(Program.require("bash", environment), home)
                .runAsCaller(
                        environment.workingDirectory(),
                        "detach.sh",
                        Stream.concat(Stream.of(log.toString()), command.stream())
                                .toArray(String[]::new));
        if (!started.succeeded()) {
            throw PctException.of(ErrorKind.TOOL_FAILED, "system.cannotDetach", started.complaint());
        }
        return ProcessHandle.of(Long.parseLong(started.output().strip()));
    }
}
