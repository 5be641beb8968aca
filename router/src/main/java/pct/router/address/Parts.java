package pct.router.address;

import java.util.List;
import java.util.Optional;
import pct.router.mood.Passage;

/**
 * A message, split. Between them, the three hold all of its words but the addresses and what joins them.
 *
 * @param opening what precedes the first address
 * @param shared clauses that say that they concern every task
 */
public record Parts(Optional<Passage> opening, List<Piece> pieces, List<Passage> shared) {}
