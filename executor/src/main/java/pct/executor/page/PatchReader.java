package pct.executor.page;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pct.executor.page.FileDiff.Kind;
import pct.executor.page.FileDiff.Line;

/** Reads git's patch format into files. It counts all of a file's lines, and keeps only as many as a page shows. */
final class PatchReader {
    private static final String START = "diff --git ";
    private static final Pattern HUNK = Pattern.compile("@@ -(\\d+)\\S* \\+(\\d+)");
    private static final Pattern HEADER = Pattern.compile(
            "(?s)(rename from|rename to|old mode|new mode|new file mode|deleted file mode|index \\S+|Binary files) (.*)");
    private static final Pattern ESCAPE = Pattern.compile("\\\\(?:([0-7]{3})|(.))");

    private final List<Line> lines = new ArrayList<>();
    private String path;
    private Optional<String> renamedFrom = Optional.empty();
    private Optional<String> oldMode = Optional.empty();
    private Optional<String> newMode = Optional.empty();
    private boolean binary;
    private boolean inHunks;
    private int oldNumber;
    private int newNumber;
    private int added;
    private int removed;
    private int lineCount;

    /** {@code names} has the same name twice, unless a later line tells of a rename. */
    private PatchReader(String names) {
        path = unquote(names.substring(0, names.length() / 2)).replaceFirst("^a/", "");
    }

    static List<FileDiff> read(String patch) {
        List<PatchReader> files = new ArrayList<>();
        // Not String.lines, because a carriage return is part of its line.
        Pattern.compile("\n").splitAsStream(patch).forEachOrdered(line -> {
            if (line.startsWith(START)) {
                files.add(new PatchReader(line.substring(START.length())));
            } else if (!files.isEmpty()) {
                files.get(files.size() - 1).take(line);
            }
        });
        return files.stream().map(PatchReader::file).toList();
    }

    private FileDiff file() {
        return new FileDiff(path, renamedFrom, oldMode, newMode, binary, added, removed, lines, lineCount);
    }

    private void take(String line) {
        Matcher hunk = HUNK.matcher(line);
        if (hunk.lookingAt()) {
            // The text after the numbers is dropped: git cuts it short, and the redactor does not know half a secret.
            oldNumber = Integer.parseInt(hunk.group(1));
            newNumber = Integer.parseInt(hunk.group(2));
            if (inHunks) {
                keep(Kind.GAP, 0, "");
            }
            inHunks = true;
        } else if (inHunks) {
            takeContent(line);
        } else {
            takeHeader(line);
        }
    }

    private void takeContent(String line) {
        // With diff.suppressBlankEmpty, git leaves out the space before an empty line.
        String text = line.isEmpty() ? "" : line.substring(1);
        switch (line.isEmpty() ? ' ' : line.charAt(0)) {
            case '+' -> {
                added++;
                keep(Kind.ADDED, newNumber++, text);
            }
            case '-' -> {
                removed++;
                keep(Kind.REMOVED, oldNumber++, text);
            }
            case '\\' -> keep(Kind.NO_NEWLINE, 0, "");
            default -> {
                oldNumber++;
                keep(Kind.CONTEXT, newNumber++, text);
            }
        }
    }

    private void takeHeader(String line) {
        Matcher header = HEADER.matcher(line);
        if (!header.matches()) {
            return;
        }
        String value = header.group(2);
        switch (header.group(1)) {
            case "rename from" -> renamedFrom = Optional.of(unquote(value));
            case "rename to" -> path = unquote(value);
            case "old mode", "deleted file mode" -> oldMode = Optional.of(value);
            case "new mode", "new file mode" -> newMode = Optional.of(value);
            case "Binary files" -> binary = true;
            default -> {
                oldMode = Optional.of(value);
                newMode = oldMode;
            }
        }
    }

    private void keep(Kind kind, int number, String text) {
        if (lineCount < DiffBudget.FILE_LINES) {
            lines.add(new Line(kind, number, text));
        }
        if (kind.isText()) {
            lineCount++;
        }
    }

    /** git quotes a name that has a control character, a quotation mark or a backslash, as C does. */
    private static String unquote(String name) {
        if (name.length() < 2 || !name.startsWith("\"")) {
            return name;
        }
        return ESCAPE.matcher(name.substring(1, name.length() - 1)).replaceAll(escape -> {
            if (escape.group(1) != null) {
                return Matcher.quoteReplacement(Character.toString(Integer.parseInt(escape.group(1), 8)));
            }
            int control = "abtnvfr".indexOf(escape.group(2));
            return Matcher.quoteReplacement(control < 0 ? escape.group(2) : Character.toString(7 + control));
        });
    }
}
