package pct.executor.report;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pct.agents.turn.Usage;
import pct.checks.results.TestCounts;
import pct.system.log.Lines;
import pct.system.state.Json;
import pct.workspace.change.DiffStat;

/** Reports as JSON. Every ended task has every key, with null or an empty list where there is no value. */
public final class ReportJson {
    private ReportJson() {}

    public static ObjectNode of(Report report) {
        ObjectNode json = PlanJson.heading(report.plan()).setAll(heading(report));
        json.putArray("tasks")
                .addAll(report.tasks().stream().map(ReportJson::of).toList());
        json.set("usage", report.usage().map(Usage::json).orElse(null));
        return json.set("next", Json.strings(new NextSteps(report, NextSteps.Reader.TERMINAL).all()));
    }

    /** A run in a list of runs. {@code sendStatus} says whether its report has reached its chat. */
    public static ObjectNode brief(Report report, Optional<String> sendStatus) {
        ObjectNode json = heading(report);
        ArrayNode tasks = json.putArray("tasks");
        report.tasks()
                .forEach(task -> tasks.addObject()
                        .put("project", task.task().target().name())
                        .put("instruction", Lines.oneLine(task.task().instruction()))
                        .put(
                                "outcome",
                                task instanceof TaskReport ended
                                        ? ended.outcome().label()
                                        : null));
        return json.put("delivery", sendStatus.orElse(null));
    }

    /** One task on its own, as {@code auto} prints it and its report file holds it. */
    public static ObjectNode of(String runId, TaskState task) {
        return Json.document().put("runId", runId).setAll(of(task));
    }

    public static ObjectNode of(DiffStat size) {
        return Json.object()
                .put("files", size.files())
                .put("insertions", size.insertions())
                .put("deletions", size.deletions());
    }

    private static ObjectNode heading(Report report) {
        return Json.object()
                .put("runId", report.runId())
                .put("handle", report.handle())
                .put(
                        "createdAt",
                        report.createdAt().truncatedTo(ChronoUnit.SECONDS).toString())
                .put("state", report.state().label())
                .put("success", report.isSuccess());
    }

    private static ObjectNode of(TaskState task) {
        return task instanceof TaskReport ended ? ofEnded(ended) : ofOpen((TaskState.Open) task);
    }

    private static ObjectNode ofOpen(TaskState.Open task) {
        int attempts = task.activity().map(Activity::attempt).orElse(0);
        return PlanJson.of(task.task())
                .put("success", false)
                .putNull("branch")
                .putNull("pullRequest")
                .putNull("outcome")
                .put("host", task.activity().flatMap(Activity::host).orElse(null))
                .put("attempts", attempts)
                .put("phase", phase(attempts).orElse(null))
                .put(
                        "stage",
                        task.activity()
                                .map(activity -> activity.stage().label())
                                .orElse(null))
                .put("activity", task.activity().map(Activity::line).orElse(null))
                .put(
                        "waitingUntil",
                        task.activity()
                                .flatMap(Activity::waitingUntil)
                                .map(Instant::toString)
                                .orElse(null));
    }

    private static Optional<String> phase(int attempts) {
        return Optional.of("attempt-" + attempts).filter(phase -> attempts > 0);
    }

    private static ObjectNode ofEnded(TaskReport task) {
        Optional<Work> work = task.work();
        Changes changes = work.map(Work::changes).orElse(Changes.NONE);
        ObjectNode json = PlanJson.of(task.task())
                .put("agent", work.flatMap(Work::agent).or(task.task()::agent).orElse(null))
                .put("session", work.map(Work::session).orElse(null))
                .put("host", task.host().orElse(null))
                .put("success", task.outcome().isSuccess())
                .put("outcome", task.outcome().label())
                .put("reason", task.reason())
                .put("attempts", task.attempts())
                .put("finalExitCode", task.finalExitCode().orElse(null))
                .put("lastCommand", work.map(Work::lastCommand).orElse(""))
                .put("phase", phase(task.attempts()).orElse(null));
        json.putArray("handOvers")
                .addAll(work.stream()
                        .flatMap(done -> done.handOvers().stream())
                        .map(it -> Json.object()
                                .put("from", it.from())
                                .put("to", it.to())
                                .put("reason", it.reason()))
                        .toList());
        json.set("review", work.flatMap(Work::review).map(ReportJson::review).orElse(null));
        json.set("check", work.flatMap(ReportJson::check).orElse(null));
        json.putArray("checks").addAll(work.stream().flatMap(ReportJson::checks).toList());
        json.set("tests", work.flatMap(Work::tests).map(ReportJson::tests).orElse(null));
        json.set("changedFiles", Json.strings(changes.files()));
        json.set("commits", Json.strings(changes.commits()));
        json.put("applied", task.isApplied())
                .put("held", task.isHeld())
                .put("branch", task.placement().flatMap(Placement::branch).orElse(null));
        json.set(
                "diffStat",
                task.placement().map(Placement::size).map(ReportJson::of).orElse(null));
        json.set("pushed", work.flatMap(Work::pushed).map(ReportJson::pushed).orElse(null));
        json.set("pullRequest", task.pullRequest().map(PullRequestLink::json).orElse(null));
        json.put("answer", work.flatMap(Work::answer).orElse(null));
        json.put("question", task.question().orElse(null));
        json.set("replies", Json.strings(task.task().replies()));
        json.set("warnings", Json.strings(task.allWarnings()));
        json.set("errorLines", Json.strings(work.map(Work::errorLines).orElse(List.of())));
        json.put("recentOutput", String.join("\n", work.map(Work::recentOutput).orElse(List.of())));
        json.set("usage", work.flatMap(Work::usage).map(Usage::json).orElse(null));
        return json.put("durationMs", task.duration().toMillis())
                .put("log", work.map(done -> done.log().toString()).orElse(null))
                .put("reportFile", task.file().toString());
    }

    private static Optional<ObjectNode> check(Work work) {
        return work.check()
                .map(command -> Json.object()
                        .put("command", command)
                        .put("exitCode", work.checkExitCode().orElse(null)));
    }

    private static Stream<ObjectNode> checks(Work work) {
        return work.checked()
                .map(checked -> checked.commands().stream())
                .orElseGet(() -> work.check().stream()
                        .map(command -> new Checked.Command(command, work.checkExitCode(), Optional.empty())))
                .map(each -> Json.object()
                        .put("command", each.command())
                        .put("exitCode", each.exitCode().orElse(null))
                        .<ObjectNode>set(
                                "tests", each.tests().map(ReportJson::tests).orElse(null)));
    }

    private static ObjectNode tests(TestCounts counts) {
        return Json.object()
                .put("run", counts.run())
                .put("failed", counts.failed())
                .put("skipped", counts.skipped());
    }

    private static ObjectNode review(SecondOpinion review) {
        return Json.object()
                .put("agent", review.agent())
                .put("approved", review.approves())
                .put("rounds", review.rounds())
                .put("text", review.text());
    }

    private static ObjectNode pushed(Pushed pushed) {
        return Json.object()
                .put("remote", pushed.remote())
                .put("branch", pushed.branch())
                .put("commit", pushed.commit());
    }
}
