package pct.openclaw;

import static java.util.function.Predicate.not;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pct.executor.Planner;
import pct.executor.RunService;
import pct.executor.isolated.Decisions;
import pct.executor.journal.Run;
import pct.executor.journal.SyncOrder;
import pct.executor.report.Activity;
import pct.executor.report.LocalPaths;
import pct.executor.report.Report;
import pct.executor.report.TaskReport;
import pct.executor.report.TaskState;
import pct.executor.report.Work;
import pct.executor.sync.PullRequests;
import pct.router.followup.FollowUp;
import pct.rules.config.Quantities;
import pct.rules.error.PctException;
import pct.rules.message.Language;
import pct.rules.text.Folding;
import pct.system.log.Lines;
import pct.system.log.Log;
import pct.system.log.Markdown;
import pct.system.state.Ids;
import pct.workspace.project.Project;

/**
 * Answers the owner of one chat: {@code /pct …}, and plain words about a run.
 *
 * @param language of the usage text and of errors. Answers about a run are in the language of its plan
 * @param undo gives the lines that {@code pct undo} prints for these arguments, with its errors in the given language
 */
public record ChatCommands(
        ChatActions actions,
        Planner planner,
        Language language,
        BiFunction<List<String>, Language, List<String>> undo) {
    private static final int LOG_LINES = 40;
    private static final Set<String> CHANGING =
            Set.of("cancel", "undo", "retry", "accept", "reject", "pr sync", "pr merge", "pr close");
    private static final Set<String> VERBS = Set.of(
            "status",
            "cancel",
            "undo",
            "retry",
            "log",
            "diff",
            "accept",
            "reject",
            "reply",
            "pr status",
            "pr sync",
            "pr merge",
            "pr close");

    /** One answer for each command in the text. */
    public Stream<String> answers(
            String text, Optional<String> messageId, Optional<String> quotedRun, Consumer<Path> addFiles) {
        // OpenClaw joins messages that come in quick succession.
        String[] commands = text.split("(?i)\\n\\s*/pct\\S*", -1);
        return IntStream.range(0, commands.length)
                .mapToObj(index -> answer(
                        SlashCommand.parse(commands[index], this::isHandle),
                        messageId.map(id -> id + "#" + index),
                        quotedRun,
                        addFiles));
    }

    public String answer(FollowUpFinder.Found found, Optional<String> messageId, Consumer<Path> addFiles) {
        List<ChatTask> tasks = found.tasks;
        FollowUp.Kind kind = found.words.kind();
        ChatTask task = tasks.get(0);
        String verb = switch (kind) {
            case DIFF -> "diff";
            case ACCEPT -> task.question().isPresent() && !task.hasEndedAs(TaskReport::isHeld) ? "reply" : "accept";
            case REJECT ->
                task.isAtWork()
                        ? "cancel"
                        : task.hasEndedAs(ended -> ended.isApplied() && !ended.awaitsAnswer()) ? "undo" : "reject";
            default -> "reply";
        };
        boolean wholeRun = verb.equals("diff")
                && tasks.stream().allMatch(other -> other.report().runId().equals(found.runId()));
        if (tasks.size() > 1 && !wholeRun) {
            return ChatText.whichTask(tasks, verb.equals("cancel") || verb.equals("undo") ? "reject" : verb);
        }
        if (verb.equals("undo")) {
            List<String> options = List.of(
                    "--project", task.state().task().target().name(), "--before", Integer.toString(task.number()));
            return withRun(
                    found.runId(),
                    run -> isRepeat(messageId, run) ? ChatActions.say(run, "chat.repeated") : undo(run, options));
        }
        SlashCommand command = new SlashCommand(
                verb,
                Optional.empty(),
                Optional.of(task.number()).filter(any -> tasks.size() == 1),
                Optional.empty(),
                false,
                Optional.empty(),
                verb.equals("reply") ? found.words.text() : "");
        return withRun(found.runId(), run -> answer(run, command, messageId, addFiles));
    }

    private String answer(
            SlashCommand command, Optional<String> messageId, Optional<String> quotedRun, Consumer<Path> addFiles) {
        boolean isReply = command.verb().equals("reply");
        if (!VERBS.contains(command.verb())
                || (command.rest().isEmpty() == isReply && !command.verb().equals("undo"))) {
            return language.say("chat.usage");
        }
        Optional<String> named = command.run().or(() -> quotedRun);
        List<ChatTask> waiting = isReply
                        && named.isEmpty()
                        && command.task().isEmpty()
                        && command.project().isEmpty()
                ? new FollowUpFinder(runs(), planner, actions.conversation()).waitingTasks()
                : List.of();
        if (waiting.size() > 1) {
            return ChatText.whichTask(waiting, "reply");
        }
        return named.or(() ->
                        waiting.stream().map(task -> task.report().runId()).findFirst())
                .or(() -> runs().chats().latestRun(actions.conversation()))
                .map(name -> withRun(name, run -> answer(run, command, messageId, addFiles)))
                .orElseGet(() -> language.say("chat.noRun"));
    }

    private String answer(Run run, SlashCommand command, Optional<String> messageId, Consumer<Path> addFiles) {
        if (CHANGING.contains(command.verb()) && isRepeat(messageId, run)) {
            return ChatActions.say(run, "chat.repeated");
        }
        Predicate<Project> project = planner.projectsNamed(command.project());
        Decisions decisions = runs().decisionsOn(run, project, command.task());
        Supplier<PullRequests> requests = () -> runs().pullRequestsOf(run, project, command.task());
        return switch (command.verb()) {
            case "pr status" -> actions.table(run, requests.get().status());
            case "pr merge" -> actions.table(run, requests.get().merge());
            case "pr close" -> actions.table(run, requests.get().close());
            case "pr sync" ->
                actions.sync(
                        requests.get(),
                        command.follow()
                                .map(time -> time.isEmpty() ? SyncOrder.USUAL_LIMIT : Quantities.duration(time)));
            case "log" -> actions.withoutPaths(run, log(run.report()));
            case "cancel" -> actions.cancel(run);
            case "retry" -> actions.retry(run);
            case "undo" ->
                undo(
                        run,
                        Stream.of(Folding.fold(command.rest())
                                        .replace("—", "--")
                                        .split("\\s+", -1))
                                .filter(not(String::isEmpty))
                                .toList());
            case "diff" -> actions.diff(run, decisions);
            case "accept" -> actions.accept(run, decisions, command.noCommit());
            case "reject" -> actions.reject(run, decisions);
            case "reply" ->
                actions.reply(
                        run,
                        runs().repliesTo(run).choose(project, command.task()),
                        planner.followUps().read(command.rest()),
                        messageId,
                        addFiles);
            default -> actions.withoutPaths(run, ChatText.report(run.report()));
        };
    }

    private String undo(Run run, List<String> options) {
        return actions.withoutPaths(
                run,
                ChatText.quoted(undo.apply(
                        Stream.concat(Stream.of(run.id()), options.stream()).toList(),
                        run.request().plan().language())));
    }

    /** A refusal is an answer too. */
    private String withRun(String name, Function<Run, String> answer) {
        try (Run run = runs().find(name)) {

            try {
                return answer.apply(run);
            } catch (PctException problem) {
                return actions.withoutPaths(
                        run, ChatText.refusal(problem, run.request().plan().language()));
            }
        } catch (PctException problem) {
            return LocalPaths.of(actions.user(), List.of()).inProse(ChatText.refusal(problem, language));
        }
    }

    private boolean isHandle(String word) {
        return runs().runs().matching(word).stream().map(Ids::handleOf).anyMatch(word::equals);
    }

    /** Notes the message. A reply notes its own. */
    private boolean isRepeat(Optional<String> messageId, Run run) {
        return messageId.filter(id -> !runs().runs().noteMessage(id, run)).isPresent();
    }

    private RunService runs() {
        return actions.runs();
    }

    /** Of the task that is at work, else of the first that did not succeed, else of the last. */
    private static String log(Report report) {
        List<TaskState> tasks = new ArrayList<>(report.tasks());
        tasks.sort(Comparator.comparingInt(task -> task instanceof TaskState.Open ? 0 : task.succeeded() ? 2 : 1));
        return tasks.stream()
                .flatMap(task -> Optional.of(outputOf(task))
                        .filter(not(List::isEmpty))
                        .map(lines -> Markdown.code(task.task().target().name()) + "\n" + ChatText.quoted(lines))
                        .stream())
                .findFirst()
                .orElse(report.plan().language().say("chat.noOutput"));
    }

    private static List<String> outputOf(TaskState task) {
        return task instanceof TaskReport ended
                ? Lines.last(ended.work().map(Work::recentOutput).orElse(List.of()), LOG_LINES)
                : ((TaskState.Open) task)
                        .activity()
                        .flatMap(Activity::log)
                        .map(log -> new Log(log).lastLines(LOG_LINES))
                        .orElse(List.of());
    }
}
