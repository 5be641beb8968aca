package pct.router;

import static java.util.Objects.requireNonNull;
import static java.util.function.Predicate.not;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Which of a plan's tasks may start, by their positions in it. A task waits for the one before it in its project, and
 * for every task of each id that it needs.
 */
public final class Agenda {
    private final List<Task> tasks;
    private final Map<String, Group> groups = new HashMap<>();
    private final Map<Integer, Integer> nextInProject = new HashMap<>();
    private final Map<Integer, Integer> earlierInProject = new HashMap<>();
    private final int[] waitingFor;
    private final NavigableSet<Integer> ready = new TreeSet<>();
    private final Set<String> succeeded = new HashSet<>();

    /** The tasks of one id. Counting by group keeps the work linear when many tasks need many. */
    private static final class Group {
        final NavigableSet<Integer> open = new TreeSet<>();
        final List<Integer> dependants = new ArrayList<>();
        boolean failed;
    }

    public Agenda(List<Task> tasks) {
        this(tasks, task -> task.target() instanceof Target.Repository);
    }

    /** One in which a task waits only for what it needs. The caller keeps the order in each project. */
    public static Agenda ofNeeds(List<Task> tasks) {
        return new Agenda(tasks, task -> false);
    }

    private Agenda(List<Task> tasks, Predicate<Task> waitsInProject) {
        this.tasks = tasks;
        this.waitingFor = new int[tasks.size()];
        Map<Target, Integer> latest = new HashMap<>();
        for (int position = 0; position < tasks.size(); position++) {
            Task task = tasks.get(position);
            Integer earlier = waitsInProject.test(task) ? latest.put(task.target(), position) : null;
            if (earlier != null) {
                nextInProject.put(earlier, position);
                earlierInProject.put(position, earlier);
                waitingFor[position]++;
            }
            if (task.listing().id().isPresent()) {
                groups.computeIfAbsent(task.listing().id().get(), id -> new Group())
                        .open
                        .add(position);
            }
        }
        for (int position = 0; position < tasks.size(); position++) {
            for (Group group : groupsNeededBy(position)) {
                group.dependants.add(position);
                waitingFor[position]++;
            }
            if (waitingFor[position] == 0) {
                ready.add(position);
            }
        }
    }

    /** Takes the first task that waits for none, and that the caller can start now. */
    public Optional<Integer> take(Predicate<Integer> canStart) {
        Optional<Integer> first = ready.stream().filter(canStart).findFirst();
        first.ifPresent(ready::remove);
        return first;
    }

    /** Records the end of a task that was taken. */
    public void finish(int position, boolean success) {
        Optional.ofNullable(nextInProject.get(position)).ifPresent(next -> {
            earlierInProject.remove(next);
            release(next);
        });
        tasks.get(position).listing().id().ifPresent(id -> {
            Group group = requireNonNull(groups.get(id));
            group.open.remove(position);
            group.failed |= !success;
            if (group.open.isEmpty()) {
                group.dependants.forEach(this::release);
                if (!group.failed) {
                    succeeded.add(id);
                }
            }
        });
    }

    /** An id that a taken task needs, and that did not succeed or has no task. */
    public Optional<String> unmetNeedOf(int position) {
        return tasks.get(position).listing().needs().stream()
                .filter(not(succeeded::contains))
                .findFirst();
    }

    /** A dependency cycle: each task waits for the next, and the last for the first. Empty if there is none. Only the repository can tell which tasks may pass each other, so here none may. */
    public static List<Integer> cycleIn(List<Task> tasks) {
        Agenda agenda = new Agenda(tasks);
        while (!agenda.ready.isEmpty()) {
            agenda.finish(agenda.take(position -> true).orElseThrow(), true);
        }
        Set<Integer> path = new LinkedHashSet<>();
        Optional<Integer> next = IntStream.range(0, tasks.size())
                .filter(position -> agenda.waitingFor[position] > 0)
                .boxed()
                .findFirst();
        while (next.isPresent() && path.add(next.get())) {
            next = Optional.of(agenda.blockerOf(next.get()));
        }
        return next.map(first -> path.stream().dropWhile(not(first::equals)).toList())
                .orElse(List.of());
    }

    private int blockerOf(int position) {
        return groupsNeededBy(position).stream()
                .flatMap(group -> group.open.stream())
                .findFirst()
                .orElseGet(() -> requireNonNull(earlierInProject.get(position)));
    }

    private List<Group> groupsNeededBy(int position) {
        return tasks.get(position).listing().needs().stream()
                .map(groups::get)
                .filter(Objects::nonNull)
                .toList();
    }

    private void release(int position) {
        if (--waitingFor[position] == 0) {
            ready.add(position);
        }
    }
}
