package pct.system.state;

import java.nio.file.Files;
import java.nio.file.Path;

/** The layout of {@code $PCT_HOME}. Asking for a path creates nothing. */
public record StateHome(Path root) {
    public Path runs() {
        return root.resolve("runs");
    }

    public Path projects() {
        return root.resolve("projects");
    }

    /** Held while a name is chosen for a project or its session. */
    public Path namesLock() {
        return projects().resolve("names.lock");
    }

    /** Held while a run or a message id is added or removed. */
    public Path runsLock() {
        return root.resolve("runs.lock");
    }

    public Path messages() {
        return root.resolve("messages");
    }

    public Path conversations() {
        return root.resolve("conversations");
    }

    public Path workspaces() {
        return root.resolve("workspaces");
    }

    /** The saved files of all runs, each content once. */
    public Path contents() {
        return root.resolve("contents");
    }

    public Path scripts() {
        return root.resolve("scripts");
    }

    /** Creates the folder, hidden from git in case the home folder is a repository. */
    public void create() {
        if (!Files.isDirectory(root)) {
            PrivateFiles.write(PrivateFiles.folder(root).resolve(".gitignore"), "*\n");
        }
    }
}
