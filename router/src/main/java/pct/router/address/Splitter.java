package pct.router.address;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import pct.router.mood.Lead;
import pct.router.mood.Mood;
import pct.router.mood.Moods;
import pct.router.mood.Passage;
import pct.router.mood.Verbs;
import pct.router.text.Clause;
import pct.router.text.Joint;
import pct.router.text.Segmenter;
import pct.router.text.Text;
import pct.rules.Rules;
import pct.rules.Section;

/** Cuts one message at its addresses. Text with no address of its own stays with the piece before it. */
public final class Splitter {
    private static final String BEFORE = " \n:,;、。";
    private static final String AFTER = " \n;,、";

    private static final int NEARBY = 40;
    private static final int LOOK_BACK = 1_000;
    private static final int LINES_OF_A_TEXT = 3;

    private final Rules rules;
    private final Moods moods;
    private final Text message;
    private final String speech;
    private final ProjectNames knownNames;
    private final AddressFinder finder;
    private final List<Cut> cuts = new ArrayList<>();

    /** With no address, it starts a shared clause, or after one it {@code resumes} the piece before. */
    private record Cut(Clause clause, Optional<Address> address, Optional<Prefix> agent, boolean resumes) {
        Cut(Clause clause, Optional<Address> address, Optional<Prefix> agent) {
            this(clause, address, agent, false);
        }
    }

    private Splitter(Rules rules, ProjectNames knownNames, Text message) {
        this.rules = rules;
        this.moods = new Moods(rules);
        this.message = message;
        this.speech = message.speech();
        this.knownNames = knownNames;
        this.finder = new AddressFinder(rules, knownNames, message);
    }

    public static Parts split(Text message, Rules rules, ProjectNames knownNames) {
        Splitter splitter = new Splitter(rules, knownNames, message);
        List<Clause> clauses = splitter.withLeadInsJoined(new Segmenter(rules).clauses(message.outline()));
        splitter.findAddresses(clauses);
        splitter.findShared(clauses);
        return splitter.parts();
    }

    /** In "…; also, in web, …" the "also" belongs to what follows. */
    private List<Clause> withLeadInsJoined(List<Clause> clauses) {
        List<Clause> joined = new ArrayList<>();
        for (Clause clause : clauses) {
            Optional<Clause> leadIn = Optional.ofNullable(joined.isEmpty() ? null : joined.get(joined.size() - 1))
                    .filter(last -> !clause.joint().startsSentence() && finder.isLeadIn(last));
            leadIn.ifPresent(last -> joined.remove(joined.size() - 1));
            joined.add(leadIn.map(last -> new Clause(last.joint(), last.cut(), clause.start(), clause.end()))
                    .orElse(clause));
        }
        return joined;
    }

    private void findAddresses(List<Clause> clauses) {
        finder.learnFrom(clauses);
        Optional<Clause> segment = Optional.empty();
        for (Clause clause : clauses) {
            segment = clause.joint() == Joint.SEGMENT ? Optional.of(clause) : segment;
            Optional<Address> last = lastAddress();
            if (last.filter(address -> address.end() > clause.start()).isPresent()) {
                continue;
            }
            Optional<Prefix> agent = Prefix.at(speech, clause.start(), rules, () -> knownNames);
            Clause words = new Clause(
                    clause.joint(),
                    clause.cut(),
                    agent.map(Prefix::end).orElse(clause.start()),
                    Math.max(clause.end(), agent.map(Prefix::end).orElse(0)));
            Optional<Address> leading = finder.leading(words)
                    .filter(address -> !isPastedLine(clause, address)
                            && !isItemUnderHeading(address)
                            && !refersBack(address)
                            && !isPartOfText(clause, address));
            if (leading.isPresent()) {
                addLeading(clause, leading.get(), agent, segment.orElseThrow());
            } else {
                Clause opener = segment.orElseThrow();
                finder.inner(words)
                        .filter(address -> address.known()
                                || linesSinceLastCut(clause) == 0
                                || (isOrder(clause) && finder.isOnlyALocation(address)))
                        .ifPresent(address -> addInner(clause, address, opener));
            }
        }
    }

    private void addLeading(Clause clause, Address address, Optional<Prefix> agent, Clause segment) {
        boolean last = message.from(address.end()).saysNothing() || speech.startsWith(";", address.end());
        if (last && !finder.isDitto(clause.start()) && !clause.equals(segment) && !hasCutFrom(segment)) {
            // The name comes as an afterthought: 修复登录超时，api 项目.
            cuts.add(new Cut(
                    segment,
                    Optional.of(new Address(
                            clause.cut(),
                            address.end(),
                            address.names(),
                            address.known(),
                            address.marked(),
                            Address.Form.INNER,
                            address.rules())),
                    agent));
        } else if (clause.joint().startsSentence()
                || !hasCutFrom(segment)
                || startsTaskInMidSentence(clause, address)) {
            cuts.add(new Cut(clause, Optional.of(address), agent));
        }
    }

