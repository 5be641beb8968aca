package pct.workspace.apply;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import pct.workspace.change.Change;
import pct.workspace.change.FileTree;
import pct.workspace.change.ObjectStore;
import pct.workspace.git.Git;
import pct.workspace.git.HiddenFiles;
import pct.workspace.git.RepoPath;

/** Changes entries of a git index, and leaves those that someone else has changed meanwhile. */
public final class IndexEdit {
    private IndexEdit() {}

    /** Works on the index that this git uses in this folder. */
    public static void apply(Git git, Path folder, Change change) {
        FileTree index = ObjectStore.listIndex(git, folder);
        Change due = Change.of(
                change.files().stream().filter(file -> index.get(file.path()).equals(file.before())));
        // A new entry loses the mark with which the user hides edits of the file from git.
        Map<String, List<RepoPath>> marks = HiddenFiles.byOption(git, folder);
        ObjectStore.edit(git, folder, due);
        FileTree edited = index.with(due);
        marks.forEach((option, paths) -> git.feed(
                folder,
                RepoPath.format(paths.stream().filter(edited::has).toList()),
                "update-index",
                option,
                "-z",
                "--stdin"));
    }

    /** Notes the files' times in the index, so that git need not read them at each status. */
    public static void refresh(Git git, Path folder) {
        git.succeeds(folder, "", "update-index", "-q", "--ignore-submodules", "--refresh");
    }
}
