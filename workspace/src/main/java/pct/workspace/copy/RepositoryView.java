package pct.workspace.copy;

import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pct.rules.error.PctException;
import pct.system.state.PrivateFiles;
import pct.workspace.change.FileTree;
import pct.workspace.change.ObjectStore;
import pct.workspace.git.Commits;
import pct.workspace.git.Git;
import pct.workspace.git.LocalFiles;

/** Reads a repository that an agent or a hook has written to. It is valid until the next view is opened. */
public record RepositoryView(Git git, Path folder, ObjectStore store) {
    public Optional<String> head() {
        return git.commit(folder, "HEAD");
    }

    public Optional<String> branch() {
        return git.branch(folder);
    }

    public Map<String, String> refs() {
        return Commits.refs(git, folder);
    }

    /** Empty if it cannot be read. */
    public FileTree index() {
        try {
            return ObjectStore.listIndex(git, folder);
        } catch (PctException unreadable) {
            return FileTree.empty();
        }
    }

    /** Copies a commit's new objects to the store. Indexing them again proves that each is what its id says. */
    public void fetch(String commit, Collection<String> known) {
        git.pack(folder, List.of(commit), known, folder.resolve("new"));
        for (Path file : PrivateFiles.list(folder)) {
            String name = String.valueOf(file.getFileName());
            if (name.matches("new-\\w+\\.pack")) {
                Path pack = PrivateFiles.folder(store.objects().resolve("pack")).resolve(name.replace("new", "pack"));
                LocalFiles.move(file, pack);
                store.git().run(store.root(), "index-pack", pack.toString());
            }
        }
    }
}
