package pct.executor.report;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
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

    private ReportMarkdown() {}

    public static String of(Report report) {
        return String.join("\n", parts(report, NextSteps.Reader.TERMINAL));
    }

    /** The heading, and then each item of the list. */
    public static List<String> parts(Report report, NextSteps.Reader reader) {
        Language language = report.plan().language();
        String state = report.state() == Report.State.FINISHED
                ? ""
                : ", " + report.state().label();
        String total = report.state() == Report.State.RUNNING
                ? language.say(
                        "report.totalEnded",
                        report.tasks().stream()
                                .filter(TaskReport.class::isInstance)
                                .count(),
                        report.tasks().size())
                : ReportText.total(report);
        List<String> parts = new ArrayList<>();
        parts.add("**%s** (%s%s)\n"
                .formatted(
                        total,
                        Markdown.code(reader == NextSteps.Reader.CHAT ? report.handle() : report.runId()),
                        state));
        NextSteps next = new NextSteps(report, reader);
        IntStream.rangeClosed(1, report.tasks().size()).forEach(number -> parts.add(item(number, next)));
        PlanText.passedOver(report.plan(), Markdown::code).forEach(line -> parts.add("- " + line));
        next.pullRequestLine().ifPresent(line -> parts.add("\n" + line));
        ReportText.tokens(report).ifPresent(line -> parts.add("\n" + line));
        return parts;
    }

    private static String item(int number, NextSteps next) {
        TaskState state = next.report().tasks().get(number - 1);
        Language language = next.report().plan().language();
        String name = Markdown.code(state.task().target().name());
        List<String> lines = new ArrayList<>();
        lines.add(
                state instanceof TaskReport ended
                        ? ReportText.heading(ended, name, language)
                        : language.say("report.notFinished", name));
        lines.add("- " + language.say("report.task", Markdown.code(state.task().instruction())));
        if (state instanceof TaskReport ended) {
            Lines.last(ended.task().replies(), 1)
                    .forEach(reply -> lines.add("- " + language.say("report.reply", Markdown.code(reply))));
            ended.work().ifPresent(work -> facts(ended, work, language).forEach(fact -> lines.add("- " + fact)));
            ended.pullRequest().ifPresent(link -> lines.add("- " + link.line(link.urlInMarkdown(), language)));
            lines.addAll(Markdown.block(remarks(ended, language)));
            next.lines(number).forEach(line -> lines.add("- " + line));
        } else {
            ((TaskState.Open) state).activity().ifPresent(activity -> lines.add("- " + Markdown.code(activity.line())));
        }
        return "- " + String.join("\n  ", lines);
    }

    private static List<String> facts(TaskReport task, Work work, Language language) {
        List<String> facts = new ArrayList<>();
        List<String> files = work.changes().files();
        if (!files.isEmpty()) {
            String shown = files.stream().limit(FILES_SHOWN).map(Markdown::code).collect(joining(", "));
            facts.add(language.say(
                            "report.changedWithCount", files.size(), files.size() > FILES_SHOWN ? shown + ", …" : shown)
                    + ReportText.size(task));
        }
        work.check()
                .ifPresent(check -> work.checkExitCode()
                        .ifPresent(exit -> facts.add(language.say("report.check", Markdown.code(check), exit))));
        ReportText.tests(work, language).ifPresent(facts::add);
        ReportText.commits(task, Markdown::code, language).ifPresent(facts::add);
        work.pushed()
                .ifPresent(pushed -> facts.add(
                        language.say("report.pushedTo", Markdown.code(pushed.remote() + "/" + pushed.branch()))));
        return facts;
    }

    private static List<String> remarks(TaskReport task, Language language) {
        List<String> texts = new ArrayList<>();
        if (task.outcome() == Outcome.ANSWERED) {
            task.work()
                    .flatMap(Work::answer)
                    .ifPresent(answer -> texts.add(Lines.shorten(answer, ReportText.ANSWER_CHARS)));
        } else {
            if (!task.succeeded()) {
                texts.add(task.reason());
                task.question().ifPresent(question -> texts.add(Lines.shorten(question, ReportText.ANSWER_CHARS)));
                task.work()
                        .ifPresent(work -> ReportText.notInReason(work.errorLines(), task)
                                .limit(ERRORS_SHOWN)
                                .forEach(texts::add));
            }
            texts.addAll(ReportText.agentsWords(task, language));
        }
        texts.addAll(task.allWarnings());
        return texts.stream().flatMap(text -> Lines.of(text).stream()).toList();
    }
}
