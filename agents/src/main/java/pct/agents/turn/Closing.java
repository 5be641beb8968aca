package pct.agents.turn;

import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pct.rules.Rules;
import pct.rules.Section;
import pct.system.log.Lines;

/**
 * How an agent's last message leaves its task.
 *
 * @param text the message, without the line that says so
 */
public record Closing(Kind kind, String text) {
    /** Built-in agents are told to end with such a line. */
    private static final Pattern STATUS = Pattern.compile(
            "(?im)(?:^|(?<=[.!?。？！] ?))[ *_`\\[]*PCT[:：][*_ ]*(?:(done)|(question)|gave[ -]up)\\b[*_`\\].。]*(?![ ]*[;；（])");

    private static final Pattern OPTION = Pattern.compile("\\s*(?:[-*•]|\\(?\\w[.)、）])\\s*\\S.*|\\s*");
    private static final int SHORT_ANSWER_CHARS = 300;

    public enum Kind {
        DONE,
        QUESTION,
        GAVE_UP
    }

    /** What the turn has done, which decides whether "Would you like me to…?" offers more or asks for leave to begin. */
    public enum Work {
        /** It was only to answer. */
        ANSWER,
        NOTHING,
        /** It has written a plan, or other prose. */
        PROSE,
        CODE
    }

    /** A message that {@link #of} reads as a question. */
    public static String asQuestion(String text) {
        return text + "\n\nPCT: question";
    }

    /** A message that was cut short is not judged, and is shown without its status. */
    public static String withoutStatus(String message) {
        return STATUS.matcher(message).replaceAll("").strip();
    }

    public static Closing of(String message, Work work, Rules rules) {
        Optional<MatchResult> status = STATUS.matcher(message).results().reduce((earlier, later) -> later);
        String text = status.map(line -> message.substring(0, line.start()) + message.substring(line.end()))
                .orElse(message)
                .strip();
        if (status.isPresent() && status.get().group(1) == null) {
            return new Closing(status.get().group(2) != null ? Kind.QUESTION : Kind.GAVE_UP, text);
        }
        List<String> asked = lastQuestions(text, rules);
        boolean wantsLeave = asked.stream().anyMatch(sentence -> rules.finds(Section.GO_AHEAD_QUESTIONS, sentence));
        // After real work, a question that the message goes on to answer is only a way of explaining.
        boolean isLast = work != Work.CODE || endsOnQuestion(text, rules);
        boolean isReal = status.isEmpty()
                && isLast
                && asked.stream().anyMatch(sentence -> !rules.finds(Section.OFFERS, sentence));
        boolean isQuestion = switch (work) {
            case ANSWER -> isReal && !wantsLeave && text.length() < SHORT_ANSWER_CHARS;
            case NOTHING ->
                isReal
                        || wantsLeave
                        || (status.isEmpty()
                                && asked.stream().anyMatch(sentence -> !rules.finds(Section.FURTHER_WORK, sentence)));
            case PROSE -> isReal || wantsLeave;
            case CODE -> isReal || (wantsLeave && isLast && status.isEmpty());
        };
        return new Closing(isQuestion ? Kind.QUESTION : Kind.DONE, text);
    }

    private static boolean endsOnQuestion(String text, Rules rules) {
        String line = text.substring(text.lastIndexOf('\n') + 1);
        String last = line.replaceFirst("^.*(?:[.!?] |[。！？])(?=.)", "");
        return OPTION.matcher(line).matches()
                || rules.finds(Section.QUESTION_ENDINGS, last)
                || rules.finds(Section.AFTER_QUESTIONS, last);
    }

    /** The sentences that ask, in the last line of prose and in the list of choices that may follow it. */
    private static List<String> lastQuestions(String text, Rules rules) {
        List<String> lines = text.lines().toList();
        int first = lines.size() - 1;
        while (first > 0 && OPTION.matcher(lines.get(first)).matches()) {
            first--;
        }
        return lines.stream()
                .skip(Math.max(0, first))
                .flatMap(line -> Stream.of(Lines.shorten(line, 4_000).split("(?<=[.!?] |[。！？])", -1)))
                .map(String::strip)
                .filter(sentence -> rules.finds(Section.QUESTION_ENDINGS, sentence))
                .toList();
    }
}
