package pct.executor.undo;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import pct.executor.journal.Run;
import pct.executor.journal.TaskJournal;
import pct.executor.report.Pushed;
import pct.executor.report.RunListener;
import pct.executor.report.TaskReport;
import pct.executor.report.Work;
import pct.router.Target;
import pct.router.Task;
import pct.rules.error.ErrorKind;
import pct.rules.error.PctException;
import pct.rules.message.Language;
import pct.rules.message.Message;
import pct.system.log.Lines;
import pct.system.state.Lock;
import pct.system.state.StateHome;
import pct.terminal.engine.Workers;
import pct.workspace.git.Checkpoint;
import pct.workspace.git.Git;
import pct.workspace.git.Restorer;
import pct.workspace.git.Snapshot;
import pct.workspace.project.Project;

/** Takes a run back in its projects. It checks them all before it changes any, and never touches a remote. */
public final class Undo {
    private static final String COUNT = "undos";

    private final Run run;
    private final Git git;
    private final Workers workers;
    private final StateHome home;
    private final Clock clock;
    private final Language language;

    /**
     * What to undo.
     *
     * @param project chooses among the run's projects
     * @param restore the number of an earlier undo, to bring back what that replaced instead of the run's start
     * @param before a task or a pass, as {@code 2} or {@code 2.3}, to go back only to its start
     * @param force whether to go ahead over later edits
     */
    public record Order(Predicate<Project> project, Optional<Integer> restore, Optional<String> before, boolean force) {
        private Optional<Timeline.Point> pointIn(Timeline timeline) {
            if (restore.isPresent()) {
                return timeline.replacedBy(restore.get());
            }
            return before.isPresent() ? timeline.before(before.get()) : Optional.of(timeline.start());
        }
    }

    private record Move(Timeline timeline, Timeline.Point to, Snapshot now) {}

    public Undo(Run run, Git git, Workers workers, StateHome home, Clock clock) {
        this.workers = workers;
        this.run = run;
        this.git = git;
        this.home = home;
        this.clock = clock;
        this.language = run.request().plan().language();
    }

    /** Tells of each project as it is done, so that a failure in a later one hides nothing. */
    public void perform(Order order, Consumer<Undone> done) {
        // A runner takes a moment to leave after its last task has ended.
        run.follow(Duration.ofSeconds(2), RunListener.NONE);
        if (!run.claim()) {
            throw refusal(Message.of("undo.stillRunning", run.id()));
        }
        List<Lock> locks = new ArrayList<>();
        try {
            List<Move> moves = new ArrayList<>();
            for (Timeline timeline : timelines(order)) {
                locks.add(reserve(timeline.project()));
                moves.add(plan(timeline, order));
            }
            int number = run.afterwards().find(COUNT, Integer.class).orElse(0) + 1;
            run.afterwards().put(COUNT, number);
            List<Optional<Checkpoint>> saved = moves.stream()
                    .map(move -> Optional.of(move)
                            .filter(it ->
                                    !it.to().is(it.now()) || !lostBranches(it).isEmpty())
                            .map(it -> it.timeline().save(number, it.now())))
                    .toList();
            for (int i = 0; i < moves.size(); i++) {
                done.accept(carryOut(moves.get(i), saved.get(i), number));
            }
        } finally {
            locks.forEach(Lock::close);
        }
    }

    /** In the order of their paths, so that two undos cannot hold each other up. */
    private List<Timeline> timelines(Order order) {
        Map<Path, List<TaskCheckpoints>> checkpoints = new TreeMap<>();
        List<Task> tasks = run.request().plan().tasks();
        for (int number = 1; number <= tasks.size(); number++) {
            TaskJournal journal = run.task(number);
            if (tasks.get(number - 1).target() instanceof Target.Repository repository
                    && TaskCheckpoints.holdsAnything(journal)) {
                checkpoints
                        .computeIfAbsent(repository.root(), root -> new ArrayList<>())
                        .add(new TaskCheckpoints(git, repository.root(), journal));
            }
        }
        List<Timeline> wanted = checkpoints.entrySet().stream()
                .map(entry -> new Timeline(run, Project.at(entry.getKey(), home), git, entry.getValue()))
                .filter(timeline -> order.project().test(timeline.project())
                        && order.pointIn(timeline).isPresent())
                .toList();
        if (wanted.isEmpty()) {
            throw refusal(
                    checkpoints.isEmpty()
                            ? Message.of("undo.noWork", run.id())
                            : Message.of(
                                    "undo.nothingFits",
                                    run.id(),
                                    checkpoints.keySet().stream()
                                            .map(root -> Project.at(root, home).name())
                                            .collect(joining(", "))));
        }
        return wanted;
    }

