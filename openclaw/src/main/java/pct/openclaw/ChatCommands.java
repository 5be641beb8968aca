package pct.openclaw;

import static java.util.function.Predicate.not;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import pct.executor.RunService;
import pct.executor.journal.Run;
import pct.executor.report.Activity;
import pct.executor.report.Report;
import pct.executor.report.TaskReport;
import pct.executor.report.TaskState;
import pct.executor.report.Work;
import pct.rules.error.PctException;
import pct.rules.message.Language;
import pct.rules.text.Folding;
import pct.system.log.Lines;
import pct.system.log.Log;
import pct.system.log.Markdown;

/**
 * Answers {@code /pct …} in one chat.
 *
 * @param replyTo where a run that is taken up again sends its report
 * @param language of the usage text and of errors. Answers about a run are in the language of its plan
 * @param undo gives the lines that {@code pct undo} prints for these arguments, with its errors in the given language
 */
public record ChatCommands(
        RunService runs,
        String conversation,
        Optional<ReplyTo> replyTo,
        Language language,
        BiFunction<List<String>, Language, List<String>> undo) {
    private static final int LOG_LINES = 40;
    private static final Set<String> VERBS = Set.of("status", "cancel", "undo", "retry", "log");

    /** One answer for each command in the text. */
    public Stream<String> answers(String text) {
        // OpenClaw joins messages that come in quick succession. A phone turns two hyphens into a dash.
        return Stream.of(Folding.fold(text).replace("—", "--").split("\n\\s*/pct\\S*", -1))
                .map(this::answer);
    }

    private String answer(String command) {
        List<String> words = new ArrayList<>(List.of(command.strip().split("\\s+", -1)));
        String verb = words.remove(0);
        Optional<String> name = words.isEmpty() || words.get(0).startsWith("-")
                ? runs.chats().latestRun(conversation)
                : Optional.of(words.remove(0));
        if (!VERBS.contains(verb) || !(words.isEmpty() || verb.equals("undo"))) {
            return language.say("chat.usage");
        }
        if (name.isEmpty()) {
            return language.say("chat.noRun");
        }
        if (verb.equals("undo")) {
            return ChatText.quoted(undo.apply(
                    Stream.concat(Stream.of(name.get()), words.stream()).toList(), languageOf(name.get())));
        }
        try (Run run = runs.find(name.get())) {
            return answer(verb, run);
        } catch (PctException problem) {
            return ChatText.quoted(List.of(problem.message().in(language)));
        }
    }

    private Language languageOf(String name) {
        try (Run run = runs.find(name)) {
            return run.request().plan().language();
        } catch (PctException reportedByUndo) {
            return language;
        }
    }

    private String answer(String verb, Run run) {
        Report report = run.report();
        Language planLanguage = report.plan().language();
        return switch (verb) {
            case "log" -> log(report);

            case "cancel" -> {
                if (report.state() == Report.State.INTERRUPTED) {
                    reportHere(run);
                }
                if (!runs.cancel(run)) {
                    yield planLanguage.say("chat.alreadyEnded", run.id());
                }

                yield planLanguage.say("chat.stopping", run.id());
            }
            case "retry" -> {
                if (!runs.resume(run, true)) {
                    yield planLanguage.say("chat.nothingToRetry", run.id());
                }
                reportHere(run);
                runs.detach(run);
                runs.chats().note(conversation, run);
                yield planLanguage.say("chat.retrying", run.id());
            }
            default -> ChatText.report(report);
        };
    }

    /** Wherever the run began, its next runner is the gateway's child, and reports to this chat. */
    private void reportHere(Run run) {
        replyTo.ifPresent(chat -> chat.saveIn(run.folder()));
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
