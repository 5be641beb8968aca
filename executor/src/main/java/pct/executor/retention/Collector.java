package pct.executor.retention;

import static java.util.stream.Collectors.toSet;

import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Consumer;
import pct.executor.journal.Run;
import pct.executor.journal.Runs;
import pct.executor.remote.OwnClone;
import pct.executor.report.Report;
import pct.executor.step.ConfinedSteps;
import pct.rules.config.Environment;
import pct.rules.error.PctException;
import pct.system.state.Lock;
import pct.system.state.PrivateFiles;
import pct.system.state.StateHome;
import pct.terminal.history.History;
import pct.terminal.interactive.InteractiveTerminals;
import pct.workspace.apply.ContentSweeper;
import pct.workspace.copy.WorkspacePool;
import pct.workspace.git.LocalFiles;
import pct.workspace.project.SessionNames;

/** Finds and removes what has ended and has not been touched since a given time. */
public record Collector(StateHome home, Environment environment, Clock clock, Consumer<PctException> warnings) {
    private static final Duration KEPT_FOR_PULL_REQUESTS = Duration.ofDays(180);

    /** Removing a file mostly waits for the disk, so this is more than a machine's cores. */
    private static final int THREADS = 32;

    /** {@code commands} counts the entries of the projects' histories, and {@code copies} are of saved files. */
    public record Removed(List<String> runs, int commands, ContentSweeper.Swept copies, int workspaces) {}

    /** What {@link #collect} would remove. */
    public Removed preview(Instant before) {
        List<String> runs = oldRuns(before, run -> {});
        return new Removed(
                runs, oldEntries(before).size(), new ContentSweeper(home).preview(runs), pool().countIdleSince(before));
    }

    public Removed collect(Instant before) {
        Runs runs = new Runs(home, clock);
        List<String> removed = oldRuns(before, runs::remove);
        runs.forgetMessages();
        runs.removeRemnants();
        try {
            OwnClone.removeIdle(
                    home,
                    before,
                    environment,
                    () -> runs.ids().stream()
                            .flatMap(id -> runs.open(id).request().plan().repositories().stream())
                            .collect(toSet()));
        } catch (PctException unreadable) {
            // Any clone may be that run's.
            warnings.accept(unreadable);
        }
        InteractiveTerminals.forgetOlderThan(before, home);
        List<Path> entries = oldEntries(before);
        sideBySide(() -> entries.parallelStream().forEach(PrivateFiles::delete));
        PrivateFiles.list(home.caches()).stream()
                .filter(caches -> caches.toFile().lastModified() <= before.toEpochMilli())
                .forEach(this::removeIfUnused);
        int workspaces = pool().countIdleSince(before);
        pool().removeIdleSince(before);
        return new Removed(removed, entries.size(), new ContentSweeper(home).sweep(before), workspaces);
    }

    private void removeIfUnused(Path caches) {
        if (!Lock.isHeld(home.projects().resolve(caches.getFileName()).resolve(ConfinedSteps.LOCK))) {
            LocalFiles.remove(caches);
        }
    }

    /** Only age counts here, so it has no limit on size. */
    private WorkspacePool pool() {
        return new WorkspacePool(home, environment, Long.MAX_VALUE);
    }

    /** Each run is claimed during the action, so that nobody can resume it meanwhile. */
    private List<String> oldRuns(Instant before, Consumer<Run> action) {
        Runs runs = new Runs(home, clock);
        Set<String> old = new ConcurrentSkipListSet<>(Comparator.reverseOrder());
        sideBySide(() -> runs.ids().parallelStream()
                .filter(id -> runs.isQuietSince(id, before))
                .forEach(id -> {
                    try (Run run = runs.open(id)) {
                        if (run.claim()
                                && run.state() != Report.State.INTERRUPTED
                                && !run.holdsWork()
                                && !mayHaveOpenPullRequest(run)) {
                            action.accept(run);
                            old.add(id);
                        }
                    } catch (PctException unreadable) {
                        // Another gc may have removed it meanwhile.
                        if (runs.has(id)) {
                            warnings.accept(unreadable);
                        }
                    }
                }));
        return List.copyOf(old);
    }

    /** Gives a parallel stream more threads than it would have. */
    private static void sideBySide(Runnable stream) {
        ForkJoinPool threads = new ForkJoinPool(THREADS);
        try {
            threads.submit(stream).join();
        } finally {
            threads.shutdown();
        }
    }

    /** It may have been merged on the forge without pct, so it keeps its run only for a time. */
    private boolean mayHaveOpenPullRequest(Run run) {
        return run.changedAt().plus(KEPT_FOR_PULL_REQUESTS).isAfter(clock.instant())
                && run.tasks()
                        .anyMatch(task -> task.pullRequest()
                                .filter(link -> link.state().isOpen())
                                .isPresent());
    }

    private List<Path> oldEntries(Instant before) {
        return new SessionNames(home)
                .known().stream()
                        .flatMap(project -> new History(project).endedBefore(before).stream())
                        .toList();
    }
}
