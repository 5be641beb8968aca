package pct.openclaw;

import static java.util.stream.Collectors.joining;

import java.util.Collection;
import java.util.List;
import pct.executor.report.Activity;
import pct.executor.report.Report;
import pct.executor.report.ReportMarkdown;
import pct.router.Target;
import pct.router.Task;
import pct.rules.error.PctException;
import pct.rules.message.Language;
import pct.system.log.Lines;
import pct.system.log.Markdown;

/** What pct says in a chat. That is read as Markdown, so all text but pct's own stands in code. */
public final class ChatText {
    /** It travels as one argument, of at most 128 KB. */
    private static final int MAX_CHARS = 20_000;

    private static final int TASKS_SHOWN = 20;
    private static final int PROJECTS_SHOWN = 40;

    private ChatText() {}

    public static String started(Report report, boolean isNew) {
        Language language = report.plan().language();
        String id = Markdown.code(report.runId());
        if (!isNew) {
            return language.sayText("This message already has the run %s.", "这条消息已有运行 %s。", id);
        }
        List<Task> tasks = report.plan().tasks();
        return safe(language.sayText(
                        "Started %s. The report will come here; `/pct cancel` stops it.\n\n",
                        "已开始 %s，完成后在这里报告；`/pct cancel` 可停止。\n\n", id)
                + tasks.stream()
                        .limit(TASKS_SHOWN)
                        .map(task -> planned(task, language))
                        .collect(joining("\n"))
                + (tasks.size() > TASKS_SHOWN
                        ? language.sayText("\n- and %d more", "\n- 另有 %d 个", tasks.size() - TASKS_SHOWN)
                        : ""));
    }

    public static String report(Report report) {
        List<String> items = ReportMarkdown.parts(report);
        int shown = 0;
        for (int chars = 0; shown < items.size() && (chars += items.get(shown).length()) <= MAX_CHARS; ) {
            shown++;
        }
        return safe(String.join("\n", items.subList(0, shown))
                + (shown == items.size()
                        ? ""
                        : report.plan()
                                .language()
                                .sayText(
                                        "\n\nThe rest is in `pct show %s`.",
                                        "\n\n其余内容见 `pct show %s`。", report.runId())));
    }

    /** For a message that names no project. */
    public static String whichProject(Language language, Collection<String> names) {
        String question = language.sayText(
                "Nothing was run. Which project is it for? Send it again with the name.", "未执行：这是给哪个项目的？请写上项目名再发一次。");
        return safe(question + "\n\n"
                + (names.isEmpty()
                        ? language.sayText(
                                "No project is known yet. Add their folder to `roots` in pct's config.yaml.",
                                "还没有已知的项目。请把项目所在目录加入 pct 的 config.yaml 的 `roots`。")
                        : names.stream()
                                        .sorted()
                                        .limit(PROJECTS_SHOWN)
                                        .map(Markdown::code)
                                        .collect(joining(", "))
                                + (names.size() > PROJECTS_SHOWN ? ", …" : "")));
    }

    /** Output that is not pct's own words, or not only. */
    public static String quoted(List<String> lines) {
        return safe(String.join("\n", Markdown.block(Lines.of(Lines.shorten(String.join("\n", lines), MAX_CHARS)))));
    }

    static String brokenOff(String runId, PctException problem) {
        return "❌ " + Markdown.code(runId) + " is interrupted. `/pct retry` goes on with it.\n"
                + quoted(List.of(problem.getMessage()));
    }

    static String waiting(Task task, Activity activity) {
        return safe("⏳ " + Markdown.code(task.target().name()) + ": " + Markdown.code(activity.line()));
    }

    private static String planned(Task task, Language language) {
        String name = Markdown.code(task.target().name());
        return task.target() instanceof Target.Invalid invalid
                ? language.sayText("- ❌ %s: %s", "- ❌ %s：%s", name, Markdown.code(invalid.reason()))
                : language.sayText("- %s: %s", "- %s：%s", name, Markdown.code(task.instruction()));
    }

    /** OpenClaw takes these for orders to attach a file or to change the reply, even in code. */
    private static String safe(String text) {
        return text.replaceAll("(?i)(MEDIA|\\[(?=\\[))(?=[:\\[])", "$1\u200B");
    }
}
