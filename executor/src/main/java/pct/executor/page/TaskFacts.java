package pct.executor.page;

import static pct.executor.page.Html.tag;
import static pct.executor.page.Html.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import pct.agents.turn.Usage;
import pct.checks.results.TestCounts;
import pct.executor.report.Checked;
import pct.executor.report.Placement;
import pct.executor.report.ReportText;
import pct.executor.report.TaskReport;
import pct.executor.report.Work;
import pct.rules.config.Quantities;
import pct.rules.message.Language;

/** The table of an ended task: where its work is, its tests and checks, and what it took. */
record TaskFacts(PageRedactor redactor, Language language) {
    Html of(TaskReport task) {
        List<Html> rows = new ArrayList<>();
        rows.add(row(
                language.say("page.work"),
                whereabouts(task).stream()
                        .map(line -> tag("div", Prose.inline(redactor.name(line))))
                        .toList()));
        task.host().ifPresent(host -> rows.add(row(language.say("page.host"), List.of(text(host)))));
        task.work().ifPresent(work -> {
            rows.add(row(
                    language.say("page.tests"),
                    work.tests().map(this::tests).stream().toList()));
            rows.add(row(
                    language.say("page.check"),
                    commands(work).stream().map(this::check).toList()));
            String time = Quantities.format(task.duration().plusMillis(999));
            work.agent()
                    .ifPresent(agent -> rows.add(row(
                            language.say("page.agent"),
                            List.of(text(language.say("page.effort", redactor.name(agent), work.attempts(), time))))));
            rows.add(row(
                    language.say("page.tokens"),
                    work.usage().map(usage -> text(tokens(usage, language))).stream()
                            .toList()));
        });
        return tag("dl", rows);
    }

    static String tokens(Usage usage, Language language) {
        return language.say(
                "page.usage",
                grouped(usage.inputTokens()),
                grouped(usage.cachedInputTokens()),
                grouped(usage.outputTokens()));
    }

    private static String grouped(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    private static Html row(String label, List<Html> values) {
        return values.isEmpty() ? Html.NONE : Html.join(List.of(tag("dt", label), tag("dd", values)));
    }

    private List<String> whereabouts(TaskReport task) {
        List<String> lines = new ArrayList<>();
        if (task.placement().isPresent()) {
            placed(task.placement().get()).ifPresent(lines::add);
        } else if (task.isApplied()) {
            lines.add(language.say("page.inPlace"));
        }
        task.work().ifPresent(work -> {
            List<String> commits = work.changes().commits();
            if (!commits.isEmpty()) {
                lines.add(language.say("page.commits", commits.size(), ReportText.shortIds(commits)));
            }
            work.pushed()
                    .ifPresent(pushed ->
                            lines.add(language.say("page.pushed", redactor.prose(pushed.remote()), pushed.branch())));
        });
        task.pullRequest().ifPresent(link -> lines.add(link.line(link.url(), language)));
        return lines;
    }

    private Optional<String> placed(Placement placement) {
        return switch (placement.state()) {
            case EMPTY -> Optional.empty();
            case HELD -> Optional.of(language.say("page.held"));
            case APPLIED ->
                Optional.of(placement
                        .branch()
                        .map(branch -> language.say("page.onBranch", branch))
                        .orElseGet(() -> language.say(
                                placement.commits().isEmpty() ? "page.appliedUncommitted" : "page.applied")));
            case REJECTED -> Optional.of(language.say("page.rejected"));
            case UNDONE -> Optional.of(language.say("page.undone"));
            case CONTINUED -> Optional.of(language.say("page.continued"));
        };
    }

    private Html tests(TestCounts counts) {
        int passed = counts.run() - counts.failed();
        return tag(
                "span.tests",
                counts.failed() == 0
                        ? Html.NONE
                        : tag("span.removed", language.say("page.testsFailed", counts.failed())),
                tag(passed == 0 ? "span" : "span.added", language.say("page.testsPassed", passed)),
                counts.skipped() == 0 ? Html.NONE : tag("span", language.say("page.testsSkipped", counts.skipped())));
    }

    /** An older run knows its check only as a whole. */
    private static List<Checked.Command> commands(Work work) {
        return work.checked()
                .map(Checked::commands)
                .orElseGet(() ->
                        work
                                .check()
                                .map(check -> new Checked.Command(check, work.checkExitCode(), Optional.empty()))
                                .stream()
                                .toList());
    }

    private Html check(Checked.Command command) {
        Html ending = command.exitCode()
                .map(code ->
                        code == 0 ? tag("span.added", "✓") : tag("span.removed", language.say("page.exitCode", code)))
                .orElseGet(() -> tag("span.quiet", language.say("page.notRun")));
        return tag("div.check", tag("code", redactor.prose(command.command())), text(" "), ending);
    }
}
