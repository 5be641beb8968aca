package pct.taskfiles;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import pct.router.Plan;
import pct.router.Task;
import pct.router.Wish;
import pct.rules.Rules;
import pct.rules.error.PctException;
import pct.taskfiles.document.GitBans;
import pct.taskfiles.document.Line;

/** A file's prose. It goes to the agents as context, and pct reads it only for bans on committing and pushing. */
final class Prose {
    private static final int MAX_CHARS_FOR_TASK = 100_000;

    private final String file;
    private final GitBans bans;
    private final List<Note> notes = new ArrayList<>();

    /** It is for the tasks from index {@code from} to before {@code to}. A ban in it holds for all, unless it is a row's. */
    private record Note(List<Line> lines, int from, int to, boolean ofRow) {}

    Prose(String file, Rules rules) {
        this.file = file;
        this.bans = new GitBans(rules);
    }

    void add(List<Line> lines, int from, int to) {
        notes.add(new Note(lines, from, to, false));
    }

    void addToRow(List<Line> cells, int from, int to) {
        notes.add(new Note(cells, from, to, true));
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
        if (tasks.stream().anyMatch(task -> task.intent().asks(Wish.GIT_WRITE))) {
            notes.forEach(note -> requireNoBan(note, note.ofRow() ? tasks.subList(note.from(), note.to()) : tasks));
        }
        return context;
    }

    private void requireNoBan(Note note, List<Task> tasks) {
        bans.in(note.lines()).forEach((ban, line) -> {
            List<Wish> forbidden = switch (ban) {
                case COMMIT -> List.of(Wish.COMMIT);
                case PUSH -> List.of(Wish.PUSH, Wish.PUSH_TAGS);
                case FORCE_PUSH -> List.of(Wish.FORCE_PUSH);
                case PUSH_TO_MAIN -> List.of(Wish.PUSH_MAIN);
            };
            for (Task task : tasks) {
                if (forbidden.stream().anyMatch(task.intent()::asks)) {
                    throw PctException.badInput(
                            "taskfile.bannedByProse",
                            file,
                            line.number(),
                            task.instruction().split("\n", 2)[0]);
                }
            }
        });
    }
}
