package pct.router;

import static java.util.stream.Collectors.joining;

import java.util.List;
import pct.router.address.Piece;
import pct.router.mood.Passage;

/**
 * A piece of a message that is to be a task, with all the text that goes with it.
 *
 * @param passages its own instruction, and in the message's order what was said around it or about every task
 */
record Order(Piece piece, List<Passage> passages) {
    String instruction() {
        return passages.stream().map(passage -> passage.text().original()).collect(joining("\n"));
    }
}
