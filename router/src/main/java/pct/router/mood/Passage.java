package pct.router.mood;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pct.router.text.Text;

/** A stretch of a message with its clauses judged. */
public record Passage(Text text, List<Sense> clauses) {
    public boolean has(Mood mood) {
        return clauses.stream().anyMatch(clause -> clause.is(mood));
    }

    /** A request anywhere makes it a request, and else a question a question. Otherwise its first clause sets the tone. */
    public Mood mood() {
        return Stream.of(Mood.REQUEST, Mood.QUESTION)
                .filter(this::has)
                .findFirst()
                .or(() -> clauses.stream().map(Sense::mood).findFirst())
                .orElse(Mood.UNMARKED);
    }

    /** The id of the rule that gave it its mood. */
    public Optional<String> rule() {
        Mood mood = mood();
        return clauses.stream().filter(clause -> clause.is(mood)).findFirst().flatMap(Sense::rule);
    }

    /** Text for an agent to read, from which pct takes no order. */
    public static Passage unread(Text text) {
        return new Passage(text, List.of());
    }
}
