package pct.cli.run;

import static java.util.function.Predicate.not;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pct.cli.Commands;
import pct.cli.Wiring;
import pct.cli.call.MessageText;
import pct.cli.print.Console;
import pct.executor.journal.Run;
import pct.executor.report.Activity;
import pct.executor.report.Report;
import pct.executor.report.TaskReport;
import pct.executor.report.TaskState;
import pct.executor.report.Work;
import pct.openclaw.ChatText;
import pct.openclaw.ReplyTo;
import pct.rules.error.PctException;
import pct.rules.message.Language;
import pct.rules.text.Folding;
import pct.system.log.Lines;
import pct.system.log.Log;
import pct.system.log.Markdown;
import pct.system.state.PrivateFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(hidden = true, description = "Answer the /pct command on standard input. The plugin calls this.")
public final class ChatCommand implements Runnable {
    private static final int LOG_LINES = 40;
    private static final Set<String> VERBS = Set.of("status", "cancel", "undo", "retry", "log");
    private static final String USAGE =
            "`/pct status`, `cancel`, `retry`, `log` or `undo [--force]`, for this chat's latest run or with a run's id.";

    private final Wiring wiring;

    @Option(names = "--conversation", paramLabel = "ID", required = true)
    String conversation = "";

    @Option(names = "--reply-to", paramLabel = "JSON")
    @Nullable
    String replyTo;

    public ChatCommand(Wiring wiring) {
        this.wiring = wiring;
    }

    @Override
    public void run() {
        // OpenClaw joins messages that come in quick succession. A phone turns two hyphens into a dash.
        Stream.of(Folding.fold(MessageText.of("-", wiring.console()))
                        .replace("—", "--")
                        .split("\n\\s*/pct\\S*", -1))
                .map(this::answer)
                .forEach(wiring.console()::result);
    }

    private String answer(String command) {
        List<String> words = new ArrayList<>(List.of(command.strip().split("\\s+", -1)));
        String verb = words.remove(0);
        Optional<String> name = words.isEmpty() || words.get(0).startsWith("-")
                ? wiring.chats().latestRun(conversation)
                : Optional.of(words.remove(0));
        if (!VERBS.contains(verb) || !(words.isEmpty() || verb.equals("undo"))) {
            return USAGE;
        }
        if (name.isEmpty()) {
            return "This chat has started no run. Give a run's id, or `last`.";
        }
        if (verb.equals("undo")) {
            return ChatText.quoted(outputOf(
                    Stream.concat(Stream.of(verb, name.get()), words.stream()).toList()));
        }
        try (Run run = wiring.runs().find(name.get())) {
            return answer(verb, run);
        } catch (PctException problem) {
            return ChatText.quoted(List.of(problem.getMessage()));
        }
    }

    private String answer(String verb, Run run) {
        Report report = run.report();
        Language language = report.plan().language();
        return switch (verb) {
            case "log" -> log(report);

            case "cancel" -> {
                if (report.state().hasEnded()) {
                    yield language.sayText("`%s` had already ended.", "`%s` 已经结束。", run.id());
                }
                PrivateFiles.write(run.cancelFile(), "");
                // With no runner to heed the request, a new one winds the run up.
                if (run.claim() && !run.state().hasEnded()) {
                    detach(run);
                }
                yield language.sayText("Stopping `%s`. The files stay as they are.", "正在停止 `%s`，文件保持原样。", run.id());
            }
            case "retry" -> {
                if (!ResumeCommand.reopen(run, true, wiring)) {
                    yield language.sayText("Every task of `%s` has succeeded.", "`%s` 的任务都已成功。", run.id());
                }
                detach(run);
                wiring.chats().note(conversation, run);
                yield language.sayText("Trying the unsuccessful tasks of `%s` again.", "正在重试 `%s` 中未成功的任务。", run.id());
            }
            default -> ChatText.report(report);
        };
    }

    /** Wherever the run began, its runner is now the gateway's child, and reports to this chat. */
    private void detach(Run run) {
        Optional.ofNullable(replyTo).map(ReplyTo::parse).ifPresent(chat -> chat.saveIn(run.folder()));
        new RunDriver(wiring, ended -> {}).detach(run);
    }

    /** What one of pct's own commands prints, complaints included. */
    private List<String> outputOf(List<String> args) {
        StringWriter text = new StringWriter();
        PrintWriter out = new PrintWriter(text);
        Commands.execute(
                new Wiring(
                        wiring.environment(),
                        wiring.calledAs(),
                        new Console(wiring.console().in(), out, out, UnaryOperator.identity()),
                        wiring.signals()),
                args);
        return text.toString().lines().toList();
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
                .orElse(report.plan().language().sayText("There is no output yet.", "还没有输出。"));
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
