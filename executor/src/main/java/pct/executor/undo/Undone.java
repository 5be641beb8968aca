package pct.executor.undo;

import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import pct.workspace.apply.FilePlanner;
import pct.workspace.git.RepoPath;
import pct.workspace.project.Project;

/**
 * What an undo did to one project.
 *
 * @param branch the one that is checked out now
 * @param saved the number under which the state that it replaced is kept; absent if there was nothing to change
 * @param touchedByRun false if the run neither worked in the checkout nor delivered anything
 * @param files what became of each file that it changed, by path
 * @param branches those that it created, moved or deleted
 * @param tags the same
 * @param stashes the messages of those that it brought back or dropped
 */
public record Undone(
        Project project,
        Optional<String> branch,
        Optional<String> head,
        Optional<Integer> saved,
        boolean touchedByRun,
        SortedMap<RepoPath, Effect> files,
        List<String> branches,
        List<String> deletedBranches,
        List<String> tags,
        List<String> stashes,
        List<String> warnings) {
    /** What an undo did to a file. */
    public enum Effect {
        RESTORED,
        REMOVED,
        /** The change was taken out, and later edits were kept. */
        MERGED
    }

    static SortedMap<RepoPath, Effect> filesOf(FilePlanner.Plan plan) {
        SortedMap<RepoPath, Effect> files = new TreeMap<>();
        plan.files().forEach(file -> files.put(file.path(), file.after().isEmpty() ? Effect.REMOVED : Effect.RESTORED));
        plan.merged().forEach(path -> files.replace(path, Effect.RESTORED, Effect.MERGED));
        return files;
    }
}
