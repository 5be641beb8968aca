package pct.system.state;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import pct.rules.error.FileAction;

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

    /** For each chat, the runs that it may still speak of. */
    public Path chats() {
        return root.resolve("chats");
    }

    /** A file for each run whose chat has yet to hear of its end. */
    public Path unreported() {
        return root.resolve("unreported");
    }

    public Path conversations() {
        return root.resolve("conversations");
    }

    public Path workspaces() {
        return root.resolve("workspaces");
    }

    /** pct's own clones of the git URLs in task files. It is a real path, as every project's is. */
    public Path clones() {
        try {
            return root.toFile().getCanonicalFile().toPath().resolve("clones");
        } catch (IOException e) {
            throw FileAction.OPEN.failure(root, e);
        }
    }

    /** The saved files of all runs, each content once. */
    public Path contents() {
        return root.resolve("contents");
    }

    /** What confined programs have added to the package caches, for each project. */
    public Path caches() {
        return root.resolve("caches");
    }

    public Path secretDigests() {
        return root.resolve("secret-digests");
    }

    /** The folder that holds a copy of one of pct's own scripts. An upgrade never edits one that is running. */
    public Path folderWithScript(Class<?> owner, String name) {
        String text = Resources.text(owner, name);
        Path folder = PrivateFiles.folder(scripts().resolve(Ids.of(text)));
        if (!Files.exists(folder.resolve(name))) {
            PrivateFiles.write(folder.resolve(name), text);
        }
        return folder;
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
