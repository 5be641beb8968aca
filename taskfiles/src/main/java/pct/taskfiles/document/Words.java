package pct.taskfiles.document;

import static java.util.function.Predicate.not;

import java.util.List;
import java.util.regex.Pattern;
import pct.rules.Rules;
import pct.rules.Section;
import pct.rules.text.Folding;

/** Compares a heading, a column's name or a status with the rules' words, whatever its markup, number or emoji. */
public record Words(Rules rules) {
    private static final int MAX_CHARS = 400;
    private static final Pattern MARKUP =
            Pattern.compile("\\]\\([^)]*\\)|</?\\w[^>]*>|\\*\\*|__|[`\\[\\]【】\\p{So}\\uFE0F\\p{Cf}]|^[#＃]+|\\h#+$");
    private static final Pattern NUMBER = Pattern.compile("^(?:\\d+(?:\\.\\d+)*[.)、）]\\h*(?!\\d)|[一二三四五六七八九十]+、)");
    private static final Pattern SEPARATOR = Pattern.compile("[:：(（)）—–|]|\\h-+\\h");

    public static String bare(String text) {
        String words = MARKUP.matcher(text.substring(0, Math.min(text.length(), MAX_CHARS)))
                .replaceAll("");
        return NUMBER.matcher(words.strip()).replaceFirst("").strip();
    }

    /** {@code Phase 2: search (later)} has three. */
    public static List<String> parts(String heading) {
        return SEPARATOR
                .splitAsStream(bare(heading))
                .map(String::strip)
                .filter(not(String::isEmpty))
                .toList();
    }

    public static String firstPart(String heading) {
        return parts(heading).stream().findFirst().orElse("");
    }

    public Caption of(String heading) {
        return new Caption(heading, this);
    }

    /** What a mark such as {@code (done)} in a task's first line says of it. */
    public Status statusOf(String task) {
        String line = plain(task.lines().findFirst().orElse(""));
        if (rules.finds(Section.DONE_MARKS, line)) {
            return Status.DONE;
        }
        return rules.finds(Section.HELD_MARKS, line) ? Status.HELD : Status.OPEN;
    }

    /** Whether a line says that some tasks are not to be started. */
    public boolean holdsBack(String line) {
        return rules.finds(Section.HOLD_PHRASES, plain(bare(line)));
    }

    /** Folded, and without the marks of emphasis, of a heading and of a quotation. */
    public static String plain(String text) {
        return Folding.fold(text).replaceAll("\\*|__|^[#>]+ ", "").strip();
    }

    /** Whether all of the text is a word of one of the sections. */
    public boolean is(String text, Section... sections) {
        String bare = bare(text);
        String words = Folding.fold(bare.isEmpty() && text.length() < MAX_CHARS ? text : bare)
                .replaceAll("[_\\s]+", " ")
                .replaceAll("(?<=.)[ .。?!:]{1,3}$", "");
        return rules.at(words, 0, sections)
                .filter(hit -> hit.end() == words.length())
                .isPresent();
    }
}
