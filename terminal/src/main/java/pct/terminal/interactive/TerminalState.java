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

    /** With no probe, which takes a while. */
    static TerminalState withoutProbe(InteractiveTerminal terminal) {
        Lifecycle status = terminal.status();
        if (status != Lifecycle.RUNNING) {
            return new TerminalState(
                    status, terminal.transcript().view(Optional::empty), terminal.codeAtEnd(), Optional.empty());
        }
        // Before the screen, so that an ended command's output is all on it.
        Optional<Integer> code = terminal.shell().idleWith();
        return new TerminalState(status, terminal.transcript().view(terminal.shell()::screen), code, Optional.empty());
    }

    TerminalState probed(InteractiveShell shell) {
        Optional<Probe> found = view.screen()
                .filter(screen -> !isIdle() && shell.isRunningCommand())
                .map(shell::probe);
        // If the command has ended meanwhile, it is the shell that was found reading.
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
