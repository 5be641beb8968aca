package pct.router;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import pct.router.address.Piece;
import pct.router.mood.Passage;

/**
 * A piece of a message that becomes a task, with all the text that belongs to it.
 *
 * @param passages its own instruction, and what was said around it or about every task
 */
record Order(Piece piece, List<Passage> passages) {
    static Order of(Piece piece, List<Passage> context) {
        List<Passage> passages = new ArrayList<>(context);
        passages.add(piece.instruction());
        passages.addAll(piece.later());
        return new Order(piece, passages);
    }

    /** The same instruction for another piece's projects. */
    Order repeatedFor(Piece other) {
        return of(
                new Piece(other.address(), other.whole(), piece.instruction(), other.later(), other.agent()),
                List.of());
    }

    String instruction() {
        return passages.stream().map(passage -> passage.text().original()).collect(joining("\n"));
    }

    /** It makes a task for each name, or one for the current project. */
    long taskCount() {
        return Math.max(1, piece.names().size());
    }

    long charsInAllTasks() {
        return taskCount()
                * passages.stream()
                        .mapToLong(passage -> passage.text().length())
                        .sum();
    }
}
