package pct.executor.push;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import pct.rules.config.Environment;
import pct.rules.error.FileAction;
import pct.system.state.PrivateFiles;
import pct.system.state.Resources;
import pct.workspace.git.GitFolders;

/** Git hooks for an agent's own commands. One checks its pushes, and all then call the repository's own hooks. */
public final class PushGuard {
    /** Unlike GIT_CONFIG_KEY_0, this name survives an agent's filter on variables that look like secrets. */
    private static final String VARIABLE = "GIT_CONFIG_PARAMETERS";

    private static final List<String> HOOKS = List.of(
            "applypatch-msg",
            "commit-msg",
            "post-applypatch",
            "post-checkout",
            "post-commit",
            "post-index-change",
            "post-merge",
            "post-rewrite",
            "pre-applypatch",
            "pre-auto-gc",
            "pre-commit",
            "pre-merge-commit",
            "pre-push",
            "pre-rebase",
            "prepare-commit-msg",
            "reference-transaction");

    private PushGuard() {}

    /** Writes the hooks into a folder, and returns the variables that make git use them. */
    public static Map<String, String> install(Path folder, Path root, PushRules rules, Path bash) {
        Path script = folder.resolve("hook.sh");
        // Each git command of the agent's runs a hook, and PATH may have lost bash by then.
        PrivateFiles.write(
                PrivateFiles.folder(folder).resolve("hook.sh"),
                "#!" + bash + " -p\n" + Resources.text(PushGuard.class, "hook.sh"));
        Map<String, String> variables = setting("core.hooksPath=" + folder);
        PrivateFiles.write(folder.resolve("setting"), requireNonNull(variables.get(VARIABLE)));
        PrivateFiles.write(
                folder.resolve("repository"), GitFolders.of(root).common().toString());
        PrivateFiles.write(
                folder.resolve("rules"), rules.lines().map(line -> line + "\n").collect(joining()));
        try {
            Files.setPosixFilePermissions(script, PosixFilePermissions.fromString("rwx------"));
            for (String hook : HOOKS) {
                Files.deleteIfExists(folder.resolve(hook));
                Files.createLink(folder.resolve(hook), script);
            }
        } catch (IOException e) {
            throw FileAction.WRITE.failure(folder, e);
        }
        return variables;
    }

    /** The variables that give git a setting, written as {@code key=value}. */
    public static Map<String, String> setting(String setting) {
        return Map.of(VARIABLE, "'" + setting.replace("'", "'\\''") + "'");
    }

    /** The guard's variables, appended to any values that the caller has set in them. */
    public static Map<String, String> after(Environment caller, Map<String, String> guard) {
        return caller.get(VARIABLE)
                .filter(own -> guard.containsKey(VARIABLE))
                .map(own -> Map.of(VARIABLE, own + " " + guard.get(VARIABLE)))
                .orElse(guard);
    }
}
