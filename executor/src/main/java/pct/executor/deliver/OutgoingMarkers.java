package pct.executor.deliver;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import pct.checks.review.ConflictMarkers;
import pct.checks.review.Edit;
import pct.checks.review.Instruction;
import pct.workspace.git.Commits;
import pct.workspace.git.Git;

/** Finds conflict markers that earlier commits would take to the remote, such as those of a merge whose task has failed. */
record OutgoingMarkers(Commits commits, Instruction instruction) {
    /** {@code earlier} are the commits that go along with the task's own, oldest first. */
    List<String> in(String head, List<String> earlier) {
        Set<String> written = commits.writtenBy(earlier);
        if (written.isEmpty()) {
            return List.of();
        }
        Git git = commits.git();
        return Git.entries(Git.text(git.attempt(commits.root(), "", "grep", "-lIzE", "^(<{7}|>{7}) ", head)
                        .output()))
                .stream()
                .map(entry -> entry.substring(head.length() + 1))
                .filter(written::contains)
                .filter(file -> ConflictMarkers.areLeftBy(
                        new Edit(file, textOf(earlier.get(0) + "^", file), textOf(head, file)), instruction))
                .toList();
    }

    private Optional<String> textOf(String commit, String file) {
        return commits.git().answer(commits.root(), "cat-file", "blob", commit + ":" + file);
    }
}
