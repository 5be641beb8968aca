package pct.router.mood;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import pct.router.text.Text;
import pct.rules.Hit;
import pct.rules.Rules;

/** A part of a message, with the mood of each clause. */
public record Passage(Text text, List<Sense> clauses) {
    public boolean has(Mood mood) {
        return clauses.stream().anyMatch(clause -> clause.is(mood));
    }

    /** A clause that holds only a greeting or manners has none. */
    public Set<Purpose> purposes(Rules rules) {
        return clauses.stream()
                .filter(clause -> clause.affirmed().length() + clause.denied().length() > 0)
                .map(clause -> clause.purpose(rules))
                .collect(toSet());
    }

    /** A request if any clause is one, or else a question if any clause is one, or else the mood of its first clause.
     */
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
        return clauses.stream()
                .filter(clause -> clause.is(mood))
                .findFirst()
                .flatMap(Sense::rule)
                .map(Hit::id);
    }

    /** Text that is passed to the agent, but that pct does not read for instructions. */
    public static Passage unread(Text text) {
        return new Passage(text, List.of());
    }
}
