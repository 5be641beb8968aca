package pct.executor.report;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import pct.executor.output.Lines;
import pct.router.Language;
import pct.rules.config.Quantities;

/** A report for a phone: the total first, then a few short lines for each project, with no table to wrap. */
public final class ReportText {
    private static final int FILES_SHOWN = 5;
    private static final int ERRORS_SHOWN = 3;

    private ReportText() {}

    public static String of(Report report) {
        Language language = report.plan().language();
        long succeeded = report.tasks().stream()
                .filter(task -> task.outcome().isSuccess())
                .count();
        List<String> blocks = new ArrayList<>();
        if (report.tasks().size() > 1) {
            blocks.add(language.say(
                    "%2$d of %1$d tasks succeeded",
                    "%d 个任务，%d 个成功", report.tasks().size(), succeeded));
        }
        report.tasks().forEach(task -> blocks.add(of(task, language)));
        blocks.add(language.say("Run %s", "运行编号 %s", report.runId()));
        return String.join("\n\n", blocks);
    }

    public static String heading(TaskReport task, Language language) {
        String mark =
                task.outcome() == Outcome.UNVERIFIED ? "☑️" : task.outcome().isSuccess() ? "✅" : "❌";
        String heading = language.say(
                "%s %s: %s",
                "%s %s：%s",
                mark,
                Lines.oneLine(task.task().target().name()),
                task.outcome().in(language));
        String time = Quantities.format(task.duration().plusMillis(999));
        return switch (task.attempts()) {
            case 0 -> heading;
            case 1 -> heading + language.say(" (%s)", "（%s）", time);
            default -> heading + language.say(" (%d attempts, %s)", "（尝试 %d 次，%s）", task.attempts(), time);
        };
    }

    private static String of(TaskReport task, Language language) {
        List<String> lines = new ArrayList<>(List.of(heading(task, language)));
        if (task.outcome() == Outcome.ANSWERED) {
            lines.addAll(Lines.of(task.work().flatMap(Work::answer).orElse(task.reason())));
        } else {
            lines.addAll(Lines.of(task.reason()));
            task.work().ifPresent(work -> lines.addAll(details(task, work, language)));
        }
        task.warnings().stream()
                .filter(warning -> !warning.equals(task.reason()))
                .forEach(warning -> lines.add("⚠️ " + warning));
        return String.join("\n", lines);
    }

    private static List<String> details(TaskReport task, Work work, Language language) {
        Outcome outcome = task.outcome();
        List<String> lines = new ArrayList<>();
        List<String> evidence = work.errorLines().isEmpty()
                        && outcome == Outcome.FAILED
                        && work.finalExitCode().orElse(0) != 0
                ? Lines.last(work.recentOutput(), ERRORS_SHOWN)
                : work.errorLines();
        evidence.stream()
                .filter(line -> !task.reason()
                        .endsWith(line.replaceFirst("^error: ", "").strip()))
                .limit(ERRORS_SHOWN)
                .forEach(line -> lines.add("> " + Lines.oneLine(line)));
        List<String> files = work.changes().files();
        if (!files.isEmpty()) {
            String shown =
                    files.stream().limit(FILES_SHOWN).map(Lines::oneLine).collect(joining(language.say(", ", "、")));
            lines.add(
                    files.size() <= FILES_SHOWN
                            ? language.say("Changed: %s", "改动：%s", shown)
                            : language.say("Changed %2$d files: %1$s, …", "改动：%s 等 %d 个文件", shown, files.size()));
        }
        if (!work.changes().commits().isEmpty()) {
            lines.add(language.say(
                    "Commits: %s",
                    "提交：%s",
                    Lines.oneLine(work.changes().commits().stream()
                            .map(id -> id.substring(0, 7))
                            .collect(joining(" ")))));
        }
        // Beside a failed check, an agent's "all done" would only mislead.
        if (outcome.isSuccess() || outcome == Outcome.NO_CHANGE || outcome == Outcome.NEEDS_REVIEW) {
            work.answer()
                    .ifPresent(answer -> lines.add(
                            language.say("%s: %s", "%s：%s", work.agent().orElse(""), Lines.oneLine(answer))));
        }
        if (!outcome.isSuccess()) {
            lines.add(language.say("Log: %s", "日志：%s", work.log()));
        }
        return lines;
    }
}
