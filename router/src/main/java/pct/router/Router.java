package pct.router;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pct.router.address.Piece;
import pct.router.address.Prefix;
import pct.router.address.ProjectNames;
import pct.router.address.Splitter;
import pct.router.address.StrayNames;
import pct.router.mood.Lead;
import pct.router.mood.Mood;
import pct.router.mood.Moods;
import pct.router.mood.Passage;
import pct.router.mood.Topic;
import pct.router.mood.Verbs;
import pct.router.text.Text;
import pct.router.work.WorkEvidence;
import pct.rules.Rules;
import pct.rules.Section;
import pct.rules.error.PctException;
import pct.rules.message.Language;
import pct.rules.text.Folding;

/** Decides whether a message runs, and splits it into tasks. */
public final class Router {
    public static final int MAX_MESSAGE_BYTES = 1 << 20;
    private static final int MAX_TASKS = 1_000;

    private final Rules rules;
    private final Projects projects;
    private @Nullable ProjectNames knownNames;

    /** A message, split into its agent prefix and the rest. */
    record ParsedMessage(Text whole, Optional<Prefix> prefix, Text body) {}

    public Router(Rules rules, Projects projects) {
        this.rules = rules;
        this.projects = projects;
    }

    /** Plans a chat message. {@code project} replaces the current one. */
    public Plan route(String message, Gate gate, Optional<String> project) {
        ParsedMessage parsed = parse(message);
        Optional<Prefix> prefix = parsed.prefix();
        if (gate == Gate.ROUTING_OFF && !prefix.map(Prefix::open).orElse(false)) {
            return refusal(Trigger.ROUTING_OFF, Language.of(parsed.whole().speech()), List.of());
        }

        boolean forced = prefix.isPresent() || gate == Gate.DIRECT;
        List<Order> orders = orders(parsed, forced);
        Language language = languageOf(orders);

        List<String> bypass = Bypass.in(parsed.whole(), orders, rules);
        if (!bypass.isEmpty()) {
            return refusal(Trigger.BYPASS, language, bypass);
        }
        if (parsed.body().saysNothing()) {
            throw PctException.badInput("route.noInstruction");
        }
        Optional<List<String>> reasons = forced
                ? Optional.of(prefix.map(Prefix::rule).stream().toList())
                : orders.stream()
                        .flatMap(order -> new WorkEvidence(rules, knownNames()).in(order.piece()).stream())
                        .findFirst();
        if (reasons.isEmpty()) {
            return noWork(orders.get(0).piece(), language);
        }
        if (project.isEmpty()
                && projects.current().isEmpty()
                && orders.stream().allMatch(order -> order.piece().names().isEmpty())) {
            return refusal(Trigger.NO_REPOSITORY, language, List.of());
        }
        requireWithinLimits(orders);
        List<Task> tasks = orders.stream()
                .flatMap(order -> tasks(order, unlessElsewhere(order.piece(), named(project)), prefix, language))
                .toList();
        return new Plan(trigger(gate, prefix, tasks), language, reasons.get(), tasks);
    }

    /** Plans one instruction for one project, the current one unless named. It is neither gated nor split. */
    public Plan order(String instruction, Optional<String> project) {
        Order order = unsplit(accept(instruction));
        Language language = languageOf(List.of(order));
        if (project.isEmpty() && projects.current().isEmpty()) {
            return refusal(Trigger.NO_REPOSITORY, language, List.of());
        }
        return new Plan(
                Trigger.DIRECT_ORDER,
                language,
                List.of(),
                tasks(order, named(project), Optional.empty(), language).toList());
    }

    /** What an instruction asks for, wherever it runs. */
    public Intent intentOf(String instruction) {
        return IntentReader.read(unsplit(accept(instruction)).passages(), rules, List.of())
                .withoutGuess();
    }

    public static PctException tooLong() {
        return PctException.badInput("route.messageTooLong");
    }

    private Text accept(String message) {
        if (message.length() > MAX_MESSAGE_BYTES || message.getBytes(UTF_8).length > MAX_MESSAGE_BYTES) {
            throw tooLong();
        }
        Text text = Text.of(message, rules);
        if (text.saysNothing()) {
            throw PctException.badInput("route.emptyMessage");
        }
        return text;
    }

    ParsedMessage parse(String message) {
        Text whole = accept(message);
        String speech = whole.speech();
        Optional<Prefix> prefix = new Verbs(rules)
                .startsFrom(speech, whole.length() - whole.strip(" \n", "").length()).stream()
                        .flatMap(start -> Prefix.at(speech, start, rules, this::knownNames).stream())
                        .findFirst();
        return new ParsedMessage(
                whole, prefix, whole.from(prefix.map(Prefix::end).orElse(0)));
    }

    List<Order> orders(ParsedMessage message, boolean forced) {
        return new Orders(rules).of(Splitter.split(message.body(), rules, knownNames()), forced);
    }

