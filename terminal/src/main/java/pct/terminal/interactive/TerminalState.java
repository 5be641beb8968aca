package pct.terminal.interactive;

import java.util.Optional;
import pct.rules.Rules;
import pct.terminal.engine.InteractiveShell;
import pct.terminal.engine.Probe;

/**
 * A terminal at one moment.
 *
 * @param lastExitCode absent while a command runs
 * @param probe absent unless a command runs
 */
record TerminalState(Lifecycle status, Transcript.View view, Optional<Integer> lastExitCode, Optional<Probe> probe) {
    static TerminalState of(InteractiveTerminal terminal) {
        return withoutProbe(terminal).probed(terminal.shell());
    }

    /** Skips the probe, which is slow. */
    static TerminalState withoutProbe(InteractiveTerminal terminal) {
        Lifecycle status = terminal.status();
        if (status != Lifecycle.RUNNING) {
            return new TerminalState(
                    status, terminal.transcript().view(Optional::empty), terminal.codeAtEnd(), Optional.empty());
        }
        // Read the exit code before the screen, so that the screen has all the output of a command that has ended.
        Optional<Integer> code = terminal.shell().idleWith();
        return new TerminalState(status, terminal.transcript().view(terminal.shell()::screen), code, Optional.empty());
    }

    TerminalState probed(InteractiveShell shell) {
        Optional<Probe> found = view.screen()
                .filter(screen -> !isIdle() && shell.isRunningCommand())
                .map(shell::probe);
        // If the command has ended meanwhile, the probe saw the shell reading, so discard it.
        return new TerminalState(status, view, lastExitCode, found.filter(it -> shell.isRunningCommand()));
    }

    boolean isIdle() {
        return status != Lifecycle.RUNNING || lastExitCode.isPresent();
    }

    boolean isWaiting() {
        return probe.filter(Probe::isReading).isPresent();
    }

    boolean isWorking() {
        return probe.filter(Probe::working).isPresent();
    }

    String activity() {
        return isIdle() ? "idle" : isWaiting() ? "waiting-for-input" : "busy";
    }

    Optional<Prompt> prompt(Rules rules) {
        return probe.filter(Probe::isReading)
                .flatMap(found ->
                        view.screen().flatMap(screen -> new PromptReader(rules).read(screen, found.reading())));
    }
}
