package pct.router;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import pct.router.address.Address;
import pct.router.address.Parts;
import pct.router.address.Piece;
import pct.router.mood.Mood;
import pct.router.mood.Passage;
import pct.router.mood.Sense;
import pct.router.mood.Topic;
import pct.router.text.Text;
import pct.router.work.WorkRules;
import pct.rules.Rules;
import pct.rules.Section;
import pct.rules.text.Folding;

/** Decides which pieces of a message are tasks, and attaches every other part to the tasks that it concerns. */
record Orders(Rules rules) {
    /** {@code forced} says that the message is an order whatever its words. */
    List<Order> of(Parts parts, boolean forced) {
        List<Piece> pieces = new ArrayList<>(parts.pieces());
        List<Passage> before = new ArrayList<>();
        parts.opening().ifPresent(opening -> {
            if (isTaskOfItsOwn(opening)) {
                pieces.add(0, Piece.unaddressed(opening));
            } else if (!isMereHeading(opening)) {
                // Permission applies to every task only if the words are clearly about all of them.
                before.add(
                        concernsAll(opening) || !opening.has(Mood.REQUEST) ? opening : Passage.unread(opening.text()));
            }
        });
        List<Order> orders = tasksAmong(pieces, forced);
        for (Order order : orders) {
            order.passages().addAll(0, before);
            order.passages().addAll(parts.shared());
        }
        return orders;
    }

    private List<Order> tasksAmong(List<Piece> pieces, boolean forced) {
        boolean anyTask = pieces.stream().anyMatch(piece -> isTask(piece, forced));
        List<Order> orders = new ArrayList<>();
        List<Passage> context = new ArrayList<>();
        Map<String, Order> latestByName = new HashMap<>();
        for (Piece piece : pieces) {
            Optional<Order> last = Optional.ofNullable(orders.isEmpty() ? null : orders.get(orders.size() - 1));
            Optional<Order> own = piece.names().stream()
                    .map(name -> latestByName.get(Folding.fold(name)))
                    .filter(Objects::nonNull)
                    .findFirst();
            if (last.isPresent() && isDitto(piece)) {
                orders.add(last.get().repeatedFor(piece));
            } else if (isTask(piece, forced) || !anyTask) {
                orders.add(Order.of(piece, context));
                context.clear();
            } else {
                // "api 项目先别推" starts no agent. It restricts that project's own task. Any other task gets it only as
                // context.
                List<Passage> recipient =
                        own.or(() -> last).map(Order::passages).orElse(context);
                recipient.add(
                        own.isPresent()
                                ? new Passage(piece.whole(), piece.instruction().clauses())
                                : Passage.unread(piece.whole()));
                piece.later().forEach(passage -> recipient.add(Passage.unread(passage.text())));
                continue;
            }
            piece.names().forEach(name -> latestByName.put(Folding.fold(name), orders.get(orders.size() - 1)));
        }
        return orders;
    }

    private boolean isTask(Piece piece, boolean forced) {
        return new WorkRules(rules).reportsOrProposes(piece)
                || switch (piece.instruction().mood()) {
                    case REQUEST -> true;
                    case UNMARKED, QUESTION -> forced || !piece.has(Address.Form.OWNER);
                    case REMARK -> forced || piece.isSpokenTo();
                    case NARRATION -> forced && piece.has(Address.Form.LABEL);
                    case NEGATED -> false;
                };
    }

    private boolean isDitto(Piece piece) {
        Text words = piece.instruction().text();
        return rules.finds(Section.DITTO, (words.saysNothing() ? piece.whole() : words).speech());
    }

    /** A request before the first address is for the current project, unless it introduces what follows. */
    private boolean isTaskOfItsOwn(Passage opening) {
        return opening.has(Mood.REQUEST)
                && !concernsAll(opening)
                && !says(Section.INTRODUCTIONS, opening.text())
                && Topic.of(opening, rules).weight() > 0;
    }

    private boolean concernsAll(Passage opening) {
        return opening.text().speech().endsWith(":") || says(Section.SHARED, opening.text());
    }

    /** A greeting or a title, which tells an agent nothing. */
    private boolean isMereHeading(Passage opening) {
        return Topic.of(opening, rules).weight() <= 0
                && opening.clauses().stream().allMatch(this::isGreetingOrTitle);
    }

    private boolean isGreetingOrTitle(Sense clause) {
        Text words = clause.affirmed();
        boolean title = !clause.is(Mood.REQUEST) && says(Section.HEADINGS, words) && !says(Section.SHARED, words);
        return clause.denied().length() == 0 && (words.length() == 0 || title);
    }

    private boolean says(Section section, Text text) {
        return rules.finds(section, text.speech());
    }
}
