package pct.executor.report;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pct.router.Target;
import pct.router.Task;
import pct.router.TaskKind;
import pct.rules.config.Quantities;
import pct.rules.message.Language;
import pct.system.log.Lines;

/** A report for a phone: the total first, then a few short lines for each project, with no table to wrap. */
public final class ReportText {
    private static final int FILES_SHOWN = 5;
    private static final int ERRORS_SHOWN = 3;

    private static final int BRIEF_CHARS = 60;
    private static final int SUMMARY_CHARS = 800;
    static final int ANSWER_CHARS = 12_000;

    /** An error's class, an assertion or a place in a file, as against the name of a test or a count. */
    private static final Pattern CAUSE = Pattern.compile(
            "(?:Error|Exception)(?:\\[\\w+])?(?: \\[\\w+])?: |^E {2,}|^error(?:\\[\\w+])?: (?!test failed|could not|\\d)|(?i:assertion|\\bexpected\\b)|\\w\\.\\w{1,5}:\\[?\\d");

    private ReportText() {}

    public static String of(Report report) {
        Language language = report.plan().language();
        Set<Target> seen = new HashSet<>();
        Set<Target> repeated = report.plan().tasks().stream()
                .map(Task::target)
                .filter(target -> !seen.add(target))
                .collect(toSet());
        List<String> blocks = new ArrayList<>();
        if (report.tasks().size() > 1) {
            blocks.add(total(report));
        }
        NextSteps next = new NextSteps(report, NextSteps.Reader.TERMINAL);
        for (int number = 1; number <= report.tasks().size(); number++) {
            TaskState task = report.tasks().get(number - 1);
            blocks.add(
                    task instanceof TaskReport ended
                            ? Stream.concat(
                                            of(
                                                    ended,
                                                    repeated.contains(
                                                            task.task().target()),
                                                    language)
                                                    .stream(),
                                            next.lines(number).stream())
                                    .collect(joining("\n"))
                            : of((TaskState.Open) task, report.state(), language));
        }
        next.pullRequestLine().ifPresent(blocks::add);
        if (!report.plan().passedOver().isEmpty()) {
            blocks.add(String.join("\n", PlanText.passedOver(report.plan(), Lines::oneLine)));
        }
        blocks.add(tokens(report).map(line -> line + "\n").orElse("")
                + switch (report.state()) {
                    case RUNNING -> language.say("report.running", report.runId());
                    case INTERRUPTED -> language.say("report.interrupted", report.runId());
                    case CANCELLED -> language.say("report.cancelled", report.runId());
                    case FINISHED -> language.say("report.finished", report.runId());
                });
        return String.join("\n\n", blocks);
    }

    static String total(Report report) {
        Language language = report.plan().language();
        long waiting = report.waiting();
        if (waiting == report.tasks().size()) {
            return language.say("report.allWaiting", waiting);
        }
        return language.say("report.total", report.tasks().size(), report.successes())
                + (waiting == 0 ? "" : language.say("report.someWaiting", waiting));
    }

    static Optional<String> tokens(Report report) {
        return report.usage()
                .map(usage -> report.plan().language().say("report.tokens", usage.inputTokens(), usage.outputTokens()));
    }

    /** The lines added and removed, to follow the files. */
    public static String size(TaskReport task) {
        return task.placement()
                .map(Placement::size)
                .filter(size -> size.files() > 0)
                .map(size -> " (+" + size.insertions() + " −" + size.deletions() + ")")
                .orElse("");
    }

    public static Optional<String> tests(Work work, Language language) {
        return work.tests()
                .map(counts -> language.say("report.tests", counts.run(), counts.failed(), counts.skipped()));
    }

    static Optional<String> commits(TaskReport task, UnaryOperator<String> quote, Language language) {
        return task.work()
                .map(work -> work.changes().commits())
                .filter(not(List::isEmpty))
                .map(ReportText::shortIds)
                .map(ids -> task.placement()
                        .flatMap(Placement::branch)
                        .map(branch -> language.say("report.commitsOn", quote.apply(branch), ids))
                        .orElseGet(() -> language.say("report.commits", ids)));
    }

    /** What the agent says of its work or of its failure, unless the report has that already. */
    static List<String> agentsWords(TaskReport task, Language language) {
        return task.work().stream()
                .flatMap(work -> work
                        .answer()
                        .filter(answer ->
                                task.question().isEmpty() && !task.reason().contains(answer))
                        .map(answer -> language.say(
                                "report.answer",
                                work.agent().orElse(language.say("report.agent")),
                                Lines.shorten(
                                        answer,
                                        task.task().intent().kind() == TaskKind.READ_ONLY
                                                ? ANSWER_CHARS
                                                : SUMMARY_CHARS)))
                        .stream())
                .flatMap(text -> Lines.of(text).stream())
                .filter(not(String::isBlank))
                .toList();
    }

