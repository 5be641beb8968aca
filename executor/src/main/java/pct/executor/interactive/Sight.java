package pct.executor.interactive;

import java.util.Optional;
import pct.executor.terminal.InteractiveShell;
import pct.executor.terminal.Probe;
import pct.rules.Rules;

/**
 * A terminal at one moment.
 *
 * @param lastExitCode absent while a command runs
 * @param probe absent unless a command runs
 */
record Sight(Status status, Transcript.View view, Optional<Integer> lastExitCode, Optional<Probe> probe) {
    static Sight of(Term term) {
        return glance(term).probed(term.shell());
    }

    /** With no probe, which takes a while. */
    static Sight glance(Term term) {
        Status status = term.status();
        if (status != Status.RUNNING) {
            return new Sight(status, term.transcript().view(Optional::empty), term.codeAtEnd(), Optional.empty());
        }
        // Before the screen, so that an ended command's output is all on it.
        Optional<Integer> code = term.shell().idleWith();
        return new Sight(status, term.transcript().view(term.shell()::screen), code, Optional.empty());
    }

    Sight probed(InteractiveShell shell) {
        Optional<Probe> found = view.screen()
                .filter(screen -> !isIdle() && shell.isRunningCommand())
                .map(shell::probe);
        // If the command has ended meanwhile, it is the shell that was found reading.
        return new Sight(status, view, lastExitCode, found.filter(it -> shell.isRunningCommand()));
    }

    boolean isIdle() {
        return status != Status.RUNNING || lastExitCode.isPresent();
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
