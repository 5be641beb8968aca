package pct.router;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Cuts a message into one piece for each address. Text with no address of its own stays with the piece before it. */
final class Splitter {
    /** An instruction and, unless it is for the current project by default, the address that it followed. */
    record Piece(Optional<Address> address, Text instruction) {}

    private final AddressFinder addressFinder;
    private final IntentReader intents;

    Splitter(AddressFinder addressFinder, IntentReader intents) {
        this.addressFinder = addressFinder;
        this.intents = intents;
    }

    List<Piece> split(Text message) {
        List<Address> addresses = addressFinder.in(message);
        if (addresses.stream().allMatch(address -> address.name().isEmpty())) {
            return List.of(new Piece(Optional.empty(), message));
        }
        List<Piece> pieces = new ArrayList<>();
        // What precedes the first address is a request for the current project, or else concerns every task.
        Text opening = withoutSeparator(message.slice(0, addresses.get(0).start()));
        boolean request = intents.verbIn(opening).isPresent();
        if (request) {
            pieces.add(new Piece(Optional.empty(), opening));
        }
        for (int i = 0; i < addresses.size(); i++) {
            Address address = addresses.get(i);
            Text own = i + 1 < addresses.size()
                    ? withoutSeparator(
                            message.slice(address.end(), addresses.get(i + 1).start()))
                    : message.slice(address.end(), message.length()).stripTrailing(" \n");
            own = own.stripLeading(" \n:,;");
            boolean shared = !request && !opening.saysNothing() && !own.saysNothing();
            pieces.add(new Piece(Optional.of(address), shared ? opening.above(own) : own));
        }
        return pieces;
    }

    private static Text withoutSeparator(Text text) {
        return text.stripTrailing(" \n;,");
    }
}
