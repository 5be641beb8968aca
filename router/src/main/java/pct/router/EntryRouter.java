package pct.router;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pct.router.address.Address;
import pct.router.address.Piece;
import pct.router.address.Prefix;
import pct.router.mood.Mood;
import pct.router.mood.Passage;
import pct.router.text.Text;
import pct.rules.Rules;
import pct.rules.Section;
import pct.rules.message.Language;
import pct.rules.text.Spelling;

/** Plans a task file's entries one by one. Each is a direct order, and the file says where one with no address goes. */
public final class EntryRouter {
    private static final String ANY_ORDER = "fix it";
    private static final Pattern ONE_WORD_LABEL = Pattern.compile(
            "#{2,6} +([^ :]{1,64}):?|\\*{0,2}([^ :*,;]{1,64})\\*{0,2} ?:\\*{0,2}|\\*\\*([^ :*]{1,64})\\*\\*|[\\[【]([^\\]】]{1,64})[\\]】]:?");

    private final Rules rules;
    private final Projects projects;
    private final Router router;

    /**
     * The projects, and perhaps the agent, of the lines that follow. An empty list of names means the current project.
     */
    public record Heading(List<String> names, Optional<String> agent) {}

    /** {@code tasks} is empty if a bypass phrase stops the entry. */
    public record Entry(List<Task> tasks, Language language, boolean addressed) {}

    /** {@link #message} or {@link #item}. */
    public interface Reading {
        Entry of(String text, Function<Language, List<Target>> fallback, boolean underHeading);
    }

    public EntryRouter(Rules rules, Projects projects) {
        this.rules = rules;
        this.projects = projects;
        this.router = new Router(rules, projects);
    }

    /** A message. Its parts that name no project go to the {@code fallback}. */
    public Entry message(String text, Function<Language, List<Target>> fallback, boolean underHeading) {
        Router.ParsedMessage message = router.parse(text);
        List<Order> orders = router.orders(message, true);
        // Under a project's heading, 给 payout 加日志 names a part of that project.
        return underHeading && orders.stream().allMatch(order -> isWeakAddress(order.piece()))
                ? instruction(text, fallback)
                : entry(message, orders, unlessMisspelt(orders, fallback, underHeading));
    }

    /**
     * An item of a plan. Plans are full of labels such as {@code Checkpoint:} and of subjects such as {@code API}, so only
     * a clear address counts.
     */
    public Entry item(String text, Function<Language, List<Target>> fallback, boolean underHeading) {
        Router.ParsedMessage message = router.parse(text);
        int details = (message.body().folded() + "\n").indexOf('\n');
        List<Order> orders = router.orders(message, true);
        boolean addressed = orders.stream()
                .flatMap(order -> order.piece().address().stream())
                .anyMatch(address -> isClear(address, address.start() < details));
        return addressed
                ? message(text, fallback, underHeading)
                : instruction(text, unlessMisspelt(orders, fallback, underHeading));
    }

    /** An instruction whose projects are given, so that no word in it is an address. */
    public Entry instruction(String text, Function<Language, List<Target>> targets) {
        Router.ParsedMessage message = router.parse(text);
        return entry(message, List.of(router.unsplit(message.body())), targets);
    }

    /** The line as a heading, if it is nothing but an address. A misspelt name must not leave its tasks to another. */
    public Optional<Heading> heading(String line) {
        return address(line).or(() -> label(line).map(name -> new Heading(List.of(name), Optional.empty())));
    }

    /** The same, only if the projects are known, or a word such as 项目 says that they are projects. */
    public Optional<Heading> address(String line) {
        Router.ParsedMessage message = router.parse(line + "\n" + ANY_ORDER);
        List<Order> orders = router.orders(message, true);
        Piece piece = orders.get(0).piece();
        return piece.address()
                .filter(address -> orders.size() == 1 && (address.known() || address.marked()))
                .filter(address -> message.body()
                        .from(address.end())
                        .strip(" \n:,*", "")
                        .original()
                        .equals(ANY_ORDER))
                .filter(address -> message.body().slice(0, address.start()).saysNothing())
                .map(address -> new Heading(
                        address.names(), piece.agent().or(message::prefix).map(Prefix::agent)));
    }

