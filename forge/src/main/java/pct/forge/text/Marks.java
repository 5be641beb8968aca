package pct.forge.text;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pct.forge.api.Comment;

/** The hidden lines by which pct knows its own writing on a forge, where it has the user's name. */
public final class Marks {
    private static final Pattern ANSWER = Pattern.compile("<!-- pct answer \\S+((?: \\w+)*+) -->");

    private Marks() {}

    /** For the description of a task's pull request. */
    public static String ofTask(String digest) {
        return "<!-- pct task " + digest + " -->";
    }

    /** The first line of an answer to these comments. {@code key} is new for each answer. */
    public static String ofAnswer(String key, List<Comment> answered) {
        return "<!-- pct answer " + key
                + answered.stream().map(comment -> " " + comment.id()).collect(joining()) + " -->";
    }

    /** The ids of the comments that a text answers. Absent if it is no answer of pct's. */
    public static Optional<List<String>> answeredBy(String text) {
        return Optional.of(ANSWER.matcher(text))
                .filter(Matcher::lookingAt)
                .map(mark -> List.of(mark.group(1).strip().split(" ", -1)));
    }
}