    private boolean startsTaskInMidSentence(Clause clause, Address address) {
        boolean explicit = address.form() != Address.Form.SUBJECT && clause.joint() != Joint.AND;
        return (address.isCutOff() && (explicit || finder.opensOrder(address.end())))
                || isOrder(clause)
                || finder.isDitto(address.end());
    }

    /**
     * The first inner address in a segment applies to the whole segment. After another address, it needs an order of
     * its own.
     */
    private void addInner(Clause clause, Address address, Clause segment) {
        if (!hasCutFrom(segment)) {
            if (cuts.isEmpty() || isOrder(clause) || isOrder(segment)) {
                cuts.add(new Cut(segment, Optional.of(address), Optional.empty()));
            }
            return;
        }
        Address last = lastAddress().orElseThrow();
        boolean taskHasWords = last.end() <= clause.cut()
                && !(last.isCutOff()
                        && message.slice(Math.max(last.end(), clause.cut() - NEARBY), clause.cut())
                                .saysNothing());
        if (taskHasWords && isOrder(clause)) {
            cuts.add(new Cut(clause, Optional.of(address), Optional.empty()));
        }
    }

    /** After "the log says:", a line like {@code web: connection refused} is not a task. */
    private boolean isPastedLine(Clause clause, Address address) {
        boolean shown = cuts.isEmpty()
                && linesSinceLastCut(clause) > 0
                && rules.finds(Section.POINTERS, speech.substring(0, Math.min(NEARBY * 2, speech.indexOf('\n'))));
        if (address.form() != Address.Form.LABEL
                || address.marked()
                || !(shown || speech.startsWith(":", clause.cut()))
                || finder.opensOrder(address.end())) {
            return false;
        }
        String introduction = speech.substring(Math.max(0, clause.cut() - NEARBY), clause.cut());
        return !rules.finds(Section.HEADINGS, introduction)
                && lastAddress().map(Address::end).orElse(0) < clause.cut();
    }

    /**
     * People paste documents and settings, in which any line may begin like an address. Far into such a text, or for an
     * unknown name, an address needs an order after it or the form of the one before it.
     */
    private boolean isPartOfText(Clause clause, Address address) {
        long lines = linesSinceLastCut(clause);
        if (lines < (address.known() ? LINES_OF_A_TEXT : 1)) {
            return false;
        }
        boolean explicit = address.form() == Address.Form.LABEL || address.form() == Address.Form.PREPOSITION;
        boolean repeats = lastAddress()
                .filter(last -> last.form() == address.form()
                        && last.marked() == address.marked()
                        && speech.startsWith("#", last.start()) == speech.startsWith("#", address.start()))
                .isPresent();
        return speech.startsWith("  ", clause.start() - 2)
                || !((repeats && (address.known() || lines < LINES_OF_A_TEXT))
                        || ((explicit || address.marked()) && finder.opensOrder(address.end())));
    }

    private long linesSinceLastCut(Clause clause) {
        int from = Math.max(
                clause.start() - LOOK_BACK,
                cuts.isEmpty() ? 0 : cuts.get(cuts.size() - 1).clause().start());
        return speech.substring(from, clause.start())
                .chars()
                .filter(character -> character == '\n')
                .count();
    }

    /** After an address, "this repo" is that one. */
    private boolean refersBack(Address address) {
        return address.names().isEmpty()
                && !cuts.isEmpty()
                && speech.substring(address.start(), address.end()).matches("(?s).*(?:this|这个).*");
    }

    /** Under a project's heading, {@code - 给 payout 加日志} names a part of that project. */
    private boolean isItemUnderHeading(Address address) {
        return !address.known()
                && !address.marked()
                && lastAddress()
                        .filter(last -> speech.startsWith("\n", last.end())
                                && (last.form() != address.form() || !speech.startsWith("\n", address.end())))
                        .isPresent();
    }

    private void findShared(List<Clause> clauses) {
        if (cuts.size() < 2) {
            return;
        }
        NavigableMap<Integer, Cut> byStart = new TreeMap<>();
        cuts.forEach(cut -> byStart.put(cut.clause().start(), cut));
        int last = byStart.lastKey();
        boolean inOneSentence = !byStart.lastEntry().getValue().clause().joint().startsSentence();
        for (int i = 1; i < clauses.size(); i++) {
            Clause clause = clauses.get(i);
            Clause previous = clauses.get(i - 1);
            Optional<Cut> open = Optional.ofNullable(byStart.floorEntry(clause.start()))
                    .map(Map.Entry::getValue)
                    .filter(cut -> hasWordsBy(cut, previous));
            boolean inShared = open.filter(cut -> cut.address().isEmpty() && !cut.resumes())
                    .isPresent();
            if (open.isPresent()
                    && !inShared
                    && isShared(
                            clause,
                            clause.start() > last
                                    && (inOneSentence || clause.joint().startsSentence()))) {
                byStart.put(clause.start(), new Cut(clause, Optional.empty(), Optional.empty()));
            } else if (inShared
                    && clause.joint() == Joint.SEGMENT
                    && !introducesList(open.get())
                    && isOrder(clause)
                    && !isShared(clause, true)) {
                // A new order, and any permission in it, does not apply to all tasks just because it follows a clause
                // that does.
                byStart.put(clause.start(), new Cut(clause, Optional.empty(), Optional.empty(), true));
            }
        }
        cuts.clear();
        cuts.addAll(byStart.values());
    }

