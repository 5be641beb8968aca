package pct.router;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pct.rules.Rule;
import pct.rules.Rules;
import pct.rules.Section;
import pct.rules.error.PctException;

/** Decides whether a message runs, and splits it into tasks. */
public final class Router {
    public static final int MAX_MESSAGE_BYTES = 1 << 20;

    private final Rules rules;
    private final Projects projects;
    private final IntentReader intents;
    private final Splitter splitter;

    public Router(Rules rules, Projects projects) {
        this.rules = rules;
        this.projects = projects;
        this.intents = new IntentReader(rules);
        this.splitter = new Splitter(new AddressFinder(rules, projects), intents);
    }

    /** Plans a chat message. {@code project} takes the place of the current one. */
    public Plan route(String message, Gate gate, Optional<String> project) {
        Text whole = accept(message);
        Optional<Prefix> prefix = Prefix.of(whole, rules);
        Text body = whole.slice(prefix.map(Prefix::end).orElse(0), whole.length());
        List<Splitter.Piece> pieces = splitter.split(body);
        Language language = languageOf(pieces);

        if (gate == Gate.ROUTING_OFF && !prefix.map(Prefix::open).orElse(false)) {
            return refusal(Trigger.ROUTING_OFF, language, Optional.empty());
        }
        Optional<Rule> bypass = rules.find(Section.BYPASS, whole.speech());
        if (bypass.isPresent()) {
            return refusal(Trigger.BYPASS, language, bypass);
        }
        if (body.saysNothing()) {
            throw PctException.badInput("The message holds no instruction. Say what to do, as in: codex fix the tests");
        }
        List<String> reasons = new ArrayList<>(prefix.map(Prefix::rule).stream().toList());
        if (prefix.isEmpty() && gate != Gate.DIRECT) {
            Optional<Rule> verb = intents.verbIn(body);
            if (verb.isEmpty()) {
                return refusal(Trigger.NO_VERB, language, verb);
            }
            Optional<Rule> question = questionIn(pieces);
            if (question.isPresent()) {
                return refusal(Trigger.QUESTION, language, question);
            }
            reasons.add(verb.get().id());
        }
        if (pieces.stream().allMatch(piece -> nameIn(piece, project).isEmpty())
                && projects.current().isEmpty()) {
            return refusal(Trigger.NO_REPOSITORY, language, Optional.empty());
        }
        List<Task> tasks = pieces.stream()
                .map(piece -> task(piece, project, prefix, language))
                .toList();
        return new Plan(trigger(gate, prefix, tasks), language, List.copyOf(reasons), tasks);
    }

    /** Plans one instruction for one project, the current one unless named. It is neither gated nor split. */
    public Plan order(String instruction, Optional<String> project) {
        Splitter.Piece piece = new Splitter.Piece(Optional.empty(), accept(instruction));
        Language language = languageOf(List.of(piece));
        if (project.isEmpty() && projects.current().isEmpty()) {
            return refusal(Trigger.NO_REPOSITORY, language, Optional.empty());
        }
        return new Plan(
                Trigger.DIRECT_ORDER, language, List.of(), List.of(task(piece, project, Optional.empty(), language)));
    }

    /** What an instruction asks for, wherever it runs. */
    public Intent intentOf(String instruction) {
        return intents.read(accept(instruction), List.of());
    }

    public static PctException tooLong() {
        return PctException.badInput(
                "The message is over the limit of 1 MB. Put the details in a file in the project, and name that file.");
    }

    private static Text accept(String message) {
        if (message.length() > MAX_MESSAGE_BYTES || message.getBytes(UTF_8).length > MAX_MESSAGE_BYTES) {
            throw tooLong();
        }
        Text text = Text.of(message);
        if (text.saysNothing()) {
            throw PctException.badInput("The message is empty. Say what to do, as in: pct run 'fix the failing tests'");
        }
        return text;
    }

    /** A message is a question when all its pieces are. */
    private Optional<Rule> questionIn(List<Splitter.Piece> pieces) {
        List<Optional<Rule>> questions = pieces.stream()
                .map(piece -> intents.questionIn(piece.instruction()))
                .toList();
        return questions.stream().allMatch(Optional::isPresent) ? questions.get(0) : Optional.empty();
    }

    private Task task(Splitter.Piece piece, Optional<String> project, Optional<Prefix> prefix, Language language) {
        Target target = nameIn(piece, project)
                .map(name -> Target.of(name, projects.find(name), language))
                .or(() -> projects.current().map(Target.Repository::new))
                .orElseGet(() -> new Target.Invalid(
                        ".",
                        language.say(
                                "This part names no project, and the current folder is not a git repository. Name its project.",
                                "这部分没有指定项目，而当前目录不是 git 仓库。请写明项目。")));
        if (target instanceof Target.Repository && piece.instruction().saysNothing()) {
            target = new Target.Invalid(
                    target.name(),
                    language.say(
                            "The instruction is empty. Say what to do after the project's name.",
                            "指令为空。请在项目名后写明要做什么。"));
        }
        List<String> earlierRules = Stream.concat(
                        prefix.map(Prefix::rule).stream(), piece.address().map(Address::rule).stream())
                .toList();
        return new Task(
                target,
                piece.instruction().original(),
                prefix.map(Prefix::agent),
                intents.read(piece.instruction(), earlierRules));
    }

    private static Optional<String> nameIn(Splitter.Piece piece, Optional<String> project) {
        return piece.address().flatMap(Address::name).or(() -> project);
    }

    /** A Chinese project name or quotation does not make an English message Chinese. */
    private static Language languageOf(List<Splitter.Piece> pieces) {
        boolean chinese = pieces.stream()
                .anyMatch(piece -> piece.address().map(Address::language).orElse(Language.ENGLISH) == Language.CHINESE
                        || Language.of(piece.instruction().speech()) == Language.CHINESE);
        return chinese ? Language.CHINESE : Language.ENGLISH;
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

    private static Plan refusal(Trigger trigger, Language language, Optional<Rule> rule) {
        return new Plan(trigger, language, rule.map(Rule::id).stream().toList(), List.of());
    }
}
