package pct.taskfiles;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import pct.router.EntryRouter;
import pct.router.Intent;
import pct.router.PassedOver;
import pct.router.Plan;
import pct.router.Target;
import pct.router.Task;
import pct.router.Trigger;
import pct.rules.Rules;
import pct.rules.error.PctException;
import pct.rules.message.Language;
import pct.taskfiles.document.Line;

/** Builds a task file's plan. It fails as soon as a limit is exceeded. */
final class PlanBuilder {
    static final int MAX_ENTRIES = 20_000;
    private static final int MAX_TASKS = 10_000;
    private static final int MAX_NEEDS = 1_000_000;
    private static final Pattern PULL_REQUEST =
            Pattern.compile("(?im)^pull[_-]?request *[:=] *[\"']?(true|yes|draft)[\"']? *$");

    private final String file;
    private final Prose prose;
    private Function<Intent, Intent> options;
    private final List<Task> tasks = new ArrayList<>();
    private final List<PassedOver> passedOver = new ArrayList<>();
    private Language language = Language.ENGLISH;
    private boolean anyAddressed;
    private int entries;
    private long chars;
    private long needs;
    private int line;
    private Optional<Unplaced> lastUnplaced = Optional.empty();

    private record Unplaced(int index, int line) {}

    PlanBuilder(String file, Rules rules, UnaryOperator<Intent> options) {
        this.options = options;
        this.file = file;
        this.prose = new Prose(file, rules);
    }

    String file() {
        return file;
    }

    Prose prose() {
        return prose;
    }

    /** Does a step whose failures concern this line. */
    void at(int line, Runnable step) {
        this.line = line;
        try {
            step.run();
        } catch (PctException problem) {
            throw PctException.badInput("error.atLine", file, line, problem.message())
                    .causedBy(problem);
        }
    }

    void countEntry() {
        if (++entries > MAX_ENTRIES) {
            throw PctException.badInput("taskfile.tooManyEntries");
        }
    }

    void requireRoomFor(int count) {
        if (count > MAX_TASKS) {
            throw PctException.badInput("taskfile.tooManyTasks", file);
        }
    }

    /** Adds the tasks of the entry whose text is {@code text}, and applies {@code complete} to each. */
    void add(String text, EntryRouter.Entry entry, UnaryOperator<Task> complete) {
        language = entry.language() == Language.CHINESE ? Language.CHINESE : language;
        if (entry.tasks().isEmpty()) {
            passOver(text, PassedOver.Why.BYPASS);
        }
        for (Task bare : entry.tasks()) {
            Task own = complete.apply(bare);
            Task task = own.with(options.apply(own.intent()));
            tasks.add(task);
            anyAddressed |= !task.target().equals(Target.noCurrent(entry.language()));
            chars += task.instruction().length()
                    + task.listing().settings().checkCommands().stream()
                            .mapToInt(String::length)
                            .sum();
            needs += task.listing().needs().size();
            requireRoomFor(tasks.size());
            if (chars > Plan.MAX_CHARS || needs > MAX_NEEDS) {
                throw PctException.badInput("taskfile.tooLarge", file);
            }
        }
    }

    void passOver(String text, PassedOver.Why why) {
        passedOver.add(new PassedOver(text, why));
    }

    /** For an item whose box is not open. */
    void passOver(String text, Line item) {
        passOver(text, item.isDone() ? PassedOver.Why.DONE : PassedOver.Why.STATUS);
    }

    /** No agent gets these lines, but a ban in them holds. */
    void passOver(List<Line> lines, PassedOver.Why why) {
        passOver(Line.written(lines), why);
        prose.add(lines, 0, 0);
    }

    /** As the former, for what stands above all tasks. */
    void passOverTitle(List<Line> lines) {
        passOver(Line.written(lines), PassedOver.Why.TITLE);
        prose.addTitle(lines);
        PULL_REQUEST
                .matcher(Line.written(lines))
                .results()
                .forEach(key -> options = options.andThen(
                        intent -> intent.withPullRequest(key.group(1).equalsIgnoreCase("draft"))));
    }

    /** Notes that nothing says where the next task runs. */
    void noteUnplaced() {
        lastUnplaced = Optional.of(new Unplaced(tasks.size(), line));
    }

    /** The line of the last such task, if it has this index or a later one. */
    Optional<Integer> unplacedFrom(int index) {
        return lastUnplaced.filter(task -> task.index() >= index).map(Unplaced::line);
    }

    /** How many tasks and passed-over parts there are so far. */
    int size() {
        return tasks.size() + passedOver.size();
    }

    List<Task> tasks() {
        return tasks;
    }

    Plan plan() {
        if (tasks.isEmpty() && passedOver.stream().noneMatch(line -> line.why() == PassedOver.Why.BYPASS)) {
            throw passedOver.stream()
                    .filter(part -> part.why() == PassedOver.Why.SECTION)
                    .findFirst()
                    .map(part -> part.text().split("\n", 2)[0])
                    .map(heading -> PctException.badInput("taskfile.onlyPassedOver", file, heading))
                    .orElseGet(() -> PctException.badInput("taskfile.noTasks", file));
        }
        Trigger trigger = tasks.isEmpty() ? Trigger.BYPASS : anyAddressed ? Trigger.TASK_FILE : Trigger.NO_REPOSITORY;
        return new Plan(
                trigger,
                language,
                List.of(),
                trigger == Trigger.TASK_FILE ? prose.restrict(tasks) : List.of(),
                List.copyOf(passedOver),
                trigger == Trigger.TASK_FILE ? prose.contextFor(tasks) : List.of());
    }
}
