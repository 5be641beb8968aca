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

/** Runs a run's open tasks, some at a time, each as soon as the {@link Agenda} and the repositories allow. */
final class Scheduler {
    private final Run run;
    private final List<Task> tasks;
    private final int jobs;
    private final Agenda agenda;
    private final Map<Integer, Optional<Ground>> grounds = new HashMap<>();
    private final Set<Integer> running = new HashSet<>();
    private final Set<Integer> inherited;

    /** Takes a task to its end, and returns whether it succeeded. */
    @FunctionalInterface
    interface Hand {
        boolean run(Task task, TaskJournal journal, Optional<String> unmetNeed);
    }

    private record Ended(int place, boolean success) {}

    /** Worktrees share their refs and hooks, and an outer repository sees an inner one's files. */
    private record Ground(Path root, Path git) {
        boolean overlaps(Ground other) {
            return git.equals(other.git) || root.startsWith(other.root) || other.root.startsWith(root);
        }
    }

    Scheduler(Run run, List<Task> tasks, int jobs) {
        this.run = run;
        this.tasks = tasks;
        this.jobs = jobs;
        this.agenda = new Agenda(tasks);
        this.inherited = IntStream.range(0, tasks.size())
                .filter(place -> run.task(place + 1).isUnderWay())
                .boxed()
                .collect(toCollection(HashSet::new));
    }

    /** If a hand throws, so does this at once: the run is then interrupted, and its agents can be adopted. */
    void runAll(Hand hand) {
        ExecutorService threads = Executors.newFixedThreadPool(jobs);
        CompletionService<Ended> ends = new ExecutorCompletionService<>(threads);
        try {
            for (startSome(hand, ends); !running.isEmpty(); startSome(hand, ends)) {
                Ended ended = ends.take().get();
                running.remove(ended.place());
                agenda.finish(ended.place(), ended.success());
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
    private void startSome(Hand hand, CompletionService<Ended> ends) {
        while (running.size() < jobs) {
            // An earlier runner's agent may still be at work, so its task goes before its neighbours if it can.
            Optional<Integer> next = agenda.take(place ->
                            isClearOf(running, place) && (inherited.contains(place) || isClearOf(inherited, place)))
                    .or(() -> agenda.take(place -> running.isEmpty()));
            if (next.isEmpty()) {
                return;
            }
            int place = next.get();
            Optional<String> unmet = agenda.unmetNeedOf(place);
            running.add(place);
            inherited.remove(place);
            ends.submit(() -> new Ended(place, hand.run(tasks.get(place), run.task(place + 1), unmet)));
        }
    }

    private boolean isClearOf(Set<Integer> others, int place) {
        return others.stream()
                .flatMap(other -> groundOf(other).stream())
                .noneMatch(taken -> groundOf(place).filter(taken::overlaps).isPresent());
    }

    private Optional<Ground> groundOf(int place) {
        return grounds.computeIfAbsent(
                place,
                key -> tasks.get(place).target() instanceof Target.Repository repository
                        ? Optional.of(new Ground(
                                repository.root(),
                                GitFolders.of(repository.root()).common()))
                        : Optional.empty());
    }
}
