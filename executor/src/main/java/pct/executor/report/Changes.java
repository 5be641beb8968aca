package pct.executor.report;

import java.util.List;
import java.util.Optional;

/**
 * What the agent did to a repository.
 *
 * @param files the files whose content it changed
 * @param uncommitted the changed files that differ from the last commit
 * @param discarded the changed files in which the user had uncommitted work that is now gone
 * @param commits the ids of the commits that it made, oldest first
 * @param swept the user's own uncommitted files that those commits included
 * @param gitChanged whether it moved a ref, the branch or the index
 * @param switchedTo the branch that it last checked out, or {@code HEAD} for none
 * @param stranded whether some of its commits are not part of what is checked out
 */
public record Changes(
        List<String> files,
        List<String> uncommitted,
        List<String> discarded,
        List<String> commits,
        List<String> swept,

        boolean gitChanged,
        Optional<String> switchedTo,
        boolean stranded) {
    public static final Changes NONE =
            new Changes(List.of(), List.of(), List.of(), List.of(), List.of(), false, Optional.empty(), false);

    public boolean isEmpty() {
        return files.isEmpty() && commits.isEmpty();
    }
}
