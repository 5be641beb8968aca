package pct.workspace.project;

import java.nio.file.Files;
import java.nio.file.Path;
import pct.router.Target;
import pct.system.state.Ids;
import pct.system.state.StateHome;

/**
 * A project and its subfolder of the state folder.
 *
 * @param root the real path of its folder
 */
public record Project(Path root, Path stateFolder) {
    public static Project at(Path root, StateHome home) {
        return new Project(root, home.projects().resolve(Ids.of(root.toString())));
    }

    public String name() {
        return new Target.Repository(root).name();
    }

    /** The owner id on this project's tmux session. Sessions of another state folder count as someone else's. */
    public String mark() {
        return Ids.of(stateFolder.toString());
    }

    /** Whether it is under git. The terminal commands also work in a plain folder. */
    public boolean isRepository() {
        return isRoot(root);
    }

    public static boolean isRoot(Path folder) {
        // In a linked worktree or a submodule, .git is a file.
        return Files.isRegularFile(folder.resolve(".git")) || Files.exists(folder.resolve(".git/HEAD"));
    }
}
