package pct.executor.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static pct.executor.page.Html.tag;

import java.nio.file.Path;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import pct.agents.turn.Usage;
import pct.executor.isolated.Decisions;
import pct.executor.journal.Run;
import pct.executor.report.LocalPaths;
import pct.executor.report.PlanText;
import pct.executor.report.Report;
import pct.executor.report.TaskReport;
import pct.executor.report.Work;
import pct.rules.message.Language;
import pct.system.log.Lines;
import pct.system.settings.UserSettings;
import pct.system.state.Ids;
import pct.system.state.Resources;

/** The whole page of a run, in the language of its plan. */
public final class RunPage {
    private static final int TITLE_CHARS = 60;
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm 'UTC'", Locale.ROOT).withZone(ZoneOffset.UTC);

    /** The policy allows the page's own style sheet and nothing else, in case some text should ever become markup. */
    private static final String DOCUMENT = """
            <!DOCTYPE html>
            <html lang="%s">
            <head>
            <meta charset="utf-8">
            <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'sha256-%s'; base-uri 'none'; form-action 'none'">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <meta name="color-scheme" content="light dark">
            <meta name="format-detection" content="telephone=no, date=no, address=no, email=no">
            <title>%s</title>
            <style>%s</style>
            </head>
            <body>%s</body>
            </html>""";

    private final Report report;
    private final Language language;
    private final PageRedactor redactor;

    private RunPage(Report report, PageRedactor redactor) {
        this.report = report;
        this.language = report.plan().language();
        this.redactor = redactor;
    }

    /** {@code saved} has the run's changes. */
    public static String of(Run run, Decisions saved, UserSettings user) {
        Report report = run.report();
        List<Path> projects = report.plan().repositories();
        projects.forEach(user.redactor()::include);
        LocalPaths paths = LocalPaths.of(user, projects);
        return new RunPage(report, new PageRedactor(user.redactor(), paths)).document(run, saved);
    }

    private String document(Run run, Decisions saved) {
        ChangeSection changes = new ChangeSection(saved, redactor, language);
        TaskCard card = new TaskCard(report, redactor, changes);
        Html tasks = tag(
                "main",
                run.tasks()
                        .map(task -> card.of(task.number(), task.placement()))
                        .toList());
        Html body = Html.join(List.of(header(), tasks, footer(changes.isCut())));
        String style = Resources.text(RunPage.class, "page.css");
        String digest = Base64.getEncoder().encodeToString(Ids.sha256().digest(style.getBytes(UTF_8)));
        return DOCUMENT.formatted(language.say("page.language"), digest, Html.escape(title()), style, body.markup());
    }

    private String title() {
        String names = report.plan().tasks().stream()
                .map(task -> task.target().name())
                .distinct()
                .collect(joining(", "));
        return Lines.shorten(redactor.prose(names).replaceAll("\\p{C}", " "), TITLE_CHARS) + " · pct " + report.runId();
    }

    private Html header() {
        String state = switch (report.state()) {
            case RUNNING -> language.say("page.runIsRunning");
            case INTERRUPTED -> language.say("page.runIsInterrupted", report.runId());
            case CANCELLED -> language.say("page.runIsCancelled", report.runId());
            case FINISHED -> "";
        };
        return tag(
                "header",
                tag("h1", language.say("page.run", report.runId())),
                tag("p.quiet", TIME.format(report.createdAt())),
                report.tasks().size() > 1 ? totals() : Html.NONE,
                tag("p.state", Prose.inline(state)));
    }

    private Html totals() {
        Map<Badge, Long> counts = report.tasks().stream()
                .collect(groupingBy(task -> Badge.of(task, report.state(), language), LinkedHashMap::new, counting()));
        Html badges = tag(
                "p.totals",
                counts.entrySet().stream()
                        .sorted(Comparator.comparing(count -> count.getKey().tone()))
                        .map(count -> count.getKey().counted(count.getValue()))
                        .toList());
        Html tokens = report.tasks().stream()
                .flatMap(task ->
                        task instanceof TaskReport ended ? ended.work().flatMap(Work::usage).stream() : Stream.empty())
                .reduce(Usage::plus)
                .map(usage -> tag("p.quiet", language.say("page.totalTokens", TaskFacts.tokens(usage, language))))
                .orElse(Html.NONE);
        return Html.join(List.of(tokens, badges));
    }

    private Html footer(boolean isCut) {
        List<String> notes =
                new ArrayList<>(PlanText.passedOver(report.plan(), text -> Lines.oneLine(redactor.prose(text))));
        if (isCut) {
            notes.add(language.say(
                    "page.limits",
                    DiffBudget.LINE_CHARS,
                    DiffBudget.FILE_LINES,
                    DiffBudget.TASK_FILES,
                    DiffBudget.PAGE_LINES,
                    DiffBudget.PAGE_CHARS,
                    report.runId() + (report.tasks().size() == 1 ? "" : " --task N")));
        }
        return tag(
                "footer",
                notes.stream().map(note -> tag("p", Prose.inline(note))).toList());
    }
}
