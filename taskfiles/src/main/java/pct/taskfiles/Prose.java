package pct.taskfiles;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import pct.router.Intent;
import pct.router.Plan;
import pct.router.Task;
import pct.router.TaskKind;
import pct.router.Wish;
import pct.rules.Rules;
import pct.rules.Section;
import pct.rules.error.PctException;
import pct.rules.text.Folding;
import pct.taskfiles.document.Line;
import pct.taskfiles.document.ProseBans;
import pct.taskfiles.document.ProseBans.Ban;

/** A file's prose. It goes to the agents as context, and pct reads it for bans. */
final class Prose {
    private static final int MAX_CHARS_FOR_TASK = 100_000;

    private final String file;
    private final ProseBans bans;
    private final List<Note> notes = new ArrayList<>();

    /** It is context for the tasks from index {@code from} to before {@code to}. */
    private record Note(List<Line> lines, int from, int to, Reach reach) {}

    /** Which tasks a note's bans hold for. */
    private enum Reach {
        ROW,
        /** A ban on git work holds for all, and any other for the note's own. */
        SECTION,
        FILE
    }

    Prose(String file, Rules rules) {
        this.file = file;
        this.bans = new ProseBans(rules);
    }

    void add(List<Line> lines, int from, int to) {
        notes.add(new Note(lines, from, to, Reach.SECTION));
    }

    void addToRow(List<Line> cells, int from, int to) {
        notes.add(new Note(cells, from, to, Reach.ROW));
    }

    /** No agent gets it, and its bans hold for every task. */
    void addTitle(List<Line> lines) {
        notes.add(new Note(lines, 0, 0, Reach.FILE));
    }

    List<Plan.Context> contextFor(List<Task> tasks) {
        List<Plan.Context> context = notes.stream()
                .filter(note -> note.from() < note.to() && !note.lines().isEmpty())
                .sorted(Comparator.comparingInt(note -> note.lines().get(0).number()))
                .map(note -> new Plan.Context(Line.written(note.lines()), note.from() + 1, note.to()))
                .toList();
        int[] chars = new int[tasks.size()];
        for (Plan.Context part : context) {
            for (int task = part.firstTask(); task <= part.lastTask(); task++) {
                chars[task - 1] += part.text().length();
                if (chars[task - 1] > MAX_CHARS_FOR_TASK) {
                    throw PctException.badInput("taskfile.tooMuchProse", file);
                }
            }
        }
        return context;
    }

    /** The tasks under the bans: one that may answer or change only answers, and one that breaks a ban is refused. */
    List<Task> restrict(List<Task> all) {
        List<Task> tasks = new ArrayList<>(all);
        boolean anyGit = tasks.stream().map(Task::intent).anyMatch(Prose::writesGit);
        for (Note note : notes) {
            if (anyGit) {
                obey(
                        bans.onGit(note.lines()),
                        note.reach() == Reach.ROW ? tasks.subList(note.from(), note.to()) : tasks);
            }
            List<Task> own = note.reach() == Reach.FILE ? tasks : tasks.subList(note.from(), note.to());
            if (!own.isEmpty()) {
                obey(bans.onWork(note.lines()), own);
            }
        }
        return List.copyOf(tasks);
    }

    private void obey(Map<Ban, Line> found, List<Task> tasks) {
        found.forEach((ban, line) -> tasks.replaceAll(task -> {
            if (!isAgainst(ban, task)) {
                return task;
            }
            Intent intent = task.intent();
            if ((ban == Ban.WRITING || ban == Ban.CODE) && mayOnlyAnswer(intent)) {
                return new Task(
                        task.target(), task.instruction(), task.agent(), intent.as(TaskKind.READ_ONLY), task.listing());
            }
            String complaint = switch (ban) {
                case COMMIT, PUSH, FORCE_PUSH, PUSH_TO_MAIN -> "taskfile.bannedByProse";
                case PULL_REQUEST -> "taskfile.pullRequestBanned";
                case WRITING, CODE -> "taskfile.writingBanned";
                case STARTING -> "taskfile.heldByProse";
            };
            throw PctException.badInput(
                    complaint, file, line.number(), task.instruction().split("\n", 2)[0]);
        }));
    }

    private boolean isAgainst(Ban ban, Task task) {
        Intent intent = task.intent();
        return switch (ban) {
            case COMMIT -> intent.asks(Wish.COMMIT);
            case PUSH -> intent.asks(Wish.PUSH) || intent.asks(Wish.PUSH_TAGS);
            case FORCE_PUSH -> intent.asks(Wish.FORCE_PUSH);
            case PUSH_TO_MAIN -> intent.asks(Wish.PUSH_MAIN);
            case PULL_REQUEST -> intent.asks(Wish.PULL_REQUEST);
            case WRITING -> intent.kind().mayEdit() || writesGit(intent);
            case CODE ->
                intent.kind() == TaskKind.OPEN
                        || (intent.kind() == TaskKind.CHANGE
                                && !bans.rules().finds(Section.NOT_CODE, Folding.fold(task.instruction())));
            case STARTING -> true;
        };
    }

    /** A bare subject such as "memory use of the parser" is a change only for want of any other sign. */
    private static boolean mayOnlyAnswer(Intent intent) {
        return (intent.kind() == TaskKind.OPEN || intent.rules().isEmpty()) && !writesGit(intent);
    }

    private static boolean writesGit(Intent intent) {
        return intent.asks(Wish.GIT_WRITE) || intent.asks(Wish.COMMIT);
    }
}
