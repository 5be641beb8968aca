package pct.executor.page;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import pct.executor.report.LocalPaths;
import pct.system.log.Lines;
import pct.system.secret.Redactor;

/** A diff that is short enough for a chat message, redacted as on the page. */
public final class ShortDiff {
    private static final int MAX_LINES = 60;
    private static final int MAX_CHARS = 3_000;

    private ShortDiff() {}

    /** Absent if it is longer, or if it takes the page to tell of a rename, a mode or a binary file. */
    public static Optional<List<String>> of(String patch, Redactor secrets, LocalPaths paths) {
        List<FileDiff> files = PatchReader.read(patch);
        if (!files.stream().allMatch(ShortDiff::isOnlyText)
                || files.stream().mapToLong(file -> file.lineCount() + 1).sum() > MAX_LINES) {
            return Optional.empty();
        }
        PageRedactor redactor = new PageRedactor(secrets, paths);
        List<String> lines = new ArrayList<>();
        for (FileDiff file : files) {
            lines.add((file.isDeleted() ? "--- a/" : "+++ b/") + Lines.oneLine(redactor.name(file.path())));
            redactor.diff(file.lines())
                    .forEach(line -> lines.add(switch (line.kind()) {
                                case ADDED -> "+";
                                case REMOVED -> "-";
                                case CONTEXT -> " ";
                                case GAP -> "@@";
                                case NO_NEWLINE -> "\\ No newline at end of file";
                            }
                            + line.text().replace("\r", "")));
        }
        return Optional.of(lines).filter(all -> String.join("\n", all).length() <= MAX_CHARS);
    }

    private static boolean isOnlyText(FileDiff file) {
        return !file.lines().isEmpty()
                && file.renamedFrom().isEmpty()
                && (file.isNew() || file.isDeleted() || file.oldMode().equals(file.newMode()));
    }
}
