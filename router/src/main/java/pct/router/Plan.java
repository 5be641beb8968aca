package pct.router;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import pct.rules.error.ExitCode;
import pct.rules.message.Language;

/**
 * The result of routing a message or a task file. A plan that does not run has no tasks.
 *
 * @param rules the ids of the rules that decided about the message as a whole
 * @param context a task file's prose
 */
public record Plan(
        Trigger trigger,
        Language language,
        List<String> rules,
        List<Task> tasks,
        List<PassedOver> passedOver,
        List<Context> context) {
    /** Shared text is repeated for each task, so a short input could otherwise make a vast plan. */
    public static final int MAX_CHARS = 16 << 20;

    /** Text for the agents of a range of tasks, counted from 1. It is kept once, however many they are. */
    public record Context(String text, int firstTask, int lastTask) {}

    public Plan {
        // Older journals have no such key.
        context = requireNonNullElse(context, List.of());
    }

    public Plan(Trigger trigger, Language language, List<String> rules, List<Task> tasks) {
        this(trigger, language, rules, tasks, List.of(), List.of());
    }

    public String contextOf(int task) {
        return context.stream()
                .filter(part -> part.firstTask() <= task && task <= part.lastTask())
                .map(Context::text)
                .collect(joining("\n\n"));
    }

    public boolean runs() {
        return trigger.exitCode() == ExitCode.OK;
    }

    public boolean isMultiProject() {
        return tasks.size() > 1;
    }

    /** The same plan, with a change made to what each task asks for. */
    public Plan mapIntents(UnaryOperator<Intent> change) {
        return new Plan(
                trigger,
                language,
                rules,
                tasks.stream()
                        .map(task -> task.with(change.apply(task.intent())))
                        .toList(),
                passedOver,
                context);
    }

    /** The same plan with a change, such as redaction, made to all of the user's text. */
    public Plan mapText(UnaryOperator<String> change) {
        return new Plan(
                trigger,
                language,
                rules,
                tasks.stream().map(task -> task.mapText(change)).toList(),
                passedOver.stream()
                        .map(line -> new PassedOver(change.apply(line.text()), line.why()))
                        .toList(),
                context.stream()
                        .map(part -> new Context(change.apply(part.text()), part.firstTask(), part.lastTask()))
                        .toList());
    }

    /** The root of each repository that a task is for, once. */
    public List<Path> repositories() {
        return tasks.stream()
                .flatMap(task ->
                        task.target() instanceof Target.Repository project ? Stream.of(project.root()) : Stream.empty())
                .distinct()
                .toList();
    }
}
