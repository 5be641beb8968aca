package pct.router.address;

import java.util.List;
import java.util.Optional;
import pct.router.mood.Passage;
import pct.router.text.Text;

/**
 * The part of a message that follows one address, or that has none.
 *
 * @param whole with its address
 * @param instruction without it
 * @param later where it goes on after a clause about all tasks
 * @param agent the prefix that stands before its address
 */
public record Piece(
        Optional<Address> address, Text whole, Passage instruction, List<Passage> later, Optional<Prefix> agent) {
    public static Piece unaddressed(Passage passage) {
        return new Piece(Optional.empty(), passage.text(), passage, List.of(), Optional.empty());
    }

    public List<String> names() {
        return address.map(Address::names).orElse(List.of());
    }

    public boolean has(Address.Form form) {
        return address.filter(it -> it.form() == form).isPresent();
    }

    public boolean isKnown() {
        return address.filter(Address::known).isPresent();
    }

    /** Whether its address has a form that people use to give orders, and rarely to talk about a project. */
    public boolean isSpokenTo() {
        return has(Address.Form.LABEL) || has(Address.Form.PREPOSITION);
    }
}
