package pct.cli;

import static java.util.function.Predicate.not;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import pct.executor.git.Git;
import pct.executor.journal.Run;
import pct.executor.output.Lines;
import pct.executor.output.Log;
import pct.executor.report.Activity;
import pct.executor.report.Markdown;
import pct.executor.report.Report;
import pct.executor.report.TaskReport;
import pct.executor.report.TaskState;
import pct.executor.report.Work;
import pct.executor.store.PrivateFiles;
import pct.executor.undo.Undo;
import pct.executor.undo.UndoText;
import pct.openclaw.ChatText;
import pct.router.Language;
import pct.rules.error.PctException;
import pct.rules.text.Folding;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(hidden = true, description = "Answer the /pct command on standard input. The plugin calls this.")
final class ChatCommand implements Runnable {
    private static final int LOG_LINES = 40;
    private static final Set<String> VERBS = Set.of("status", "cancel", "undo", "retry", "log");
    private static final String USAGE =
            "`/pct status`, `cancel`, `retry`, `log` or `undo [--force]`, for this chat's latest run or with a run's id.";

    private final Wiring wiring;

    @Option(names = "--conversation", paramLabel = "ID", required = true)
    String conversation = "";

    ChatCommand(Wiring wiring) {
        this.wiring = wiring;
    }

    @Override
    public void run() {
        // A phone turns two hyphens into a dash.
        List<String> words = new ArrayList<>(List.of(Folding.fold(MessageText.of("-", wiring.console()))
                .replace("—", "--")
                .strip()
                .split("\\s+", -1)));
        String verb = words.remove(0);
        boolean force = verb.equals("undo") && words.remove("--force");
        if (!VERBS.contains(verb) || words.size() > 1) {
            wiring.console().result(USAGE);
            return;
        }
        try {
            wiring.console()
                    .result(words.stream()
                            .findFirst()
                            .or(() -> wiring.conversations().latestRun(conversation))
                            .map(name -> {
                                try (Run run = wiring.runs().find(name)) {
                                    return answer(verb, force, run);
                                }
                            })
                            .orElse("This chat has started no run. Give a run's id, or `last`."));
        } catch (PctException problem) {
            wiring.console().result(ChatText.quoted(List.of(problem.getMessage())));
        }
    }

    private String answer(String verb, boolean force, Run run) {
        Report report = run.report();
        Language language = report.plan().language();
        return switch (verb) {
            case "log" -> log(report);
            case "undo" -> ChatText.quoted(undo(run, force, language));
            case "cancel" -> {
                if (report.state().hasEnded()) {
                    yield language.say("`%s` had already ended.", "`%s` 已经结束。", run.id());
                }
                PrivateFiles.write(run.cancelFile(), "");
                // With no runner to heed the request, a new one winds the run up.
                if (run.claim() && !run.state().hasEnded()) {
                    new Driver(wiring, ended -> {}).detach(run);
                }
                yield language.say("Stopping `%s`. The files stay as they are.", "正在停止 `%s`，文件保持原样。", run.id());
            }
            case "retry" -> {
                if (!ResumeCommand.reopen(run, true, wiring)) {
                    yield language.say("Every task of `%s` has succeeded.", "`%s` 的任务都已成功。", run.id());
                }
                new Driver(wiring, ended -> {}).detach(run);
                wiring.conversations().note(conversation, run);
                yield language.say("Trying the unsuccessful tasks of `%s` again.", "正在重试 `%s` 中未成功的任务。", run.id());
            }
            default -> ChatText.report(report);
        };
    }

    private List<String> undo(Run run, boolean force, Language language) {
        List<String> lines = new ArrayList<>();
        try {
            new Undo(run, new Git(wiring.environment()), wiring.home(), wiring.clock())
                    .perform(
                            new Undo.Order(project -> true, Optional.empty(), Optional.empty(), force),
                            undone -> lines.add(new UndoText(run.id(), language).of(undone)));
        } catch (PctException problem) {
            lines.add(problem.getMessage());
        }
        return lines;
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
                .orElse(report.plan().language().say("There is no output yet.", "还没有输出。"));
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