    private Lock reserve(Project project) {
        if (!project.isRepository()) {
            throw refusal(Message.of("undo.notRepository", project.root()));
        }
        return workers.reserve(project).orElseThrow(() -> refusal(Message.of("undo.taskRunning", project.name())));
    }

    private Move plan(Timeline timeline, Order order) {
        Move move = new Move(timeline, order.pointIn(timeline).orElseThrow(), timeline.now());
        String name = timeline.project().name();
        new Restorer(move.to().copies(), move.to().checkpoint()).obstacle().ifPresent(why -> {
            throw refusal(Message.of("undo.obstacle", name, why));
        });
        laterEdits(move)
                .filter(what -> !order.force() && !move.to().is(move.now()))
                .ifPresent(what -> {
                    throw refusal(Message.of("undo.needsForce", name, what));
                });
        return move;
    }

    private Optional<Message> laterEdits(Move move) {
        Optional<Snapshot> seen = move.timeline().lastSeen();
        if (seen.isEmpty()) {
            return Optional.of(Message.of("undo.endNotSeen"));
        }
        if (!seen.get().looksLike(move.now())) {
            Set<String> files = move.timeline().differences(seen.get(), move.now());
            return Optional.of(Message.of(
                    "undo.laterEdits",
                    files.isEmpty() ? Message.of("undo.branchOrIndex") : Lines.oneLine(String.join(", ", files))));
        }
        if (movedElsewhere(move)) {
            return Optional.of(Message.of(
                    "undo.laterCommits", move.to().snapshot().branch().orElseThrow()));
        }
        return move.timeline()
                .firstGapSince(move.to())
                .map(span -> span.disturbed()
                        ? Message.of("undo.changedDuringTask")
                        : Message.of("undo.editsBetweenTasks", span.name()));
    }

    /** The branch to go back to need not be the one that is checked out. */
    private static boolean movedElsewhere(Move move) {
        return move.to()
                .snapshot()
                .branch()
                .map(branch -> "refs/heads/" + branch)
                .filter(ref -> !Objects.equals(
                        move.now().refs().get(ref),
                        move.timeline().lastSeen().orElseThrow().refs().get(ref)))
                .isPresent();
    }

    private Undone carryOut(Move move, Optional<Checkpoint> present, int number) {
        Checkpoint target = move.to().checkpoint();
        List<String> warnings = new ArrayList<>();
        present.ifPresent(saved -> {
            Restorer restorer = new Restorer(move.to().copies(), target);
            restorer.restore(saved).forEach(path -> warnings.add(language.say("undo.renamed", path)));
            lostBranches(move).forEach(restorer::revive);
            move.timeline().noteUndo(clock.instant());
            List<String> untouched = Stream.concat(target.leftOut().stream(), saved.leftOut().stream())
                    .distinct()
                    .toList();
            if (!untouched.isEmpty()) {
                warnings.add(language.say("undo.notSaved", Lines.oneLine(String.join(", ", untouched))));
            }
        });
        pushes(move.timeline().project())
                .forEach(pushed -> warnings.add(language.say("undo.stillPushed", pushed.remote(), pushed.branch())));
        return new Undone(
                move.timeline().project(), target.branch(), target.head(), present.map(saved -> number), warnings);
    }

    /** The other branches that the run deleted. */
    private static Map<String, String> lostBranches(Move move) {
        Map<String, String> lost = new TreeMap<>(move.to().snapshot().refsUnder("refs/heads/"));
        Stream.concat(Stream.of(move.now()), move.timeline().end().stream())
                .forEach(later ->
                        lost.keySet().removeAll(later.refsUnder("refs/heads/").keySet()));
        move.to().snapshot().branch().ifPresent(lost::remove);
        return lost;
    }

    private Stream<Pushed> pushes(Project project) {
        return run.report().tasks().stream()
                .filter(task -> task.task().target().equals(new Target.Repository(project.root())))
                .flatMap(task -> task instanceof TaskReport ended
                        ? ended.work().flatMap(Work::pushed).stream()
                        : Stream.empty());
    }

    private static PctException refusal(Message why) {
        return PctException.of(ErrorKind.REFUSED, "undo.refused", why);
    }
}
