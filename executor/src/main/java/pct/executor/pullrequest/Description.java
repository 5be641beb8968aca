package pct.executor.pullrequest;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import pct.executor.journal.Repair;
import pct.executor.report.LocalPaths;
import pct.executor.report.Outcome;
import pct.executor.report.ReportText;
import pct.executor.report.TaskReport;
import pct.executor.report.Work;
import pct.executor.step.Assignment;
import pct.executor.step.PullRequestPlan;
import pct.executor.step.Services;
import pct.forge.api.Issue;
import pct.forge.text.Harmless;
import pct.forge.text.IssueReferences;
import pct.forge.text.Marks;
import pct.forge.text.Template;
import pct.rules.message.Language;
import pct.system.log.Lines;
import pct.system.log.Markdown;
import pct.workspace.git.Git;

/** Words a pull request and the answers on it. All text that pct did not write is redacted, and formatted as code. */
record Description(Assignment assignment, PullRequestPlan plan, Services services, List<Issue> issues) {
    private static final int TITLE_CHARS = 100;
    private static final int TASK_CHARS = 3_000;
    private static final int SUMMARY_CHARS = 6_000;
    private static final int TEMPLATE_CHARS = 30_000;
    private static final int FILES_SHOWN = 30;
    private static final int SUBJECTS_SHOWN = 20;

    /** The subject of the task's first commit, or else of the branch's first. {@code commits} are the branch's. */
    String title(TaskReport report, List<String> commits) {
        String commit = report.work().orElseThrow().changes().commits().stream()
                .findFirst()
                .orElse(commits.get(0));
        IssueReferences references = new IssueReferences(assignment.task().instruction(), services.rules());
        // "Fix #12" tells a reader nothing.
        String subject = issues.stream()
                .filter(any -> references.areAllItSays()
                        && !new IssueReferences(subjectOf(commit).replaceAll("[()]", ""), services.rules())
                                .all()
                                .isEmpty())
                .map(issue -> issue.title() + " (#" + issue.number() + ")")
                .findFirst()
                .orElseGet(() -> subjectOf(commit));
        return Lines.shorten(harmless().line(Lines.oneLine(outward(subject))), TITLE_CHARS);
    }

    String body(TaskReport report) {
        Work work = report.work().orElseThrow();
        List<String> parts = new ArrayList<>();
        parts.add(language().say("pr.bodyTask"));
        parts.add(block(assignment.task().words(), TASK_CHARS));
        work.answer()
                .filter(not(String::isBlank))
                .ifPresent(answer -> parts.addAll(List.of(
                        language()
                                .say(
                                        "pr.bodySummary",
                                        code(work.agent().orElse(language().say("report.agent")))),
                        block(answer, SUMMARY_CHARS))));
        if (!issues.isEmpty()) {
            parts.add(language()
                    .say(
                            "pr.bodyIssues",
                            issues.stream().map(issue -> "#" + issue.number()).collect(joining(", "))));
        }
        List<String> files = work.changes().files();
        if (!files.isEmpty()) {
            parts.add(language()
                            .say(
                                    "report.changedWithCount",
                                    files.size(),
                                    files.stream()
                                                    .limit(FILES_SHOWN)
                                                    .map(this::code)
                                                    .collect(joining(", "))
                                            + (files.size() > FILES_SHOWN ? ", …" : ""))
                    + ReportText.size(report));
        }
        return template().fill(String.join("\n\n", parts), evidence(report), services.rules()) + "\n\n"
                + Marks.ofTask(plan.digest());
    }

    String answer(TaskReport report, Repair repair, String commit) {
        if (!report.succeeded()) {
            return language().say("pr.answerUnsuccessful", report.outcome().in(language()));
        }
        List<String> causes = new ArrayList<>();
        repair.failures().stream()
                .limit(SUBJECTS_SHOWN)
                .forEach(job -> causes.add(language().say("pr.causeCi", code(job.name()))));
        if (repair.conflicts()) {
            causes.add(language().say("pr.causeConflict", code(plan.base())));
        }
        repair.comments().stream()
                .limit(SUBJECTS_SHOWN)
                .forEach(comment ->
                        causes.add(language().say("pr.causeComment", code(comment.author()), code(comment.text()))));
        boolean isAnswer = report.outcome() == Outcome.ANSWERED;
        return Stream.of(
                        isAnswer ? language().say("pr.answerOnly") : language().say("pr.answerPushed", commit),
                        causes.stream().map(cause -> "- " + cause).collect(joining("\n")),
                        block(report.work().flatMap(Work::answer).orElse(""), SUMMARY_CHARS),
                        isAnswer ? "" : evidence(report))
                .filter(not(String::isEmpty))
                .collect(joining("\n\n"));
    }

    /** Of work that has been pushed. */
    String evidence(TaskReport report) {
        Work work = report.work().orElseThrow();
        List<String> lines = new ArrayList<>();
        lines.add(language()
                        .say(
                                report.outcome() == Outcome.VERIFIED ? "pr.bodyVerified" : "pr.bodyUnverified",
                                work.pushed().orElseThrow().commit())
                + "\n");
        work.checked().stream()
                .flatMap(checked -> checked.commands().stream())
                .forEach(command -> command.exitCode()
                        .ifPresent(exit ->
                                lines.add("- " + language().say("report.check", code(command.command()), exit))));
        ReportText.tests(work, language()).ifPresent(line -> lines.add("- " + line));
        if (report.outcome() != Outcome.VERIFIED) {
            lines.add("\n" + block(report.reason(), TASK_CHARS));
        }
        return String.join("\n", lines).strip();
    }

    /** The base's, and never one that the agent has written. */
    private Template template() {
        Git git = services.git();
        Path root = assignment.project().root();
        String[] inFolders = Stream.concat(
                        Stream.of("ls-tree", "-rz", "--name-only", plan.baseCommit(), "--"), Template.FOLDERS.stream())
                .toArray(String[]::new);
        List<String> files = Git.entries(
                Git.text(git.run(root, "ls-tree", "-z", "--name-only", plan.baseCommit()) + git.run(root, inFolders)));
        return new Template(Template.among(files)
                .flatMap(file -> git.answer(root, "cat-file", "blob", plan.baseCommit() + ":" + file))
                .filter(text -> text.length() <= TEMPLATE_CHARS)
                .orElse(""));
    }

    private String subjectOf(String commit) {
        return services.git()
                .answer(
                        assignment.project().root(),
                        "log",
                        "-1",
                        "--no-show-signature",
                        "--encoding=UTF-8",
                        "--format=%s",
                        commit)
                .orElseThrow();
    }

    private String block(String text, int chars) {
        return harmless().block(outward(text), chars);
    }

    private String code(String text) {
        return Markdown.code(harmless().line(outward(text)));
    }

    private String outward(String text) {
        return new LocalPaths(
                        services.environment().home(),
                        services.home(),
                        List.of(assignment.project().root()))
                .inProse(services.redactor().text(text));
    }

    private Harmless harmless() {
        return new Harmless(services.rules());
    }

    private Language language() {
        return assignment.language();
    }
}