    /** Whether a piece has some instruction by the end of a clause. */
    private static boolean hasWordsBy(Cut cut, Clause clause) {
        return clause.start() >= cut.clause().start()
                && cut.address()
                        .map(address ->
                                address.isCutOff() ? address.end() < clause.end() : address.end() <= clause.end())
                        .orElse(true);
    }

    private boolean introducesList(Cut cut) {
        return speech.startsWith(":\n", cut.clause().end());
    }

    private boolean isShared(Clause clause, boolean atEnd) {
        String words = speech.substring(clause.start(), clause.end());
        String proper = words.substring(new Verbs(rules).afterLeadIns(words, 0));
        if (Stream.of(words, proper).anyMatch(text -> rules.finds(Section.SHARED, text))) {
            return true;
        }
        return atEnd
                && Stream.of(words, proper, finder.restOfSegment(clause.start()).speech())
                        .anyMatch(text -> rules.finds(Section.SHARED_AT_END, text));
    }

    private Parts parts() {
        if (cuts.stream()
                .allMatch(cut ->
                        cut.address().map(Address::names).orElse(List.of()).isEmpty())) {
            Lead lead = cuts.isEmpty() ? Lead.NONE : Lead.ADDRESSED;
            return new Parts(
                    Optional.empty(),
                    List.of(new Piece(
                            cuts.stream().findFirst().flatMap(Cut::address),
                            message,
                            moods.read(message, lead),
                            List.of(),
                            Optional.empty())),
                    List.of());
        }
        List<Piece> pieces = new ArrayList<>();
        List<Passage> shared = new ArrayList<>();
        for (int i = 0; i < cuts.size(); i++) {
            Cut cut = cuts.get(i);
            int end = i + 1 < cuts.size() ? cuts.get(i + 1).clause().cut() : message.length();
            if (cut.address().isPresent()) {
                pieces.add(piece(cut, cut.address().get(), end));
            } else {
                (cut.resumes() ? pieces.get(pieces.size() - 1).later() : shared)
                        .add(moods.read(message.slice(cut.clause().start(), end).strip(BEFORE, AFTER), Lead.ADDRESSED));
            }
        }
        Text opening = message.slice(0, cuts.get(0).clause().cut());
        Text withColon = speech.startsWith(":", opening.length()) ? message.slice(0, opening.length() + 1) : opening;
        return new Parts(
                Optional.of(withColon.strip(BEFORE, AFTER))
                        .filter(text -> !text.saysNothing())
                        .map(text -> moods.read(text, Lead.NONE)),
                pieces,
                shared);
    }

    private Piece piece(Cut cut, Address address, int end) {
        int start = cut.clause().start();
        Text whole = message.slice(start, end).strip(BEFORE, AFTER);
        if (address.isCutOff()) {
            boolean polite = rules.finds(Section.POLITENESS, speech.substring(start, address.end()));
            return new Piece(
                    Optional.of(address),
                    whole,
                    moods.read(
                            message.slice(address.end(), end).strip(BEFORE, AFTER),
                            polite ? Lead.POLITE : Lead.ADDRESSED),
                    new ArrayList<>(),
                    cut.agent());
        }
        // "In the api repo" is only an address, and "from the api repo" may be more. So may an unknown name among
        // several.
        boolean closes = address.form() == Address.Form.INNER
                && finder.isOnlyALocation(address)
                && (address.known() || address.names().size() == 1)
                && message.slice(address.end(), end).saysNothing();
        Text instruction = closes ? message.slice(start, address.start()).strip(BEFORE, AFTER) : whole;
        return new Piece(
                Optional.of(address), whole, moods.read(instruction, Lead.NONE), new ArrayList<>(), cut.agent());
    }

    private boolean isOrder(Clause clause) {
        return moods.judge(message.slice(clause.start(), clause.end()), clause.joint(), Lead.NONE)
                .is(Mood.REQUEST);
    }

    private boolean hasCutFrom(Clause segment) {
        return !cuts.isEmpty() && cuts.get(cuts.size() - 1).clause().start() >= segment.start();
    }

    private Optional<Address> lastAddress() {
        return cuts.isEmpty() ? Optional.empty() : cuts.get(cuts.size() - 1).address();
    }
}