    /** Whether a line names no project, and neither asks for anything nor forbids it. */
    public boolean isTitle(String line) {
        Router.ParsedMessage message = router.parse(line);
        Piece piece = router.orders(message, true).get(0).piece();
        return message.prefix().isEmpty()
                && piece.address().isEmpty()
                && Stream.of(Mood.REQUEST, Mood.QUESTION, Mood.NEGATED).noneMatch(piece.instruction()::has)
                && !rules.finds(Section.READ_ONLY, message.whole().speech());
    }

    /** Whether a line asks for nothing, and forbids git work or, as an {@code introduction}, whatever follows it. */
    public boolean onlyForbids(String line, boolean introduction) {
        Text text = Text.of(line);
        if (!rules.finds(Section.NEGATIONS, text.speech())) {
            return false;
        }
        Passage passage = router.orders(router.parse(line), true).get(0).piece().instruction();
        return passage.has(Mood.NEGATED)
                && !passage.has(Mood.REQUEST)
                && (introduction
                        || passage.clauses().stream()
                                .map(clause -> clause.denied().speech())
                                .anyMatch(denied ->
                                        rules.finds(Section.PUSH, denied) || rules.finds(Section.COMMIT, denied)));
    }

    private Optional<String> label(String line) {
        Text text = Text.of(line);
        Matcher label = ONE_WORD_LABEL.matcher(text.plain());
        if (!label.matches() || rules.finds(Section.HEADINGS, text.folded())) {
            return Optional.empty();
        }
        return IntStream.rangeClosed(1, label.groupCount())
                .mapToObj(label::group)
                .filter(Objects::nonNull)
                .findFirst()
                // Chinese has no spaces, so there one word may be a whole sentence.
                .filter(name -> Language.of(name) == Language.ENGLISH || isTitle(name));
    }

    /** Under a project's heading, the project is not in doubt. */
    private Function<Language, List<Target>> unlessMisspelt(
            List<Order> orders, Function<Language, List<Target>> fallback, boolean underHeading) {
        return language -> orders.stream()
                .filter(order -> !underHeading)
                .findFirst()
                .flatMap(order -> router.misspelt(order.piece(), language))
                .map(List::of)
                .orElseGet(() -> fallback.apply(language));
    }

    private boolean isClear(Address address, boolean inFirstLine) {
        boolean label = address.form() == Address.Form.LABEL;
        if (address.known()
                && address.names().stream().noneMatch(name -> projects.find(name) instanceof Lookup.Unknown)) {
            return address.marked()
                    || (inFirstLine && label)
                    || ((inFirstLine || label) && projects.names().containsAll(address.names()));
        }
        return (inFirstLine
                        && (address.marked() || address.names().stream().noneMatch(name -> name.matches("\\p{Lu}.*"))))
                || address.names().stream().anyMatch(name -> Spelling.isNearOneOf(name, projects.names()));
    }

    private static boolean isWeakAddress(Piece piece) {
        return piece.address()
                .filter(address -> address.known() || address.marked() || address.form() == Address.Form.LABEL)
                .isEmpty();
    }

    private Entry entry(Router.ParsedMessage message, List<Order> orders, Function<Language, List<Target>> fallback) {
        Language language = Router.languageOf(orders);
        boolean addressed =
                orders.stream().noneMatch(order -> order.piece().names().isEmpty());
        if (!Bypass.in(message.whole(), orders, rules).isEmpty()) {
            return new Entry(List.of(), language, addressed);
        }
        Router.requireWithinLimits(orders);
        return new Entry(
                orders.stream()
                        .flatMap(order -> router.tasks(order, fallback, message.prefix(), language))
                        .toList(),
                language,
                addressed);
    }
}