    Order unsplit(Text instruction) {
        return Order.of(Piece.unaddressed(new Moods(rules).read(instruction, Lead.ADDRESSED)), List.of());
    }

    /** A question about the weather is chat, and one about software is a question. */
    private Plan noWork(Piece first, Language language) {
        Passage passage = first.instruction();
        boolean question = passage.mood() == Mood.QUESTION
                && (first.address().isPresent() || Topic.of(passage, rules).weight() > 0);
        return refusal(
                question ? Trigger.QUESTION : Trigger.NO_VERB,
                language,
                passage.rule().stream().toList());
    }

    static void requireWithinLimits(List<Order> orders) {
        if (orders.stream().mapToLong(Order::taskCount).sum() > MAX_TASKS
                || orders.stream().mapToLong(Order::charsInAllTasks).sum() > Plan.MAX_CHARS) {
            throw PctException.badInput("route.tooManyTasks");
        }
    }

    /** {@code fallback} gives the targets of an order that names none. */
    Stream<Task> tasks(
            Order order, Function<Language, List<Target>> fallback, Optional<Prefix> prefix, Language language) {
        Piece piece = order.piece();
        Optional<Prefix> agent = piece.agent().or(() -> prefix);
        Intent intent = IntentReader.read(
                order.passages(),
                rules,
                Stream.concat(
                                agent.map(Prefix::rule).stream(),
                                piece.address().stream().flatMap(address -> address.rules().stream()))
                        .toList());
        Stream<Target> targets =
                piece.names().isEmpty() ? fallback.apply(language).stream() : targetsOf(piece.names(), language);
        String instruction = order.instruction();
        return targets.map(
                        target -> piece.instruction().text().saysNothing() ? target.withNothingToDo(language) : target)
                .map(target -> new Task(target, instruction, agent.map(Prefix::agent), intent));
    }

    private Function<Language, List<Target>> named(Optional<String> project) {
        return language -> List.of(
                project.map(name -> target(name, language)).orElseGet(() -> Target.current(projects, language)));
    }

    /** Text with no address runs in the usual project, unless it mentions another project, or all projects. */
    private Function<Language, List<Target>> unlessElsewhere(Piece piece, Function<Language, List<Target>> usual) {
        return language -> {
            List<Target> targets = usual.apply(language);
            if (piece.address().isPresent()) {
                return targets;
            }
            if (rules.finds(Section.EVERY_PROJECT, piece.whole().speech())) {
                return List.of(Target.every(language));
            }
            return misspelt(piece, language)
                    .or(() -> new StrayNames(rules, knownNames())
                            .in(piece.whole()).stream()
                                    .filter(name -> !targets.contains(target(name, language)))
                                    .findFirst()
                                    .map(name ->
                                            Target.inDoubt(name, targets.get(0).name(), language)))
                    .map(List::of)
                    .orElse(targets);
        };
    }

    /** The first typo for a project's name in a text, as a target that asks whether that project was meant. */
    Optional<Target> misspelt(Piece piece, Language language) {
        return new StrayNames(rules, knownNames())
                .in(piece.whole()).stream()
                        .filter(name -> projects.find(name) instanceof Lookup.Unknown)
                        .findFirst()
                        .map(name -> target(name, language));
    }

    /** The first hashCode of a record takes a twentieth of a short call, and one name needs none. */
    private Stream<Target> targetsOf(List<String> names, Language language) {
        Stream<Target> targets = names.stream().map(name -> target(name, language));
        return names.size() == 1 ? targets : targets.distinct();
    }

    private Target target(String name, Language language) {
        return Target.of(name, projects.find(name), projects, language);
    }

    /** A Chinese project name or quotation does not make an English message Chinese. */
    static Language languageOf(List<Order> orders) {
        boolean chinese = orders.stream().map(Order::piece).anyMatch(piece -> {
            String words = piece.whole().speech();
            for (String name : piece.names()) {
                words = words.replace(Folding.fold(name), "");
            }
            return Language.of(words) == Language.CHINESE;
        });
        return chinese ? Language.CHINESE : Language.ENGLISH;
    }

    private ProjectNames knownNames() {
        if (knownNames == null) {
            knownNames = new ProjectNames(rules, projects.names());
        }
        return knownNames;
    }

    private static Trigger trigger(Gate gate, Optional<Prefix> prefix, List<Task> tasks) {
        if (gate == Gate.PARSE_ONLY) {
            return Trigger.PARSE_ONLY;
        }
        if (gate == Gate.DIRECT) {
            return Trigger.DIRECT_ORDER;
        }
        if (prefix.isPresent()) {
            return Trigger.EXPLICIT_PREFIX;
        }
        return tasks.size() > 1 ? Trigger.MATCHED_MULTI_PROJECT : Trigger.MATCHED_PATTERN;
    }

    private static Plan refusal(Trigger trigger, Language language, List<String> reasons) {
        return new Plan(trigger, language, reasons, List.of());
    }
}
