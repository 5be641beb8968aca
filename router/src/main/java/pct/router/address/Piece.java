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
 * @param agent the prefix that stands before its address
 */
public record Piece(Optional<Address> address, Text whole, Passage instruction, Optional<Prefix> agent) {
    public List<String> names() {
        return address.map(Address::names).orElse(List.of());
    }

    public boolean has(Address.Form form) {
        return address.filter(it -> it.form() == form).isPresent();
    }
}
