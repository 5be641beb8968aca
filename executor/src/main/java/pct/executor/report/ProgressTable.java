package pct.executor.report;

import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.IntStream;
import pct.rules.config.Quantities;
import pct.rules.message.Language;
import pct.system.log.Columns;
import pct.system.log.Lines;

/**
 * One frame of a run's progress, for a terminal of some size.
 *
 * @param latest a running task's latest line
 */
public record ProgressTable(Language language, int columns, int rows, Function<Activity, String> latest) {
    private static final int STAGE = 15;
    private static final int ATTEMPT = 3;
    private static final int TIME = 6;
    private static final int MAX_NAME = 28;
    private static final int MIN_ACTIVITY = 20;

    public enum Tone {
        PLAIN,
        FAINT,
        BUSY,
        GOOD,
        WAITS_FOR_USER,
        BAD
    }

    public record Line(String text, Tone tone) {}

    /** No line is as wide as the terminal, and there are fewer than it has rows. */
    public List<Line> lines(List<TaskState> tasks, Instant now) {
        int widest = tasks.stream().mapToInt(task -> Columns.of(nameOf(task))).reduce(7, Math::max);
        int name = Math.max(4, Math.min(Math.min(widest, MAX_NAME), columns - 1 - fixedWidth(0)));
        boolean wide = columns - 1 - fixedWidth(name) > MIN_ACTIVITY;
        List<Line> lines = new ArrayList<>();
        lines.add(new Line(
                cells(
                                name,
                                language.say("progress.projectColumn"),
                                language.say("progress.stageColumn"),
                                language.say("progress.attemptColumn"),
                                language.say("progress.timeColumn"))
                        + (wide ? " " + language.say("progress.activityColumn") : ""),
                Tone.FAINT));
        for (TaskState task : chosen(tasks, wide)) {
            String row = row(task, name, now);
            String activity = activityOf(task);
            lines.add(new Line(wide ? row + " " + activity : row, toneOf(task)));
            if (!wide && isBusy(task)) {
                lines.add(new Line("  " + activity, Tone.FAINT));
            }
        }
        lines.add(new Line(total(tasks), Tone.PLAIN));
        return lines.stream()
                .skip(Math.max(0, lines.size() - Math.max(1, rows - 1)))
                .map(line -> new Line(Columns.cut(line.text().stripTrailing(), columns - 1), line.tone()))
                .toList();
    }

    /**
     * If not all tasks fit, running ones are preferred, then those that have failed or wait for the user, then their neighbours. The plan's order is
     * kept.
     */
    private List<TaskState> chosen(List<TaskState> tasks, boolean wide) {
        int front = (int) tasks.stream().takeWhile(TaskReport.class::isInstance).count();
        List<Integer> ranked = IntStream.range(0, tasks.size())
                .boxed()
                .sorted(Comparator.<Integer>comparingInt(i -> isBusy(tasks.get(i))
                                ? 0
                                : tasks.get(i) instanceof TaskReport
                                                && !tasks.get(i).succeeded()
                                        ? 1
                                        : 2)
                        .thenComparingInt(i -> Math.abs(i - front)))
                .toList();
        SortedSet<Integer> shown = new TreeSet<>();
        int left = rows - 3;
        for (int i = 0; i < ranked.size() && (left -= !wide && isBusy(tasks.get(ranked.get(i))) ? 2 : 1) >= 0; i++) {
            shown.add(ranked.get(i));
        }
        return shown.stream().map(tasks::get).toList();
    }

    private String row(TaskState task, int name, Instant now) {
        if (task instanceof TaskReport ended) {
            return cells(
                    name,
                    nameOf(task),
                    ended.outcome().in(language),
                    count(ended.attempts()),
                    ended.attempts() == 0 ? "" : clock(ended.duration()));
        }
        TaskState.Open open = (TaskState.Open) task;
        return cells(
                name,
                nameOf(task),
                open.activity().map(activity -> activity.stage().in(language)).orElse(language.say("progress.queued")),
                count(open.activity().map(Activity::attempt).orElse(0)),
                open.started()
                        .map(since -> clock(Duration.between(since, now).abs()))
                        .orElse(""));
    }

    private String activityOf(TaskState task) {
        return Lines.oneLine(
                        task instanceof TaskReport ended
                                ? ended.reason()
                                : ((TaskState.Open) task)
                                        .activity()
                                        .map(latest)
                                        .orElse(task.task().instruction()))
                .replace('\t', ' ');
    }

    private String total(List<TaskState> tasks) {
        long ended = tasks.stream().filter(TaskReport.class::isInstance).count();
        long waiting = tasks.stream()
                .filter(task -> toneOf(task) == Tone.WAITS_FOR_USER)
                .count();
        long failed = tasks.stream().filter(task -> toneOf(task) == Tone.BAD).count();
        return language.say("progress.total", ended, tasks.size())
                + (waiting == 0 ? "" : language.say("progress.waitingForUser", waiting))
                + (failed == 0 ? "" : language.say("progress.unsuccessful", failed));
    }

    private static String cells(int name, String project, String stage, String attempt, String time) {
        return String.join(
                " ",
                Columns.fit(Columns.abridge(project, name), name),
                Columns.fit(stage, STAGE),
                Columns.fit(attempt, ATTEMPT),
                Columns.fit(time, TIME));
    }

    private static int fixedWidth(int name) {
        return name + STAGE + ATTEMPT + TIME + 3;
    }

    private static String nameOf(TaskState task) {
        return Lines.oneLine(task.task().target().name()).replace('\t', ' ');
    }

    private static String count(int attempts) {
        return attempts == 0 ? "" : Integer.toString(attempts);
    }

    private static String clock(Duration duration) {
        return Quantities.format(duration.toHours() > 0 ? duration.truncatedTo(ChronoUnit.MINUTES) : duration);
    }

    private static boolean isBusy(TaskState task) {
        return task instanceof TaskState.Open open && open.activity().isPresent();
    }

    private static Tone toneOf(TaskState task) {
        if (task instanceof TaskReport ended) {
            return switch (ended.outcome()) {
                case NEEDS_REVIEW, NEEDS_INPUT -> Tone.WAITS_FOR_USER;
                default -> task.succeeded() ? Tone.GOOD : Tone.BAD;
            };
        }
        return isBusy(task) ? Tone.BUSY : Tone.FAINT;
    }
}
