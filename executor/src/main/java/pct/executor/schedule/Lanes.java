package pct.executor.schedule;

import static java.util.function.Predicate.not;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import pct.executor.journal.Request;
import pct.executor.journal.Run;
import pct.executor.journal.TaskJournal;
import pct.executor.step.Services;
import pct.router.Target;
import pct.router.Task;
import pct.router.TaskKind;
import pct.rules.error.PctException;
import pct.workspace.git.Git;
import pct.workspace.project.Lane;

/**
 * The lanes of a run's tasks, by their positions in the plan. A lane is fixed when its task starts. Until then it is
 * chosen again whenever a task of the project ends, because that one may have made a branch or checked one out.
 */
final class Lanes {
    private final Run run;
    private final Git git;
    private final List<Task> tasks;
    private final boolean allInPlace;
    private final Map<Target, NavigableSet<Integer>> unfinished = new HashMap<>();
    private final Map<Target, Map<String, Integer>> positionsById = new HashMap<>();
    private final Map<Integer, Lane> fixed = new HashMap<>();
    private final Map<Target, Lineup> lineups = new HashMap<>();

    /** A project's unfinished tasks as far as the first that works in place, and those that wait for none of them. */
    private record Lineup(Map<Integer, Lane> lanes, Set<Integer> first) {}

    Lanes(Run run, Request request, Services services) {
        this.run = run;
        this.git = services.git();
        this.tasks = request.plan().tasks();
        this.allInPlace = request.exec().isPresent()
                || request.flags().over(services.config().defaults()).inPlace().orElse(false);
        for (int index = 0; index < tasks.size(); index++) {
            add(index, tasks.get(index), run.task(index + 1));
        }
    }

    Lane of(int index) {
        Lane lane = fixed.get(index);
        return lane != null ? lane : lineupOf(index).lanes().getOrDefault(index, Lane.REPOSITORY);
    }

    /** Whether every earlier task of its project has ended, or is in a lane that does not overlap its own. */
    boolean isFirstInLane(int index) {
        return !unfinishedInProject(index).contains(index)
                || lineupOf(index).first().contains(index);
    }

    /** Fixes a task's lane, and returns it. */
    Lane start(int index) {
        Lane lane = of(index);
        fixed.put(index, lane);
        return lane;
    }

    void finish(int index) {
        if (unfinishedInProject(index).remove(index)) {
            lineups.remove(tasks.get(index).target());
        }
    }

    private void add(int index, Task task, TaskJournal journal) {
        task.listing().id().ifPresent(id -> idsInProject(index).put(id, index));
        TaskKind kind = task.intent().kind();
        if (journal.report().isEmpty() && task.target() instanceof Target.Repository) {
            unfinishedInProject(index).add(index);
        }
        // A resumed task keeps its lane, so that it waits for the agent that an earlier runner has left at work.
        if (journal.lane().isPresent()) {
            fixed.put(index, journal.lane().get());
        } else if (allInPlace || kind == TaskKind.GIT || kind == TaskKind.CHECK || journal.beganInPlace()) {
            fixed.put(index, Lane.REPOSITORY);
        }
    }

    private Lineup lineupOf(int index) {
        return lineups.computeIfAbsent(tasks.get(index).target(), target -> {
            Lineup lineup = new Lineup(new HashMap<>(), new HashSet<>());
            if (target instanceof Target.Repository repository) {
                fill(lineup, unfinishedInProject(index), new LaneChooser(git, repository.root()));
            }
            return lineup;
        });
    }

    private void fill(Lineup lineup, Collection<Integer> positions, LaneChooser chooser) {
        Set<Lane> taken = new HashSet<>();
        for (int index : positions) {
            Lane lane = Optional.ofNullable(fixed.get(index)).orElseGet(() -> choose(index, lineup, chooser));
            lineup.lanes().put(index, lane);
            if (lane.equals(Lane.REPOSITORY) ? taken.isEmpty() : taken.add(lane)) {
                lineup.first().add(index);
            }
            if (lane.equals(Lane.REPOSITORY)) {
                return;
            }
            chooser.expectBranchOf(tasks.get(index).intent());
        }
    }

    private Lane choose(int index, Lineup lineup, LaneChooser chooser) {
        try {
            return chooser.choose(
                    tasks.get(index).intent(), Lane.ofUnnamedBranch(run.id(), index + 1), inherited(index, lineup));
        } catch (PctException unreadable) {
            // The task itself meets the same problem and reports it, while other projects go on.
            return Lane.CHECKOUT;
        }
    }

    /** The lane of the last task of its project that it needs. One that worked in place has left its work in the checkout. */
    private Lane inherited(int index, Lineup lineup) {
        return tasks.get(index).listing().needs().stream()
                .map(idsInProject(index)::get)
                .filter(Objects::nonNull)
                .max(Comparator.naturalOrder())
                .map(needed -> fixed.getOrDefault(needed, lineup.lanes().getOrDefault(needed, Lane.CHECKOUT)))
                .filter(not(Lane.REPOSITORY::equals))
                .orElse(Lane.CHECKOUT);
    }

    private NavigableSet<Integer> unfinishedInProject(int index) {
        return unfinished.computeIfAbsent(tasks.get(index).target(), target -> new TreeSet<>());
    }

    private Map<String, Integer> idsInProject(int index) {
        return positionsById.computeIfAbsent(tasks.get(index).target(), target -> new HashMap<>());
    }
}
