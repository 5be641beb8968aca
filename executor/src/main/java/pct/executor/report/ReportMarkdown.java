package pct.executor.report;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import pct.rules.message.Language;
import pct.system.log.Lines;
import pct.system.log.Markdown;

/**
 * A report to paste into a chat or a pull request. All text that pct did not write is formatted as code, so that it
 * cannot become markup, a link or a mention.
 */
public final class ReportMarkdown {
    private static final int FILES_SHOWN = 10;
    private static final int ERRORS_SHOWN = 5;
    private static final int ANSWER_CHARS = 12_000;

    private ReportMarkdown() {}

    public static String of(Report report) {
        return String.join("\n", parts(report));
    }

    /** The heading, and then each item of the list. */
    public static List<String> parts(Report report) {
        Language language = report.plan().language();
        String state = report.state() == Report.State.FINISHED
                ? ""
                : ", " + report.state().label();
        return Stream.concat(
                        Stream.of("**%s** (%s%s)\n"
                                .formatted(
                                        report.state() == Report.State.RUNNING
                                                ? language.say(
                                                        "report.totalEnded",
                                                        report.tasks().stream()
                                                                .filter(TaskReport.class::isInstance)
                                                                .count(),
                                                        report.tasks().size())
                                                : ReportText.total(report),
                                        Markdown.code(report.runId()),
                                        state)),
                        Stream.concat(
                                report.tasks().stream().map(task -> item(task, report)),
                                PlanText.passedOver(report.plan(), Markdown::code).stream()
                                        .map(line -> "- " + line)))
                .toList();
    }

    private static String item(TaskState state, Report report) {
        Language language = report.plan().language();
        String name = Markdown.code(state.task().target().name());
        List<String> lines = new ArrayList<>();
        lines.add(
                state instanceof TaskReport ended
                        ? ReportText.heading(ended, name, language)
                        : language.say("report.notFinished", name));
        lines.add("- " + language.say("report.task", Markdown.code(state.task().instruction())));
        if (state instanceof TaskReport ended) {
            ended.work().ifPresent(work -> facts(work, language).forEach(fact -> lines.add("- " + fact)));
            ReportText.placement(ended, report, Markdown::code).ifPresent(line -> lines.add("- " + line));
            lines.addAll(Markdown.block(remarks(ended)));
        } else {
            ((TaskState.Open) state).activity().ifPresent(activity -> lines.add("- " + Markdown.code(activity.line())));
        }
        return "- " + String.join("\n  ", lines);
    }

    private static List<String> facts(Work work, Language language) {
        List<String> facts = new ArrayList<>();
        List<String> files = work.changes().files();
        if (!files.isEmpty()) {
            String shown = files.stream().limit(FILES_SHOWN).map(Markdown::code).collect(joining(", "));
            facts.add(language.say(
                    "report.changedWithCount", files.size(), files.size() > FILES_SHOWN ? shown + ", …" : shown));
        }
        work.check()
                .ifPresent(check -> work.checkExitCode()
                        .ifPresent(exit -> facts.add(language.say("report.check", Markdown.code(check), exit))));
        if (!work.changes().commits().isEmpty()) {
            facts.add(language.say(
                    "report.commits", ReportText.shortIds(work.changes().commits())));
        }
        work.pushed()
                .ifPresent(pushed -> facts.add(
                        language.say("report.pushedTo", Markdown.code(pushed.remote() + "/" + pushed.branch()))));
        return facts;
    }

    private static List<String> remarks(TaskReport task) {
        Stream<String> outcome = task.outcome() == Outcome.ANSWERED
                ? task.work().flatMap(Work::answer).map(answer -> Lines.shorten(answer, ANSWER_CHARS)).stream()
                : task.succeeded()
                        ? Stream.empty()
                        : Stream.concat(
                                Stream.concat(Stream.of(task.reason()), task.question().stream()),
                                task.work().stream()
                                        .flatMap(work -> ReportText.notInReason(work.errorLines(), task)
                                                .limit(ERRORS_SHOWN)));
        return Stream.concat(outcome, task.warnings().stream())
                .flatMap(text -> Lines.of(text).stream())
                .toList();
    }
}
