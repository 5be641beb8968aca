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
import pct.rules.error.PctException;
import pct.rules.message.Language;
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
            throw refusal(language.sayText(
                    "Run %1$s is still running. Wait for it, or run `pct cancel %1$s`.",
                    "运行 %1$s 尚未结束。请等待，或运行 pct cancel %1$s。", run.id()));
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
                            ? language.sayText(
                                    "Run %s began no work in any repository.", "运行 %s 没有在任何仓库中开始工作。", run.id())
                            : language.sayText(
                                    "Run %s has saved nothing that fits the options. Its projects are: %s.",
                                    "运行 %s 没有符合这些选项的快照。它的项目有：%s。",
                                    run.id(),
                                    checkpoints.keySet().stream()
                                            .map(root -> Project.at(root, home).name())
                                            .collect(joining(", "))));
        }
        return wanted;
    }

    private Lock reserve(Project project) {
        if (!project.isRepository()) {
            throw refusal(language.sayText(
                    "%s is no longer a git repository. Put it back, or choose another with --project.",
                    "%s 已不是 git 仓库。请恢复它，或用 --project 选择其他项目。", project.root()));
        }
        return workers.reserve(project)
                .orElseThrow(() -> refusal(language.sayText(
                        "A task is running in %s. Wait for it, or cancel its run.",
                        "%s 中有任务正在运行。请等待，或取消该运行。", project.name())));
    }

    private Move plan(Timeline timeline, Order order) {
        Move move = new Move(timeline, order.pointIn(timeline).orElseThrow(), timeline.now());
        String name = timeline.project().name();
        new Restorer(move.to().copies(), move.to().checkpoint()).obstacle().ifPresent(why -> {
            throw refusal(name + ": " + why);
        });
        laterEdits(move)
                .filter(what -> !order.force() && !move.to().is(move.now()))
                .ifPresent(what -> {
                    throw refusal(language.sayText(
                            "%s: %s. With --force, undo goes ahead and saves what it replaces.",
                            "%s：%s。加上 --force 可继续撤销，被替换的内容会先保存。", name, what));
                });
        return move;
    }

    private Optional<String> laterEdits(Move move) {
        Optional<Snapshot> seen = move.timeline().lastSeen();
        if (seen.isEmpty()) {
            return Optional.of(language.sayText(
                    "pct did not see the task end, and cannot tell its changes from later edits",
                    "pct 没有看到任务结束，无法区分任务的改动和之后的修改"));
        }
        if (!seen.get().looksLike(move.now())) {
            Set<String> files = move.timeline().differences(seen.get(), move.now());
            return Optional.of(language.sayText(
                    "there are later edits (%s)",
                    "之后又有修改（%s）",
                    files.isEmpty()
                            ? language.sayText("to the branch or the index", "分支或暂存区")
                            : Lines.oneLine(String.join(", ", files))));
        }
        if (movedElsewhere(move)) {
            return Optional.of(language.sayText(
                    "there are later commits on %s",
                    "%s 上之后又有提交", move.to().snapshot().branch().orElseThrow()));
        }
        return move.timeline()
                .firstGapSince(move.to())
                .map(span -> span.disturbed()
                        ? language.sayText("someone else changed the project during a task", "任务期间有其他人改动了项目")
                        : language.sayText(
                                "there were edits between two of the run's tasks (--before %s goes back only to those)",
                                "这次运行的两个任务之间有其他修改（--before %s 只回退到那时）", span.name()));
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
            restorer.restore(saved)
                    .forEach(path -> warnings.add(
                            language.sayText("This stood in the way, and was renamed: %s", "它占用了原来的位置，已改名为：%s", path)));
            lostBranches(move).forEach(restorer::revive);
            move.timeline().noteUndo(clock.instant());
            List<String> untouched = Stream.concat(target.leftOut().stream(), saved.leftOut().stream())
                    .distinct()
                    .toList();
            if (!untouched.isEmpty()) {
                warnings.add(language.sayText(
                        "Large files and inner repositories are not saved, and stay as they are: %s",
                        "大文件和内层仓库不在快照中，保持原样：%s", Lines.oneLine(String.join(", ", untouched))));
            }
        });
        pushes(move.timeline().project())
                .forEach(pushed -> warnings.add(language.sayText(
                        "%s/%s still has the pushed commits: undo never changes a remote.",
                        "%s/%s 上仍有已推送的提交：撤销不会改动远端。", pushed.remote(), pushed.branch())));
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

    private PctException refusal(String why) {
        return PctException.badInputText(language.sayText("Nothing was undone. %s", "未撤销任何内容。%s", why));
    }
}
