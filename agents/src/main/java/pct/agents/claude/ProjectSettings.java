package pct.agents.claude;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import pct.rules.config.Environment;
import pct.system.state.Ids;
import pct.system.state.Json;
import pct.system.state.PrivateFiles;
import pct.system.state.Resources;
import pct.system.state.StateHome;

/**
 * The folder that Claude Code takes the project's settings from, in place of the repository, whose own could allow any
 * command or run a hook. Claude Code still reads the instruction files in the repository, by its own rules.
 */
final class ProjectSettings {
    private ProjectSettings() {}

    /** Creates the folder unless it exists. Its name depends on its content, so an upgrade never edits one in use. */
    static Path folder(Path project, Environment environment) {
        ObjectNode all = (ObjectNode) Json.parse(Resources.text(ProjectSettings.class, "settings.json"));
        String settings = all.set("claudeMdExcludes", Json.strings(OutsideLinks.in(project, environment)))
                .toString();
        String hook = Resources.text(ProjectSettings.class, "move-hook.sh");
        StateHome home = new StateHome(environment.stateFolder());
        home.create();
        Path folder = home.scripts().resolve(Ids.of(settings + hook));
        PrivateFiles.folder(folder.resolve(".claude"));
        // Without the .git, Claude Code also loads the skills of a repository that holds this folder.
        Map.of(".claude/settings.json", settings, ".claude/move-hook.sh", hook, ".git", "")
                .forEach((name, text) -> {
                    if (!Files.exists(folder.resolve(name))) {
                        PrivateFiles.write(folder.resolve(name), text);
                    }
                });
        return folder;
    }
}
