package pct.executor.page;

import static java.util.stream.Collectors.joining;
import static pct.executor.page.Html.tag;
import static pct.executor.page.Html.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import pct.executor.report.NextSteps;
import pct.executor.report.Outcome;
import pct.executor.report.Placement;
import pct.executor.report.Report;
import pct.executor.report.TaskReport;
import pct.executor.report.TaskState;
import pct.executor.report.Work;
import pct.rules.message.Language;
import pct.system.log.Lines;
import pct.workspace.change.DiffStat;

/** One task on the page: its verdict, what the agent said, its change, and the commands that go on from there. */
record TaskCard(Report report, PageRedactor redactor, ChangeSection changes) {
    /** In a larger run, only the tasks that wait for the reader start unfolded. */
    private static final int OPEN_TASKS = 3;

    private static final int HEADING_CHARS = 160;
    private static final int PROSE_CHARS = 20_000;
    private static final int OUTPUT_LINES = 40;

    /** {@code placement} is the journal's, which a task has before it ends. */
    Html of(int number, Optional<Placement> placement) {
        TaskState task = report.tasks().get(number - 1);
        Badge badge = Badge.of(task, report.state(), language());
        List<String> names = task instanceof TaskReport ended
                ? ended.work().map(work -> work.changes().files()).orElse(List.of())
                : List.of();
        ChangeSection.Shown change = changes.of(number, placement, names);
        String instruction = redactor.prose(task.task().instruction());

        List<Html> body = new ArrayList<>();
        if (instruction.codePointCount(0, instruction.length()) > HEADING_CHARS) {
            body.add(Html.fold("details.more", false, text(language().say("page.instruction")), limited(instruction)));
        }
        if (task instanceof TaskReport ended) {
            body.addAll(result(ended));
            body.add(nextSteps(number));
        } else {
            ((TaskState.Open) task)
                    .activity()
                    .ifPresent(activity -> body.add(tag("p.reason", redactor.prose(activity.line()))));
        }
        if (!change.html().isEmpty()) {
            body.add(tag("h3", language().say(task instanceof TaskReport ? "page.changes" : "page.changesSoFar")));
            body.add(change.html());
        }
        Html head = Html.join(List.of(
                tag(
                        "span.title",
                        report.tasks().size() == 1 ? Html.NONE : tag("span.quiet", Integer.toString(number)),
                        tag("h2", redactor.prose(task.task().target().name())),
                        badge.html()),
                tag("span.instruction", Prose.inline(Lines.shorten(instruction, HEADING_CHARS))),
                change.size().map(this::size).orElse(Html.NONE)));
        return Html.fold(
                "details.task." + badge.tone().style(),
                report.tasks().size() <= OPEN_TASKS || badge.tone() == Badge.Tone.WAITING,
                head,
                tag("div.body", body));
    }

    private Language language() {
        return report.plan().language();
    }

    private Html size(DiffStat size) {
        return tag(
                "span.size",
                text(language().say("page.files", size.files())),
                ChangeSection.counts(size.insertions(), size.deletions()));
    }

    private List<Html> result(TaskReport task) {
        List<Html> parts = new ArrayList<>();
        Optional<String> answer = task.work().flatMap(Work::answer).filter(text -> !text.isBlank());
        boolean isAnswered = task.outcome() == Outcome.ANSWERED && answer.isPresent();
        if (!isAnswered) {
            parts.add(tag("p.reason", Prose.inline(redactor.prose(task.reason()))));
        }
        task.question().ifPresent(question -> parts.add(tag("div.question", Prose.block(redactor.prose(question)))));
        if (isAnswered) {
            parts.add(limited(redactor.prose(answer.orElseThrow())));
        }
        task.allWarnings().stream()
                .filter(warning -> !warning.equals(task.reason()))
                .forEach(warning -> parts.add(tag("p.warning", Prose.inline(redactor.prose(warning)))));
        parts.add(new TaskFacts(redactor, language()).of(task));
        task.work().ifPresent(work -> parts.add(errors(task, work)));
        if (!isAnswered && task.question().isEmpty()) {
            answer.ifPresent(text -> {
                parts.add(tag("h3", language().say("page.agentSaid")));
                parts.add(limited(redactor.prose(text)));
            });
        }
        return parts;
    }

    private Html errors(TaskReport task, Work work) {
        Html errors = output(work.errorLines());
        boolean hasFailed = task.outcome() == Outcome.FAILED
                || task.outcome() == Outcome.TIMEOUT
                || task.outcome() == Outcome.BLOCKED;
        Html last = hasFailed ? output(work.recentOutput()) : Html.NONE;
        return Html.join(List.of(
                errors.isEmpty()
                        ? Html.NONE
                        : Html.fold("details.more", hasFailed, text(language().say("page.errors")), errors),
                last.isEmpty()
                        ? Html.NONE
                        : Html.fold(
                                "details.more",
                                errors.isEmpty(),
                                text(language().say("page.output")),
                                last)));
    }

    private Html output(List<String> lines) {
        return tag(
                "pre",
                Lines.last(redactor.prose(String.join("\n", lines)).lines().toList(), OUTPUT_LINES).stream()
                        .map(line -> Lines.shorten(line, DiffBudget.LINE_CHARS))
                        .collect(joining("\n")));
    }

    private Html limited(String prose) {
        int leftOut = prose.codePointCount(0, prose.length()) - PROSE_CHARS;
        return Html.join(List.of(
                Prose.block(Lines.shorten(prose, PROSE_CHARS)),
                leftOut > 0 ? tag("p.note", language().say("page.moreText", leftOut + 1)) : Html.NONE));
    }

    private Html nextSteps(int number) {
        List<String> commands = new NextSteps(report, NextSteps.Reader.TERMINAL)
                .commands(number).stream()
                        .filter(command -> !command.startsWith("pct diff"))
                        .toList();
        return commands.isEmpty()
                ? Html.NONE
                : Html.join(List.of(
                        tag("h3", language().say("page.next")),
                        tag(
                                "div.commands",
                                commands.stream()
                                        .map(command -> tag("code", command))
                                        .toList())));
    }
}
