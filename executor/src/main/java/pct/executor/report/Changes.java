package pct.executor.report;

import java.util.List;

/**
 * What the agent did to a repository.
 *
 * @param files those whose content it changed
 * @param uncommitted those of them that differ from the last commit
 * @param discarded those of them in which the user had uncommitted work that is now gone
 * @param commits the ids of those that it made, oldest first
 * @param gitChanged whether it moved a ref, the branch or the index
 * @param pushed whether a remote branch holds the current commit; looked at only when a push was asked for
 */
public record Changes(
        List<String> files,
        List<String> uncommitted,
        List<String> discarded,
        List<String> commits,
        boolean gitChanged,
        boolean pushed) {
    public static final Changes NONE = new Changes(List.of(), List.of(), List.of(), List.of(), false, false);

    public boolean isEmpty() {
        return files.isEmpty() && commits.isEmpty();
    }
}
