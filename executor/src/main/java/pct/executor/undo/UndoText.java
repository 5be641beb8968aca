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
import pct.workspace.git.RepoPath;

/** What an undo did, for people and as JSON. */
public record UndoText(String runId, Language language) {
    public String of(Undone undone) {
        String name = Lines.oneLine(undone.project().name());
        String position = undone.branch().orElse("HEAD")
                + undone.head()
                        .map(id -> " " + ReportText.shortIds(List.of(id)))
                        .orElse("");
        List<String> lines = new ArrayList<>();
        if (undone.saved().isPresent()) {
            lines.add(language.say("undo.restored", name, position));
        } else if (!undone.touchedByRun()) {
            lines.add(language.say("undo.neverChanged", name));
        } else {
            lines.add(language.say("undo.unchanged", name));
        }
        undone.files().forEach((path, effect) -> lines.add("  " + describe(Lines.oneLine(path.toString()), effect)));
        undone.branches()
                .forEach(branch -> lines.add("  "
                        + language.say(
                                undone.deletedBranches().contains(branch) ? "undo.branchDeleted" : "undo.branch",
                                branch)));
        undone.tags().forEach(tag -> lines.add("  " + language.say("undo.tag", tag)));
        undone.stashes().forEach(stash -> lines.add("  " + language.say("undo.stash", Lines.oneLine(stash))));
        wayBack(undone).ifPresent(command -> lines.add(language.say("undo.wayBack", command)));
        undone.warnings().forEach(warning -> lines.add("⚠️ " + warning));
        return String.join("\n", lines);
    }

    public ObjectNode json(Undone undone) {
        ObjectNode json = Json.object()
                .put("project", undone.project().name())
                .put("projectDir", undone.project().root().toString())
                .put("changed", undone.saved().isPresent())
                .put("branch", undone.branch().orElse(null))
                .put("head", undone.head().orElse(null))
                .put("restoreCommand", wayBack(undone).orElse(null));
        json.set(
                "files",
                Json.strings(
                        undone.files().keySet().stream().map(RepoPath::toString).toList()));
        json.set("branches", Json.strings(undone.branches()));
        json.set("tags", Json.strings(undone.tags()));
        json.set("stashes", Json.strings(undone.stashes()));
        return json.set("warnings", Json.strings(undone.warnings()));
    }

    private String describe(String file, Undone.Effect effect) {
        return switch (effect) {
            case RESTORED -> language.say("undo.fileRestored", file);
            case REMOVED -> language.say("undo.fileRemoved", file);
            case MERGED -> language.say("undo.fileMerged", file);
        };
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