    /** A run in a list of runs. */
    public static String brief(Report report) {
        return "%s  %-11s  %d/%d  %s"
                .formatted(
                        report.runId(),
                        report.state().label(),
                        report.successes(),
                        report.tasks().size(),
                        Lines.shorten(
                                report.tasks().stream()
                                        .map(task -> Lines.oneLine(
                                                task.task().target().name() + ": "
                                                        + task.task().instruction()))
                                        .limit(BRIEF_CHARS)
                                        .collect(joining("; ")),
                                BRIEF_CHARS));
    }

    public static String shortIds(List<String> commits) {
        return Lines.oneLine(commits.stream().map(id -> id.substring(0, 7)).collect(joining(" ")));
    }

    private static String of(TaskState.Open task, Report.State state, Language language) {
        String status = task.activity()
                .map(activity -> state == Report.State.RUNNING
                        ? activity.line()
                        : language.say("report.interruptedAt", activity.line()))
                .orElse(language.say("report.notStarted"));
        return language.say(
                "report.openTask", Lines.oneLine(task.task().target().name()), Lines.oneLine(status));
    }

    public static String heading(TaskReport task, Language language) {
        return heading(task, Lines.oneLine(task.task().target().name()), language);
    }

    static String heading(TaskReport task, String name, Language language) {
        String mark = switch (task.markedAs()) {
            case UNVERIFIED -> "☑️";
            case NEEDS_INPUT -> "❓";
            case NEEDS_REVIEW -> "👀";
            default -> task.outcome().isSuccess() ? "✅" : "❌";
        };
        String heading = language.say(
                        "report.heading", mark, name, task.outcome().in(language))
                + task.host().map(host -> language.say("report.onHost", host)).orElse("");
        String time = Quantities.format(task.duration().plusMillis(999));
        return switch (task.attempts()) {
            case 0 -> heading;
            case 1 -> heading + language.say("report.duration", time);
            default -> heading + language.say("report.attemptsAndDuration", task.attempts(), time);
        };
    }

    /** {@code oneOfSeveral} means that the project has several tasks, so its name does not identify this one. */
    private static List<String> of(TaskReport task, boolean oneOfSeveral, Language language) {
        List<String> lines = new ArrayList<>(List.of(heading(task, language)));
        if (oneOfSeveral) {
            lines.add(language.say(
                    "report.task", Lines.shorten(Lines.oneLine(task.task().instruction()), BRIEF_CHARS)));
        }
        if (task.outcome() == Outcome.ANSWERED) {
            lines.addAll(Lines.of(task.work().flatMap(Work::answer).orElse(task.reason())));
        } else {
            lines.addAll(Lines.of(task.reason()));
            task.question().ifPresent(question -> lines.addAll(Lines.of(question)));
            task.work().ifPresent(work -> lines.addAll(details(task, work, language)));
        }
        task.pullRequest().ifPresent(link -> lines.add(link.line(Lines.oneLine(link.url()), language)));
        task.allWarnings().stream()
                .filter(warning -> !warning.equals(task.reason()))
                .forEach(warning -> lines.add("⚠️ " + warning));
        return lines;
    }

    private static List<String> details(TaskReport task, Work work, Language language) {
        Outcome outcome = task.outcome();
        List<String> lines = new ArrayList<>();
        List<String> evidence = work.errorLines().isEmpty()
                        && outcome == Outcome.FAILED
                        && work.finalExitCode().orElse(0) != 0
                ? Lines.last(work.recentOutput(), ERRORS_SHOWN)
                : work.errorLines();
        notInReason(evidence, task)
                .sorted(Comparator.comparing(line -> !CAUSE.matcher(line).find()))
                .limit(ERRORS_SHOWN)
                .forEach(line -> lines.add("> " + Lines.oneLine(line)));
        List<String> files = work.changes().files();
        if (!files.isEmpty()) {
            String shown = files.stream()
                    .limit(FILES_SHOWN)
                    .map(Lines::oneLine)
                    .collect(joining(language.say("report.fileSeparator")));
            lines.add((files.size() <= FILES_SHOWN
                            ? language.say("report.changed", shown)
                            : language.say("report.changedMany", shown, files.size()))
                    + size(task));
        } else if (outcome == Outcome.FAILED && task.task().intent().kind().mayEdit()) {
            lines.add(language.say("report.nothingChanged"));
        }
        // The reason of a verified task has the number that ran.
        if (task.outcome() != Outcome.VERIFIED
                || work.tests().filter(counts -> counts.skipped() > 0).isPresent()) {
            tests(work, language).ifPresent(lines::add);
        }
        commits(task, Lines::oneLine, language).ifPresent(lines::add);
        work.pushed().ifPresent(pushed -> lines.add(language.say("report.pushed", pushed.remote(), pushed.branch())));
        lines.addAll(agentsWords(task, language));
        if (!outcome.isSuccess() && !task.awaitsUser()) {
            lines.add(language.say("report.log", work.log()));
        }
        return lines;
    }

    /** Drops the line that the task's reason already ends with. */
    static Stream<String> notInReason(List<String> lines, TaskReport task) {
        return lines.stream()
                .filter(line -> !task.reason()
                        .endsWith(line.replaceFirst("^error: ", "").strip()));
    }
}
