package pct.workspace.change;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pct.rules.error.ErrorKind;
import pct.rules.error.PctException;
import pct.system.process.Completed;
import pct.system.state.PrivateFiles;
import pct.workspace.git.Git;
import pct.workspace.git.LocalFiles;

/**
 * Merges two edits of one text. Texts have one character for each byte.
 *
 * @param scratch a folder for the files that git needs
 */
public record TextMerge(Git git, Path scratch) {
    /** A larger file is never merged. */
    public static final long MAX_BYTES = 8 << 20;

    private static final Pattern HUNK = Pattern.compile("(?md)^@@ -(\\d+)(?:,(\\d+))? \\+(\\d+)(?:,(\\d+))? @@");

    private static final String OURS = "the user's";

    /** What counts as a conflict, and what becomes of one. */
    public enum Mode {
        /** As git merges: edits of the same or of neighbouring lines conflict. */
        STRICT,
        /** Only edits of the same lines conflict. This is for taking apart edits that were made one on top of the other. */
        BY_LINE,
        /** As {@link #STRICT}, with conflicts left in the text between markers. */
        MARKING
    }

    /** The lines from {@code from} up to {@code to}, counted from 0, become these. */
    private record Hunk(int from, int to, List<String> lines) {}

    /** Absent at a conflict, and for a binary file. */
    public Optional<String> merge(String base, String ours, String theirs, Mode mode) {
        if (Stream.of(base, ours, theirs).anyMatch(text -> text.indexOf('\0') >= 0)) {
            return Optional.empty();
        }
        Completed merged = git.attempt(
                PrivateFiles.folder(scratch),
                "",
                "merge-file",
                "-p",
                "-L",
                OURS,
                "-L",
                "base",
                "-L",
                "the task's",
                file("ours", ours),
                file("base", base),
                file("theirs", theirs));
        // The exit code is the number of conflicts, up to 127.
        if (merged.succeeded() || (mode == Mode.MARKING && merged.exitCode() < 128)) {
            return Optional.of(merged.output());
        }
        return mode == Mode.BY_LINE ? byLine(base, ours, theirs) : Optional.empty();
    }

    /** Whether a file still holds a conflict that {@link Mode#MARKING} has left. */
    public static boolean isMarked(Path file) {
        return Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
                && file.toFile().length() <= MAX_BYTES
                && LocalFiles.readRaw(file).lines().anyMatch(("<<<<<<< " + OURS)::equals);
    }

    /** How many lines an edit adds and removes. */
    public int size(String before, String after) {
        return hunks(before, after).stream()
                .mapToInt(hunk -> hunk.to() - hunk.from() + hunk.lines().size())
                .sum();
    }

    private Optional<String> byLine(String base, String ours, String theirs) {
        List<Hunk> all = Stream.concat(hunks(base, ours).stream(), hunks(base, theirs).stream())
                .distinct()
                .sorted(Comparator.comparingInt(Hunk::from).thenComparingInt(Hunk::to))
                .toList();
        List<String> lines = lines(base);
        List<String> merged = new ArrayList<>();
        Hunk last = new Hunk(-1, 0, List.of());
        for (Hunk hunk : all) {
            // Two insertions at one point have no order.
            if (hunk.from() < last.to() || (hunk.from() == last.from() && hunk.to() == last.to())) {
                return Optional.empty();
            }
            merged.addAll(lines.subList(last.to(), hunk.from()));
            merged.addAll(hunk.lines());
            last = hunk;
        }
        merged.addAll(lines.subList(last.to(), lines.size()));
        boolean open = merged.isEmpty() || !(ours.endsWith("\n") || theirs.endsWith("\n"));
        return Optional.of(String.join("\n", merged) + (open ? "" : "\n"));
    }

    private List<Hunk> hunks(String before, String after) {
        List<String> lines = lines(after);
        // With a line end added, a line after the last one does not count as a change to that one.
        Completed diff = git.attempt(
                PrivateFiles.folder(scratch),
                "",
                "diff",
                "--no-index",
                "--no-ext-diff",
                "--no-textconv",
                "--no-color",
                "--text",
                "-U0",
                "--inter-hunk-context=0",
                "--",
                file("base", closed(before)),
                file("theirs", closed(after)));
        List<Hunk> hunks = HUNK.matcher(diff.output())
                .results()
                .map(hunk -> {
                    int removed = Integer.parseInt(requireNonNullElse(hunk.group(2), "1"));
                    int added = Integer.parseInt(requireNonNullElse(hunk.group(4), "1"));
                    int from = Integer.parseInt(hunk.group(1)) - (removed == 0 ? 0 : 1);
                    int start = Integer.parseInt(hunk.group(3)) - (added == 0 ? 0 : 1);
                    return new Hunk(from, from + removed, lines.subList(start, start + added));
                })
                .toList();
        if (hunks.isEmpty() && !diff.succeeded()) {
            throw PctException.of(ErrorKind.TOOL_FAILED, "git.failed", "diff", scratch, diff.complaint());
        }
        return hunks;
    }

    private static List<String> lines(String text) {
        List<String> parts = List.of(closed(text).split("\n", -1));
        return parts.subList(0, parts.size() - 1);
    }

    private static String closed(String text) {
        return text.isEmpty() || text.endsWith("\n") ? text : text + "\n";
    }

    private String file(String name, String text) {
        return LocalFiles.writeRaw(scratch.resolve(name), text).toString();
    }
}
