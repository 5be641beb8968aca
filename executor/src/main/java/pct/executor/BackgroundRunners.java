package pct.executor;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import pct.executor.journal.Run;
import pct.executor.report.Report;
import pct.executor.report.RunListener;
import pct.rules.error.ErrorKind;
import pct.rules.error.PctException;
import pct.system.log.Log;
import pct.system.settings.UserSettings;
import pct.system.state.PrivateFiles;
import pct.system.waiting.FolderWatch;
import pct.terminal.engine.Background;

/**
 * Starts and stops the processes that work on runs away from their callers.
 *
 * @param launcher the path of {@code bin/pct}
 */
record BackgroundRunners(UserSettings user, String launcher) {
    private static final Duration CATCH_UP_LIMIT = Duration.ofSeconds(60);
    private static final Duration BRIEF_LIMIT = Duration.ofSeconds(5);
    private static final Duration CANCEL_LIMIT = Duration.ofSeconds(60);

    /** Hands a claimed run to a runner that has no terminal. */
    void detach(Run run) {
        Path log = run.folder().resolve("runner.log");
        Optional<ProcessHandle> runner = new Background(user.environment(), user.home())
                .start(List.of(launcher, "resume", RunService.AS_RUNNER, run.id()), log);
        // A dead process may remain as a zombie, which has no command.
        if (!run.handOver(() -> runner.filter(
                        process -> process.isAlive() && process.info().command().isPresent())
                .isPresent())) {
            String output = String.join("\n", new Log(log).lastLines(3)).stripTrailing();
            throw output.isEmpty()
                    ? PctException.of(ErrorKind.TOOL_FAILED, "run.cannotDetach", run.id())
                    : PctException.of(ErrorKind.TOOL_FAILED, "run.cannotDetachWithLog", run.id(), output);
        }
    }

    /** Tells a run to stop, and does not wait. Returns false if it had already ended. */
    boolean cancel(Run run) {
        if (run.state().hasEnded()) {
            return false;
        }
        PrivateFiles.write(run.cancelFile(), "");
        // An interrupted run's agent may still be at work, and only a runner can stop it and report.
        if (run.claim() && !run.state().hasEnded()) {
            detach(run);
        }
        run.close();
        return true;
    }

    /** The same, and waits until the run has ended. */
    boolean cancelAndWait(Run run) {
        boolean wasOpen = cancel(run);
        // The second call is for a runner that died before it saw the request.
        if (wasOpen && (!awaitEnd(run) || (cancel(run) && !awaitEnd(run)))) {
            throw PctException.of(ErrorKind.STILL_RUNNING, "run.notStoppedYet", run.id());
        }
        return wasOpen;
    }

    /** A cluster's run goes on without a runner, and needs a new one to bring its journal up to date. */
    void catchUp(Run run) {
        catchUp(run, CATCH_UP_LIMIT);
    }

    /** The same for a list of runs, which must come soon and whole, and must start no work. */
    void catchUpBriefly(Run run, Consumer<PctException> warnings) {
        try {
            if (run.hasSubmitted(1)) {
                catchUp(run, BRIEF_LIMIT);
            }
        } catch (PctException problem) {
            run.close();
            warnings.accept(problem);
        }
    }

    private void catchUp(Run run, Duration limit) {
        if (run.server().isPresent() && run.state() == Report.State.INTERRUPTED && run.claim()) {
            PrivateFiles.delete(run.caughtUpFile());
            detach(run);
            FolderWatch.await(
                    run.folder(), limit, () -> Files.exists(run.caughtUpFile()) || run.state() != Report.State.RUNNING);
        }
    }

    private static boolean awaitEnd(Run run) {
        return run.follow(CANCEL_LIMIT, RunListener.NONE);
    }
}
