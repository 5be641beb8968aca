package pct.executor.undo;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import pct.executor.report.ReportText;
import pct.rules.message.Language;
import pct.system.log.Lines;
import pct.system.process.ShellWords;
import pct.system.state.Json;

/** What an undo did, for people and as JSON. */
public record UndoText(String runId, Language language) {
    public String of(Undone undone) {
        String name = Lines.oneLine(undone.project().name());
        String position = undone.branch().orElse("HEAD")
                + undone.head()
                        .map(id -> " " + ReportText.shortIds(List.of(id)))
                        .orElse("");
        List<String> lines = new ArrayList<>();
        lines.add(wayBack(undone)
                .map(command -> language.say("undo.restored", name, position, command))
                .orElse(language.say("undo.unchanged", name)));
        undone.warnings().forEach(warning -> lines.add("⚠️ " + warning));
        return String.join("\n", lines);
    }

    public ObjectNode json(Undone undone) {
        return Json.object()
                .put("project", undone.project().name())
                .put("projectDir", undone.project().root().toString())
                .put("changed", undone.saved().isPresent())
                .put("branch", undone.branch().orElse(null))
                .put("head", undone.head().orElse(null))
                .put("restoreCommand", wayBack(undone).orElse(null))
                .set("warnings", Json.strings(undone.warnings()));
    }

    private Optional<String> wayBack(Undone undone) {
        return undone.saved()
                .map(number -> ShellWords.join(List.of(
                        "pct",
                        "undo",
                        runId,
                        "--restore",
                        number.toString(),
                        "--project",
                        undone.project().name())));
    }
}
