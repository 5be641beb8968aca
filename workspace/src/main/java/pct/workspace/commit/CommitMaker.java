package pct.workspace.commit;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import pct.rules.error.ErrorKind;
import pct.rules.error.PctException;
import pct.system.process.Completed;
import pct.workspace.change.Change;
import pct.workspace.change.FileChange;
import pct.workspace.change.FileTree;
import pct.workspace.change.FileVersion;
import pct.workspace.change.ObjectStore;
import pct.workspace.copy.Baseline;
import pct.workspace.git.Git;
import pct.workspace.git.RepoPath;
import pct.workspace.work.GitWork;

/** Writes trees, commits and tags into the store, with the settings of the user's repository. */
public record CommitMaker(ObjectStore store, Baseline baseline) {
    /** A tree, and the commit that it records for each submodule that has changed. */
    public record Tree(String id, Map<RepoPath, String> submodules) {}

    /** Fails, before any work is done, if git would not know who commits. */
    public static void requireIdentity(Git git, Path root) {
        if (git.answer(root, "var", "GIT_COMMITTER_IDENT").isEmpty()) {
            throw PctException.of(ErrorKind.REFUSED, "workspace.noIdentity", root);
        }
    }

    /**
     * Edits inside a submodule become a commit there.
     *
     * @param moved the commits to which submodules have been moved
     */
    public Tree tree(PlannedCommit commit, Map<RepoPath, String> moved) {
        Map<RepoPath, String> submodules = new TreeMap<>();
        return new Tree(treeIn(RepoPath.ROOT, commit.base(), commit, moved, submodules), submodules);
    }

    /** Signed if the user's settings say so, which {@code git commit-tree} does not do by itself. */
    public String commit(String tree, List<String> parents, String message, List<String> author) {
        List<String> arguments = new ArrayList<>(List.of("commit-tree", tree));
        parents.forEach(parent -> arguments.addAll(List.of("-p", parent)));
        boolean signed = store.git()
                .answer(store.root(), "config", "--bool", "commit.gpgsign")
                .equals(Optional.of("true"));
        if (signed) {
            arguments.add("-S");
        }
        Git git = author.isEmpty()
                ? store.git()
                : store.git()
                        .with(Map.of(
                                "GIT_AUTHOR_NAME",
                                author.get(0),
                                "GIT_AUTHOR_EMAIL",
                                author.get(1),
                                "GIT_AUTHOR_DATE",
                                author.get(2)));
        Completed made = git.attempt(store.root(), Git.raw(message.strip() + "\n"), arguments.toArray(String[]::new));
        if (!made.succeeded()) {
            throw signed
                    ? PctException.of(ErrorKind.TOOL_FAILED, "workspace.cannotSign", made.complaint())
                    : PctException.of(
                            ErrorKind.TOOL_FAILED, "git.failed", "commit-tree", store.root(), made.complaint());
        }
        return made.output().strip();
    }

    /** What the tag's ref is to name. */
    public String tag(GitWork.Tag tag, String commit) {
        return tag.message()
                .map(message -> store.git()
                        .feed(
                                store.root(),
                                Git.raw("object " + commit + "\ntype commit\ntag " + tag.name() + "\ntagger "
                                        + store.git()
                                                .answer(store.root(), "var", "GIT_COMMITTER_IDENT")
                                                .orElseThrow() + "\n\n" + message + "\n"),
                                "mktag")
                        .strip())
                .orElse(commit);
    }

    private String treeIn(
            RepoPath folder,
            Optional<String> base,
            PlannedCommit commit,
            Map<RepoPath, String> moved,
            Map<RepoPath, String> made) {
        List<FileChange> edits = new ArrayList<>();
        Set<RepoPath> inner = new HashSet<>();
        FileTree files = baseline.nested().isEmpty() ? FileTree.empty() : store.list(base);
        for (RepoPath name : files.submodules()) {
            RepoPath path = folder.resolve(name);
            inner.add(path);
            String recorded = files.get(name).orElseThrow().id();
            String id = moved.getOrDefault(path, recorded);
            if (baseline.nested().containsKey(path)
                    && commit.files().paths().stream().anyMatch(file -> file.isInside(path))) {
                String tree = treeIn(path, Optional.of(id), commit, moved, made);
                id = store.diff(Optional.of(id), tree).isEmpty()
                        ? id
                        : commit(tree, List.of(id), commit.message(), commit.author());
            }
            if (!id.equals(recorded)) {
                made.put(path, id);
                edits.add(new FileChange(name, files.get(name), Optional.of(FileVersion.submoduleAt(id))));
            }
        }
        commit.files()
                .only(path -> path.isInside(folder) && !path.parent().isWithin(inner))
                .files()
                .forEach(file -> edits.add(new FileChange(file.path().below(folder), file.before(), file.after())));
        return store.tree(base, new Change(edits));
    }
}
