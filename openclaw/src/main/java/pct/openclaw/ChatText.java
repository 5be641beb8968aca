package pct.openclaw;

import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import pct.executor.report.Activity;
import pct.executor.report.NextSteps;
import pct.executor.report.Report;
import pct.executor.report.ReportMarkdown;
import pct.executor.report.TaskReport;
import pct.router.Target;
import pct.router.Task;
import pct.rules.config.Quantities;
import pct.rules.error.PctException;
import pct.rules.message.Language;
import pct.system.log.Lines;
import pct.system.log.Markdown;
import pct.system.state.Ids;

/** pct's chat messages. A chat renders Markdown, so all text that is not pct's own is formatted as code. */
public final class ChatText {
    /** A message is passed as one argument, which may be at most 128 KB. */
    private static final int MAX_CHARS = 20_000;

    private static final int TASKS_SHOWN = 20;
    private static final int PROJECTS_SHOWN = 40;

    private ChatText() {}

    public static String started(Report report, boolean isNew) {
        Language language = report.plan().language();
        String id = Markdown.code(report.handle());
        if (!isNew) {
            return language.say("chat.alreadyStarted", id);
        }
        List<Task> tasks = report.plan().tasks();
        return escapeDirectives(language.say("chat.started", id) + "\n\n"
                + tasks.stream()
                        .limit(TASKS_SHOWN)
                        .map(task -> planned(task, language))
                        .collect(joining("\n"))
                + (tasks.size() > TASKS_SHOWN
                        ? "\n" + language.say("chat.moreTasks", tasks.size() - TASKS_SHOWN)
                        : ""));
    }

    public static String report(Report report) {
        List<String> items = new ArrayList<>(ReportMarkdown.parts(report, NextSteps.Reader.CHAT));
        if (report.state() == Report.State.INTERRUPTED) {
            items.add(0, report.plan().language().say("chat.runInterrupted", report.handle()) + "\n");
        }
        return fitting(items, report);
    }

    static String following(Report report, Duration limit) {
        List<String> items = new ArrayList<>(List.of(
                report.plan().language().say("pr.following", Quantities.format(limit), "/pct cancel " + report.handle())
                        + "\n"));
        report.pullRequests().forEach(link -> items.add("- " + link.urlInMarkdown()));
        return fitting(items, report);
    }

    /** As many items about a run as fit into a message. */
    static String fitting(List<String> items, Report report) {
        int shown = 0;
        for (int chars = 0; shown < items.size() && (chars += items.get(shown).length()) <= MAX_CHARS; ) {
            shown++;
        }
        return escapeDirectives(String.join("\n", items.subList(0, shown))
                + (shown == items.size()
                        ? ""
                        : "\n\n" + report.plan().language().say("chat.restInShow", report.handle())));
    }

    /** For a message that names no project. */
    public static String whichProject(Language language, Collection<String> names) {
        String question = language.say("chat.whichProject");
        return escapeDirectives(question + "\n\n"
                + (names.isEmpty()
                        ? language.say("chat.noProjects")
                        : names.stream()
                                        .sorted()
                                        .limit(PROJECTS_SHOWN)
                                        .map(Markdown::code)
                                        .collect(joining(", "))
                                + (names.size() > PROJECTS_SHOWN ? ", …" : "")));
    }

    /** Formats output that may contain other programs' text as a code block. */
    public static String quoted(List<String> lines) {
        return escapeDirectives(String.join(
                "\n", Markdown.block(Lines.of(Lines.shorten(String.join("\n", lines), MAX_CHARS)))));
    }

    static String refusal(PctException problem, Language language) {
        return quoted(List.of(problem.message().in(language)));
    }

    static String brokenOff(String runId, String cause, Language language) {
        return language.say("chat.runInterrupted", Ids.handleOf(runId)) + "\n" + quoted(List.of(cause));
    }

    static String waiting(Task task, Activity activity) {
        return escapeDirectives("⏳ " + Markdown.code(task.target().name()) + ": " + Markdown.code(activity.line()));
    }

    static String alive(Report report, Duration time) {
        long ended =
                report.tasks().stream().filter(TaskReport.class::isInstance).count();
        return report.plan()
                .language()
                .say(
                        "chat.alive",
                        report.handle(),
                        Quantities.format(time.truncatedTo(ChronoUnit.MINUTES)),
                        ended,
                        report.tasks().size());
    }

    static String silent(Report report, int number, Duration time) {
        return escapeDirectives(report.plan()
                .language()
                .say(
                        "chat.silent",
                        report.handle(),
                        nameOf(report, number),
                        time.toMinutes(),
                        new NextSteps(report, NextSteps.Reader.CHAT).nameOf(number)));
    }

    /** Asks which task is meant, with the command for each. */
    static String whichTask(List<ChatTask> tasks, String verb) {
        Language language = tasks.get(0).report().plan().language();
        return escapeDirectives(language.say("chat.whichTask") + "\n\n"
                + tasks.stream()
                        .limit(TASKS_SHOWN)
                        .map(task -> planned(task.state().task(), language) + "\n  "
                                + Markdown.code("/pct " + verb + " "
                                        + new NextSteps(task.report(), NextSteps.Reader.CHAT).nameOf(task.number())
                                        + (verb.equals("reply") ? " …" : "")))
                        .collect(joining("\n")));
    }

    static String nameOf(Report report, int number) {
        return escapeDirectives(
                Markdown.code(report.tasks().get(number - 1).task().target().name()));
    }

    private static String planned(Task task, Language language) {
        String name = Markdown.code(task.target().name());
        return task.target() instanceof Target.Invalid invalid
                ? language.say("chat.invalidTask", name, Markdown.code(invalid.reason()))
                : language.say("chat.plannedTask", name, Markdown.code(task.instruction()));
    }

    /** OpenClaw reads these as directives to attach a file or to change the reply, even inside code. */
    private static String escapeDirectives(String text) {
        return text.replaceAll("(?i)(MEDIA|\\[(?=\\[))(?=[:\\[])", "$1\u200B");
    }
}
