package pct.executor.git;

import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The content of a work tree at one moment.
 *
 * @param tree the id of a tree of every file that git does not ignore
 * @param nested a digest of each submodule or inner repository that has changes of its own, by path
 * @param dirty the paths that differ from the commit
 * @param status a digest of the branch, the index and the list of changed files
 */
public record Snapshot(
        Optional<String> head, String tree, Map<String, String> nested, Set<String> dirty, String status) {}
