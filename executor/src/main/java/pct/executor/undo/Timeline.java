package pct.executor.undo;

import static java.util.stream.Collectors.toMap;

import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import pct.executor.journal.Applied;
import pct.executor.journal.Run;
import pct.executor.journal.TaskJournal;
import pct.system.state.Ids;
import pct.system.state.StateHome;
import pct.workspace.git.Git;
import pct.workspace.git.WorkTree;
import pct.workspace.project.Project;

/** What one run, and each undo of it, has done to one project, and which of that an order takes back. */
final class Timeline {
    private static final String COUNT = "undos";

    private final Run run;
    private final Project project;
    private final List<Event> events = new ArrayList<>();

    /** When each pass first touched the project, or else began. */
    private final Map<String, Instant> starts = new HashMap<>();

    private final Set<String> unfinishedPasses = new HashSet<>();
    private Optional<WorkTree> tree = Optional.empty();

    /**
     * The way back to some point.
     *
     * @param steps the events to take back, newest first
     * @param undone the names of all passes that are taken back then
     */
    record Route(List<Event> steps, Set<String> undone) {}

    Timeline(Run run, Project project, List<TaskJournal> tasks, Git git, StateHome home) {
        this.run = run;
        this.project = project;
        for (TaskJournal task : tasks) {
            addDeliveries(task);
            if (TaskCheckpoints.holdsAnything(task)) {
                TaskCheckpoints checkpoints = new TaskCheckpoints(git, project.root(), home, task);
                tree = Optional.of(checkpoints.tree());
                checkpoints.spans().forEach(span -> events.add(new Event.InPlace(nameOf(task, span.pass()), span)));
            }
            if (task.report().isEmpty()) {
                unfinishedPasses.add(nameOf(task, task.pass()));
            }
        }
        passes(events).forEach(pass -> starts.put(pass.name(), pass.at()));
        for (int number = 1; number <= undos(run); number++) {
            run.afterwards().find(key(number), Event.Undid.class).ifPresent(events::add);
        }
        events.sort(Comparator.comparing(Event::at));
    }

    /** Gives out the number of a new undo. */
    static int nextUndo(Run run) {
        int number = undos(run) + 1;
        run.afterwards().put(COUNT, number);
        return number;
    }

    Project project() {
        return project;
    }

    /** Whether the run has never touched the project. */
    boolean isEmpty() {
        return events.isEmpty();
    }

    /** Present if a task worked in place. */
    Optional<WorkTree> tree() {
        return tree;
    }

    /** Oldest first. */
    List<Event.InPlace> inPlace() {
        return events.stream()
                .filter(Event.InPlace.class::isInstance)
                .map(Event.InPlace.class::cast)
                .toList();
    }

    Route toStart() {
        return back(Instant.MIN, events.size());
    }

    /** To the start of a pass. A name that is a task's number alone means its first pass. */
    Optional<Route> before(String name) {
        return Optional.ofNullable(starts.get(name.contains(".") ? name : name + ".1"))
                .map(since -> {
                    int first = (int) events.stream()
                            .filter(event -> event.at().isBefore(since))
                            .count();
                    Set<String> undoneSince = undoneBefore(events.size());
                    undoneSince.removeAll(undoneBefore(first));
                    // An undo that went further back has to be taken back itself.
                    boolean overshot =
                            passes(events.subList(0, first)).anyMatch(pass -> undoneSince.contains(pass.name()));
                    return back(since, overshot ? indexOfUndo(undo -> !undo.at().isBefore(since)) : events.size());
                });
    }

    /** To what the undo of this number replaced. */
    Optional<Route> beforeUndo(int number) {
        return Optional.of(indexOfUndo(undo -> undo.number() == number))
                .filter(index -> index < events.size())
                .map(index -> back(events.get(index).at(), index));
    }

    /** The passes that are taken back now. */
    Set<String> undone() {
        return undoneBefore(events.size());
    }

    /** The number of each task that has delivered, and whether its latest delivery is among these passes. */
    Map<Integer, Boolean> deliveringTasks(Set<String> passes) {
        return passes(events)
                .filter(Event.Delivered.class::isInstance)
                .map(Event.Pass::name)
                .collect(toMap(
                        name -> Integer.parseInt(name.substring(0, name.indexOf('.'))),
                        passes::contains,
                        (earlier, later) -> later));
    }

    void record(Event.Undid undo) {
        run.afterwards().put(key(undo.number()), undo);
    }

    /** For what an undo saves. */
    Path folderOf(int undo) {
        return run.folder()
                .resolve("undo-" + undo)
                .resolve(Ids.of(project.root().toString()));
    }

    /** Takes back every event from an index on, and before that the passes since a time that are still in effect. */
    private Route back(Instant since, int index) {
        int rewind = index;
        // An undo that was cut short has left a mixture of two states.
        while (rewind > 0 && events.get(rewind - 1) instanceof Event.Undid undo && !undo.finished()) {
            rewind--;
        }
        Set<String> undone = undoneBefore(rewind);
        List<Event> steps = new ArrayList<>(passes(events.subList(0, rewind))
                .filter(pass -> !pass.at().isBefore(since) && !undone.contains(pass.name()))
                .toList());
        steps.addAll(events.subList(rewind, events.size()));
        // A pass that has not ended may do more when it is resumed.
        passes(steps)
                .map(Event.Pass::name)
                .filter(name -> !unfinishedPasses.contains(name))
                .forEach(undone::add);
        Collections.reverse(steps);
        return new Route(steps, undone);
    }

    private Set<String> undoneBefore(int index) {
        Set<String> undone = Set.of();
        for (Event event : events.subList(0, index)) {
            if (event instanceof Event.Undid undo && undo.finished()) {
                undone = undo.undone();
            }
        }
        return new TreeSet<>(undone);
    }

    /** That of the first one that fits, or else the number of events. */
    private int indexOfUndo(Predicate<Event.Undid> fits) {
        return (int) events.stream()
                .takeWhile(event -> !(event instanceof Event.Undid undo && fits.test(undo)))
                .count();
    }

    private void addDeliveries(TaskJournal task) {
        for (int pass = 1; pass <= task.pass(); pass++) {
            String name = nameOf(task, pass);
            task.startOf(pass).ifPresent(time -> starts.put(name, time));
            Applied.in(task, pass)
                    .ifPresent(applied -> events.add(new Event.Delivered(name, applied.at(), applied.update())));
        }
    }

    private static Stream<Event.Pass> passes(List<Event> events) {
        return events.stream().filter(Event.Pass.class::isInstance).map(Event.Pass.class::cast);
    }

    private static String nameOf(TaskJournal task, int pass) {
        return task.number() + "." + pass;
    }

    private static int undos(Run run) {
        return run.afterwards().find(COUNT, Integer.class).orElse(0);
    }

    private String key(int undo) {
        return "undo-" + undo + "/" + Ids.of(project.root().toString()) + "/changes";
    }
}
