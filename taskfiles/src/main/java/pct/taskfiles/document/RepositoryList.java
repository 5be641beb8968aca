package pct.taskfiles.document;

import java.util.List;
import java.util.regex.Pattern;
import pct.rules.error.PctException;
import pct.rules.message.Message;

/** A file with one repository on each line, as turbolift's repos.txt. */
public final class RepositoryList {
    private static final Pattern PATH = Pattern.compile("(?=.*/)[!-~&&[^,;]]+");

    private RepositoryList() {}

    /** The repositories, each once. It fails if there is none. */
    public static List<String> parse(String name, String text) {
        List<String> repositories = Line.all(name, text).stream()
                .filter(line -> isEntry(line) && !line.isDone())
                .map(RepositoryList::withoutComment)
                .distinct()
                .toList();
        if (repositories.isEmpty()) {
            throw PctException.badInput("taskfile.noRepositories", name);
        }
        return repositories;
    }

    /** Given as a task file, such a list would run each of its lines in the current project. */
    public static void requireNot(String name, List<Line> lines) {
        List<Line> entries = lines.stream().filter(RepositoryList::isEntry).toList();
        long paths = entries.stream()
                .filter(line -> line.is(Line.Kind.PLAIN)
                        && PATH.matcher(withoutComment(line)).matches())
                .count();
        if (2 * paths > entries.size()) {
            throw PctException.badInput(
                    "error.atLine", name, entries.get(0).number(), Message.of("taskfile.looksLikeRepositories"));
        }
    }

    private static boolean isEntry(Line line) {
        return !line.text().isEmpty() && !line.is(Line.Kind.HASH);
    }

    private static String withoutComment(Line line) {
        return line.text().split("\\h#", 2)[0].strip();
    }
}
