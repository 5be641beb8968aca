package pct.executor.report;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import pct.executor.agent.Usage;
import pct.executor.store.Json;

/** Reports as JSON. Every task has every key, with null or an empty list where there is nothing to tell. */
public final class ReportJson {
    private ReportJson() {}

    public static ObjectNode of(Report report) {
        ObjectNode json = PlanJson.heading(report.plan())
                .put("runId", report.runId())
                .put("state", report.state().name().toLowerCase(Locale.ROOT))
                .put("success", report.isSuccess());
        ArrayNode tasks = json.putArray("tasks");
        report.tasks().forEach(task -> tasks.add(of(task)));
        report.plan().tasks().stream().skip(report.tasks().size()).forEach(task -> tasks.add(PlanJson.of(task)));
        return json;
    }

    /** One task on its own, as {@code auto} prints it and its report file holds it. */
    public static ObjectNode of(String runId, TaskReport task) {
        return Json.document().put("runId", runId).setAll(of(task));
    }

    private static ObjectNode of(TaskReport task) {
        Optional<Work> work = task.work();
        Changes changes = work.map(Work::changes).orElse(Changes.NONE);
        ObjectNode json = PlanJson.of(task.task())
                .put("agent", work.flatMap(Work::agent).or(task.task()::agent).orElse(null))
                .put("session", work.map(Work::session).orElse(null))
                .put("success", task.outcome().isSuccess())
                .put("outcome", task.outcome().label())
                .put("reason", task.reason())
                .put("attempts", task.attempts())
                .put("finalExitCode", task.finalExitCode().orElse(null))
                .put("lastCommand", work.map(Work::lastCommand).orElse(""))
                .put("phase", task.attempts() == 0 ? null : "attempt-" + task.attempts());
        json.set("check", work.flatMap(ReportJson::check).orElse(null));
        json.set("changedFiles", Json.strings(changes.files()));
        json.set("commits", Json.strings(changes.commits()));
        json.putNull("pushed");
        json.put("answer", work.flatMap(Work::answer).orElse(null));
        json.set("warnings", Json.strings(task.warnings()));
        json.set("errorLines", Json.strings(work.map(Work::errorLines).orElse(List.of())));
        json.put("recentOutput", String.join("\n", work.map(Work::recentOutput).orElse(List.of())));
        json.set("usage", work.flatMap(Work::usage).map(ReportJson::usage).orElse(null));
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

    private static ObjectNode usage(Usage usage) {
        return Json.object()
                .put("inputTokens", usage.inputTokens())
                .put("cachedInputTokens", usage.cachedInputTokens())
                .put("outputTokens", usage.outputTokens());
    }
}
