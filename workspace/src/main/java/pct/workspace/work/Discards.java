package pct.workspace.work;

import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import pct.workspace.change.Change;
import pct.workspace.change.FileChange;
import pct.workspace.change.FileTree;
import pct.workspace.change.Merger;
import pct.workspace.change.ObjectStore;
import pct.workspace.change.TextMerge;
import pct.workspace.git.RepoPath;

/**
 * Finds where a change only throws the user's uncommitted work away, as {@code git stash}, {@code clean} and
 * {@code checkout} do when an agent tidies its workspace. That is taken out of the change, unless it may be meant: the
 * instruction names the file, it is all that the agent did, or the agent does it again after being told.
 */
record Discards(Merger merger, Change usersWork, Predicate<RepoPath> named) {
    /** Taking back so few lines, and doing nothing else, is a fix of those lines. */
    private static final int SMALL_EDIT_LINES = 6;

    /** {@code putBackNow} are the files that the workspace must get back, and {@code discarded} those that stay discarded. */
    record Result(Change change, List<RepoPath> putBackNow, List<RepoPath> discarded) {}

    Result separate(Change change, TaskWork before) {
        Map<RepoPath, FileChange> users =
                usersWork.files().stream().collect(toMap(FileChange::path, Function.identity()));
        Map<RepoPath, FileChange> repaired = new TreeMap<>();
        List<RepoPath> overwritten = new ArrayList<>();
        for (FileChange file : change.files()) {
            FileChange own = users.get(file.path());
            if (own != null && !isMoved(file, change)) {
                withUsersEdit(file, own).ifPresent(fixed -> repaired.put(file.path(), fixed));
                if (!named.test(file.path()) && isOverwritten(file, own)) {
                    overwritten.add(file.path());
                }
            }
        }
        if (withRepairs(change, repaired).isEmpty()) {
            boolean isFix = repaired.keySet().stream().allMatch(named)
                    || (repaired.size() == 1 && isSmallEdit(change.files().get(0)));
            return new Result(change, List.of(), isFix ? List.of() : List.copyOf(repaired.keySet()));
        }
        List<RepoPath> insisted = repaired.keySet().stream()
                .filter(named.or(before.putBack()::contains))
                .toList();
        insisted.forEach(repaired::remove);
        return new Result(
                withRepairs(change, repaired),
                List.copyOf(repaired.keySet()),
                Stream.concat(insisted.stream(), overwritten.stream()).toList());
    }

    private static Change withRepairs(Change change, Map<RepoPath, FileChange> repaired) {
        return Change.of(change.files().stream().map(file -> repaired.getOrDefault(file.path(), file)));
    }

    /** Present if all of the user's edit is gone, and it can go back in beside the agent's own. */
    private Optional<FileChange> withUsersEdit(FileChange file, FileChange own) {
        if (file.after().equals(own.before())) {
            return Optional.of(new FileChange(file.path(), file.before(), file.before()));
        }
        if (own.before().isEmpty() || !losesAll(file, merger.addedLines(own))) {
            return Optional.empty();
        }
        Merger.Result merged = merger.carry(
                new Change(List.of(own)), FileTree.empty().with(new Change(List.of(file))), TextMerge.Mode.STRICT);
        return merged.change().files().stream()
                .findFirst()
                .map(both -> new FileChange(file.path(), file.before(), both.after()));
    }

    /** Whether nothing is left of a file that the user has never committed, and that was more than a few lines. */
    private boolean isOverwritten(FileChange file, FileChange own) {
        return own.before().isEmpty()
                && file.after().isPresent()
                && losesAll(file, merger.addedLines(own))
                && !isSmallEdit(file);
    }

    private boolean losesAll(FileChange file, Set<String> usersLines) {
        return !usersLines.isEmpty() && merger.addedLines(file.reversed()).containsAll(usersLines);
    }

    private static boolean isMoved(FileChange file, Change change) {
        return file.after().isEmpty()
                && change.files().stream()
                        .anyMatch(other ->
                                other.before().isEmpty() && other.after().equals(file.before()));
    }

    private boolean isSmallEdit(FileChange file) {
        ObjectStore store = merger.store();
        return file.before()
                .flatMap(store::read)
                .flatMap(before -> file.after()
                        .flatMap(store::read)
                        .map(after -> merger.text().size(before, after)))
                .filter(lines -> lines <= SMALL_EDIT_LINES)
                .isPresent();
    }
}
