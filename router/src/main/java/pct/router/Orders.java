package pct.router;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pct.router.address.Address;
import pct.router.address.Parts;
import pct.router.address.Piece;
import pct.router.mood.Mood;
import pct.router.mood.Passage;
import pct.router.mood.Topic;
import pct.rules.Hit;
import pct.rules.Rules;
import pct.rules.Section;

/** Decides which pieces of a message are tasks, and attaches every other part to the tasks that it concerns. */
record Orders(Rules rules) {
    /** {@code forced} says that the message is an order whatever its words. */
    List<Order> of(Parts parts, boolean forced) {
        List<Piece> pieces = new ArrayList<>(parts.pieces());
        List<Passage> before = new ArrayList<>();
        parts.opening().ifPresent(opening -> {
            if (isTaskOfItsOwn(opening)) {
                pieces.add(0, new Piece(Optional.empty(), opening.text(), opening, Optional.empty()));
            } else if (!isMereHeading(opening)) {
                before.add(opening);
            }
        });
        boolean anyTask = pieces.stream().anyMatch(piece -> isTask(piece, forced));

        List<Order> orders = new ArrayList<>();
        List<Passage> context = new ArrayList<>();
        for (Piece piece : pieces) {
            if (isTask(piece, forced) || !anyTask) {
                List<Passage> passages = new ArrayList<>(before);
                passages.addAll(context);
                passages.add(piece.instruction());
                context.clear();
                orders.add(new Order(piece, passages));
            } else {
                // "api 项目先别动" starts no agent in api. Its neighbour hears of it, and takes no order from it.
                (orders.isEmpty() ? context : orders.get(orders.size() - 1).passages())
                        .add(new Passage(piece.whole(), List.of()));
            }
        }
        orders.forEach(order -> order.passages().addAll(parts.shared()));
        return orders;
    }

    /** The ids of the rules that show a piece to ask for coding work; absent if it does not. */
    Optional<List<String>> evidenceOfWork(Piece piece) {
        Passage passage = piece.instruction();
        Optional<Hit> readOnly = rules.find(Section.READ_ONLY, passage.text().speech());
        if (readOnly.isPresent() && passage.mood() != Mood.NARRATION) {
            return Optional.of(List.of(readOnly.get().id()));
        }
        Topic topic = Topic.of(passage, rules);
        boolean known = piece.address().filter(Address::known).isPresent();
        boolean direct = piece.has(Address.Form.LABEL) || piece.has(Address.Form.PREPOSITION);
        boolean work = switch (passage.mood()) {
            // "给商城项目增加生日提醒" is software, whatever its words are about.
            case REQUEST ->
                (known && direct) || topic.weight() + weightOf(piece) >= (hasListedVerb(passage) ? 1 : Topic.CERTAIN);
            case UNMARKED ->
                !passage.text().saysNothing()
                        && !passage.has(Mood.NARRATION)
                        && (direct
                                ? (known ? topic.weight() >= 0 : topic.weight() > 0)
                                : known
                                        && piece.has(Address.Form.SUBJECT)
                                        && topic.weight() > 0
                                        && !passage.has(Mood.REMARK)
                                        && !passage.has(Mood.NEGATED));
            default -> false;
        };
        return work
                ? Optional.of(Stream.concat(passage.rule().stream(), topic.rules().stream())
                        .toList())
                : Optional.empty();
    }

    /** A known project speaks for software. So, less, does an unknown one, unless it may be a 装修项目. */
    private static int weightOf(Piece piece) {
        return piece.address()
                .map(address -> address.known()
                        ? Topic.CERTAIN + 1
                        : Language.of(String.join("", address.names())) == Language.CHINESE ? 1 : Topic.CERTAIN)
                .orElse(0);
    }

    private static boolean hasListedVerb(Passage passage) {
        return passage.clauses().stream().anyMatch(clause -> clause.verb().isPresent());
    }

    private static boolean isTask(Piece piece, boolean forced) {
        boolean direct = piece.has(Address.Form.LABEL) || piece.has(Address.Form.PREPOSITION);
        return switch (piece.instruction().mood()) {
            case REQUEST -> true;
            case UNMARKED, QUESTION -> forced || !piece.has(Address.Form.OWNER);
            case REMARK -> forced || direct;
            case NARRATION -> forced && piece.has(Address.Form.LABEL);
            case NEGATED -> false;
        };
    }

    /** A request before the first address is for the current project, unless it introduces what follows. */
    private boolean isTaskOfItsOwn(Passage opening) {
        String speech = opening.text().speech();
        return opening.has(Mood.REQUEST)
                && !speech.endsWith(":")
                && Stream.of(Section.HEADINGS, Section.SHARED)
                        .noneMatch(section -> rules.find(section, speech).isPresent())
                && Topic.of(opening, rules).weight() > 0;
    }

    /** A greeting or a title, which tells an agent nothing. */
    private boolean isMereHeading(Passage opening) {
        return opening.clauses().stream()
                        .allMatch(clause -> clause.denied().length() == 0
                                && (clause.affirmed().length() == 0
                                        || (!clause.is(Mood.REQUEST)
                                                && rules.find(
                                                                Section.HEADINGS,
                                                                clause.affirmed()
                                                                        .speech())
                                                        .isPresent()
                                                && rules.find(
                                                                Section.SHARED,
                                                                clause.affirmed()
                                                                        .speech())
                                                        .isEmpty())))
                && Topic.of(opening, rules).weight() <= 0;
    }
}
