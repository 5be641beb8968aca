package pct.agents.review;

import static java.util.stream.Collectors.joining;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import com.github.difflib.algorithm.myers.MyersDiffWithLinearSpace;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pct.rules.message.Language;
import pct.system.log.Lines;

/**
 * What a reviewer is asked.
 *
 * @param task what the author was told
 * @param isPartial whether earlier work on the task may be in the files and not in the diff
 */
public record ReviewPrompt(Language language, String task, boolean isPartial, List<FileText> files) {
    private static final int CONTEXT_LINES = 5;
    private static final int FILE_CHARS = 40_000;
    private static final int DIFF_CHARS = 200_000;
    private static final int MESSAGE_CHARS = 8_000;

    /** A changed file. A text is absent where there is no such file, and empty for one that is large or binary. */
    public record FileText(String name, Optional<String> before, Optional<String> after) {}

    public String first() {
        return joined(Stream.empty());
    }

    /** After the author has had the objections. */
    public String second(String objections, String authorsAnswer) {
        return joined(Stream.of(
                language.say("prompt.reviewAgain"),
                tagged("your-objections", Lines.shorten(objections, MESSAGE_CHARS)),
                tagged("authors-answer", Lines.shorten(authorsAnswer, MESSAGE_CHARS))));
    }

    private String joined(Stream<String> earlierRound) {
        return Stream.of(
                        Stream.of(language.say("prompt.review"), tagged("task", task), tagged("diff", diff())),
                        Stream.of(language.say("prompt.reviewPartial")).filter(any -> isPartial),
                        earlierRound,
                        Stream.of(language.say("prompt.reviewVerdict")))
                .flatMap(parts -> parts)
                .collect(joining("\n\n"));
    }

    /** The short diffs come first, so that a lock file cannot crowd them out. */
    private String diff() {
        StringBuilder all = new StringBuilder();
        files.stream()
                .map(this::diffOf)
                .sorted(Comparator.comparingInt(String::length))
                .forEach(diff -> {
                    int room = Math.min(FILE_CHARS, DIFF_CHARS - all.length());
                    int header = diff.indexOf('\n', diff.indexOf('\n') + 1);
                    all.append(
                                    diff.length() <= room
                                            ? diff
                                            : diff.substring(0, Math.max(header, diff.lastIndexOf('\n', room))) + "\n"
                                                    + language.say("prompt.diffCut"))
                            .append('\n');
                });
        return all.toString().stripTrailing();
    }

    private String diffOf(FileText file) {
        List<String> before = file.before().orElse("").lines().toList();
        List<String> after = file.after().orElse("").lines().toList();
        String hunks = UnifiedDiffUtils.generateUnifiedDiff(
                        "", "", before, DiffUtils.diff(before, after, new MyersDiffWithLinearSpace<>()), CONTEXT_LINES)
                .stream()
                .skip(2)
                .collect(joining("\n"));
        return "--- " + (file.before().isPresent() ? file.name() : "/dev/null") + "\n+++ "
                + (file.after().isPresent() ? file.name() : "/dev/null") + "\n"
                + (hunks.isEmpty() ? language.say("prompt.diffMissing") : hunks);
    }

    /** The author has written some of the text, and must not be able to end it early. */
    private static String tagged(String tag, String text) {
        return "<" + tag + ">\n" + text.replace("</" + tag, "<\\/" + tag) + "\n</" + tag + ">";
    }
}
