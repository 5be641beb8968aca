package pct.executor.git;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What {@code git status} says.
 *
 * @param head the commit checked out; absent before the first
 * @param present the raw paths that differ from it, staged, unstaged or untracked, and that exist
 * @param deleted the raw paths of the others
 * @param text the whole answer, which changes when the branch or the index does
 */
record Status(Optional<String> head, List<String> present, List<String> deleted, String text) {
    private static final String HEAD = "# branch.oid ";

    static Status of(Git git, Path root) {
        String text = git.run(
                root,
                "status",
                "--porcelain=v2",
                "-z",
                "--branch",
                "--untracked-files=all",
                "--no-renames",
                "--ignore-submodules=none");
        Optional<String> head = Optional.empty();
        List<String> present = new ArrayList<>();
        List<String> deleted = new ArrayList<>();
        for (String entry : Git.entries(text)) {
            if (entry.startsWith(HEAD)) {
                head = Optional.of(entry.substring(HEAD.length())).filter(id -> !id.equals("(initial)"));
            } else if (!entry.startsWith("#")) {
                int fields = entry.startsWith("1") ? 9 : entry.startsWith("u") ? 11 : 2;
                boolean gone = entry.startsWith("1") && entry.substring(2, 4).contains("D");
                (gone ? deleted : present).add(entry.split(" ", fields)[fields - 1]);
            }
        }
        return new Status(head, present, deleted, text);
    }
}
