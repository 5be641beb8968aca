package pct.executor.schedule;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toCollection;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import pct.executor.journal.Run;
import pct.executor.journal.TaskJournal;
import pct.router.Agenda;
import pct.router.Target;
import pct.router.Task;
import pct.rules.error.PctException;
import pct.workspace.git.GitFolders;
import pct.workspace.project.Lane;

/** Runs a run's open tasks, some at a time, each as soon as the {@link Agenda}, the {@link Lanes} and the repositories allow. */
final class Scheduler {
    private final Run run;
    private final List<Task> tasks;
    private final int jobs;
    private final Agenda agenda;
    private final Lanes lanes;
    private final Map<Integer, Optional<Footprint>> footprints = new HashMap<>();
    private final Set<Integer> running = new HashSet<>();
    private final Set<Integer> interrupted;

    /** Runs a task until it ends, and returns whether it succeeded. */
    @FunctionalInterface
    interface TaskHandler {
        boolean run(Task task, TaskJournal journal, Optional<String> unmetNeed);
    }

    private record Ended(int index, boolean success) {}

    /** Worktrees share their refs and hooks, and an outer repository sees an inner one's files. */
    private record Footprint(Path root, Path git) {
        boolean overlaps(Footprint other) {
            return git.equals(other.git) || root.startsWith(other.root) || other.root.startsWith(root);
        }
    }

    Scheduler(Run run, List<Task> tasks, int jobs, Lanes lanes) {
        this.run = run;
        this.tasks = tasks;
        this.jobs = jobs;
        // With one job no task gains by passing another of its project.
        this.agenda = jobs == 1 ? new Agenda(tasks) : Agenda.ofNeeds(tasks);
        this.lanes = lanes;
        this.interrupted = IntStream.range(0, tasks.size())
                .filter(index -> run.task(index + 1).isUnderWay())
                .boxed()
                .collect(toCollection(HashSet::new));
    }

    /**
     * If the handler throws, this throws at once. The run is then interrupted, and a later runner can adopt its agents.
     */
    void runAll(TaskHandler handler) {
        ExecutorService threads = Executors.newFixedThreadPool(jobs);
        CompletionService<Ended> ends = new ExecutorCompletionService<>(threads);
        try {
            for (startSome(handler, ends); !running.isEmpty(); startSome(handler, ends)) {
                Ended ended = ends.take().get();
                running.remove(ended.index());
                agenda.finish(ended.index(), ended.success());
                lanes.finish(ended.index());
            }
        } catch (ExecutionException e) {
            throw PctException.from(requireNonNullElse(e.getCause(), e));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw PctException.from(e);
        } finally {
            threads.shutdown();
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The completion service hands it back.
    private void startSome(TaskHandler handler, CompletionService<Ended> ends) {
        while (running.size() < jobs) {
            // An earlier runner's agent may still be running, so its task starts before overlapping tasks if it can.
            Optional<Integer> next = agenda.take(index -> lanes.isFirstInLane(index)
                            && isClearOf(running, index)
                            && (interrupted.contains(index) || isClearOf(interrupted, index)))
                    .or(() -> agenda.take(index -> running.isEmpty() && lanes.isFirstInLane(index)));
            if (next.isEmpty()) {
                return;
            }
            int index = next.get();
            Optional<String> unmet = agenda.unmetNeedOf(index);
            running.add(index);
            interrupted.remove(index);
            Lane lane = lanes.start(index);
            ends.submit(() -> {
                TaskJournal journal = run.task(index + 1);
                if (journal.lane().isEmpty() && journal.report().isEmpty()) {
                    journal.noteLane(lane);
                }
                return new Ended(index, handler.run(tasks.get(index), journal, unmet));
            });
        }
    }

    private boolean isClearOf(Set<Integer> others, int index) {
        return others.stream().noneMatch(other -> exclude(index, other));
    }

    private boolean exclude(int one, int other) {
        if (tasks.get(one).target().equals(tasks.get(other).target())) {
            return lanes.of(one).overlaps(lanes.of(other));
        }
        return footprintOf(one)
                .flatMap(own -> footprintOf(other).filter(own::overlaps))
                .isPresent();
    }

    private Optional<Footprint> footprintOf(int index) {
        return footprints.computeIfAbsent(
                index,
                key -> tasks.get(index).target() instanceof Target.Repository repository
                        ? Optional.of(new Footprint(
                                repository.root(),
                                GitFolders.of(repository.root()).common()))
                        : Optional.empty());
    }
}
