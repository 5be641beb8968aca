package pct.router;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import pct.router.address.Address;
import pct.router.address.Parts;
import pct.router.address.Piece;
import pct.router.mood.Mood;
import pct.router.mood.Passage;
import pct.router.mood.Purpose;
import pct.router.mood.Sense;
import pct.router.mood.Topic;
import pct.router.text.Text;
import pct.rules.Hit;
import pct.rules.Rules;
import pct.rules.Section;
import pct.rules.message.Language;
import pct.rules.text.Folding;

/** Decides which pieces of a message are tasks, and attaches every other part to the tasks that it concerns. */
record Orders(Rules rules) {
    private static final int LONG_CLAUSES = 5;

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

    /** The ids of the rules that show a piece to ask for coding work; absent if it does not. */
    Optional<List<String>> evidenceOfWork(Piece piece) {
        Passage passage = piece.instruction();
        Optional<Hit> readOnly = rules.find(Section.READ_ONLY, passage.text().speech());
        if (readOnly.isPresent() && passage.mood() != Mood.NARRATION) {
            return Optional.of(List.of(readOnly.get().id()));
        }
        Topic topic = Topic.of(passage, rules);
        boolean work = switch (passage.mood()) {
            case REQUEST -> isAboutSoftware(piece, topic) && (piece.isSpokenTo() || !onlyLeadsToQuestion(passage));
            default ->
                isWorkWithNoOrder(piece, topic)
                        || passage.clauses().stream()
                                .anyMatch(clause ->
                                        GitWishes.nearMissIn(clause, rules).isPresent());
        };
        return work
                ? Optional.of(Stream.concat(passage.rule().stream(), topic.rules().stream())
                        .toList())
                : Optional.empty();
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
        return reportsOrProposes(piece)
                || switch (piece.instruction().mood()) {
                    case REQUEST -> true;
                    case UNMARKED, QUESTION -> forced || !piece.has(Address.Form.OWNER);
                    case REMARK -> forced || piece.isSpokenTo();
                    case NARRATION -> forced && piece.has(Address.Form.LABEL);
                    case NEGATED -> false;
                };
    }

    private boolean isAboutSoftware(Piece piece, Topic topic) {
        // 给商城项目增加生日提醒 is software, whatever its words are about.
        if (piece.isKnown() && piece.isSpokenTo()) {
            return true;
        }
        Set<Purpose> purposes = piece.instruction().purposes(rules);
        int needed = purposes.contains(Purpose.CHANGE) ? 1 : purposes.contains(Purpose.WISH) ? 2 : Topic.CERTAIN;
        return topic.weight() + weightOfAddress(piece) >= needed || topic.soundsLikeWork();
    }

    private static boolean onlyLeadsToQuestion(Passage passage) {
        return passage.has(Mood.QUESTION) && passage.clauses().stream().noneMatch(Sense::isPlainOrder);
    }

    /** A known project is evidence of software. An unknown one is weaker evidence, and weakest if it may be a 装修项目. */
    private static int weightOfAddress(Piece piece) {
        if (piece.address().isEmpty()) {
            return 0;
        }
        return piece.isKnown()
                ? Topic.CERTAIN + 1
                : Language.of(String.join("", piece.names())) == Language.CHINESE ? 1 : Topic.CERTAIN;
    }

    /** After an address, all runs but news, thanks, bans and questions: {@code api: rate limiting on /login}. */
    private boolean isWorkWithNoOrder(Piece piece, Topic topic) {
        Passage passage = piece.instruction();
        if (piece.address().isEmpty()
                || passage.text().saysNothing()
                || (!piece.isKnown() && (!piece.isSpokenTo() || topic.weight() < 1))) {
            return false;
        }
        Set<Purpose> purposes = passage.purposes(rules);
        if (reportsOrProposes(piece)) {
            return true;
        }
        if (!purposes.equals(Set.of(Purpose.UNCLEAR))
                || rules.finds(Section.GOOD_NEWS, passage.text().speech())) {
            // News and how-to questions are short.
            return piece.isSpokenTo() && passage.clauses().size() >= LONG_CLAUSES && purposes.contains(Purpose.UNCLEAR);
        }
        return (piece.isSpokenTo() && (!passage.has(Mood.REMARK) || topic.weight() > 0))
                || (piece.has(Address.Form.SUBJECT) && topic.weight() > 0 && !passage.has(Mood.REMARK));
    }

    /** The last word counts: a problem that good news follows is over. */
    private boolean reportsOrProposes(Piece piece) {
        Set<Purpose> purposes = piece.instruction().purposes(rules);
        return purposes.contains(Purpose.PROPOSAL)
                || (purposes.contains(Purpose.PROBLEM)
                        && (piece.isSpokenTo()
                                || !(purposes.contains(Purpose.QUESTION)
                                        || piece.instruction().clauses().stream()
                                                .anyMatch(clause -> clause.is(Mood.NEGATED)
                                                        && clause.denied().length() > 0))));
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
