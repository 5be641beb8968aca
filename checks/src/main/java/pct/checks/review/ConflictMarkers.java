package pct.checks.review;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pct.router.Wish;
import pct.rules.Rules;
import pct.rules.Section;
import pct.workspace.change.TextMerge;
import pct.workspace.git.LocalFiles;

/** Finds the lines that git leaves around a conflict. */
public final class ConflictMarkers {
    private static final Pattern MARKER = Pattern.compile("(?m)^(?:<{7}|>{7}) \\S");
    private static final Pattern FENCED = Pattern.compile("(?ms)^ *(```|~~~).*?^ *\\1");

    private ConflictMarkers() {}

    /** Whether a file has any. One that is too large to merge has none. */
    public static boolean areIn(Path file) {
        return Files.isRegularFile(file, NOFOLLOW_LINKS)
                && Files.isReadable(file)
                && file.toFile().length() <= TextMerge.MAX_BYTES
                && MARKER.matcher(LocalFiles.readRaw(file)).find();
    }

    /**
     * Whether an edit leaves markers that are not the file's subject, as they are in a manual or in a test's data.
     *
     * After a merge, any new one may be git's own.
     */
    public static boolean areLeftBy(Edit edit, Instruction instruction) {
        Rules rules = instruction.rules();
        boolean afterMerge =
                Stream.of(Wish.RESOLVE_CONFLICTS, Wish.GIT_HISTORY, Wish.PULL).anyMatch(instruction::asks);
        String file = edit.file();
        if (!afterMerge
                && edit.before().isEmpty()
                && (rules.finds(Section.TEST_FOLDERS, file) || rules.finds(Section.TEST_FILES, file))) {
            return false;
        }
        UnaryOperator<String> prose = text ->
                !afterMerge && file.endsWith(".md") ? FENCED.matcher(text).replaceAll("") : text;
        return count(prose.apply(edit.textAfter())) > count(prose.apply(edit.textBefore()));
    }

    private static long count(String text) {
        return MARKER.matcher(text).results().count();
    }
}
