package pct.executor.run;

import java.util.ArrayList;
import java.util.List;
import pct.router.Language;

/** The prompt of a later attempt. It repeats the task, because the agent may have no memory of it. */
final class RetryPrompt {
    private RetryPrompt() {}

    static String of(Assignment assignment, Verdict verdict, String failure) {
        Language language = assignment.language();
        List<String> parts = new ArrayList<>();
        parts.add(language.say(
                "The last attempt at this task did not succeed. %s", "上一次尝试没有完成这个任务。%s", verdict.reason()));
        parts.add("<task>\n" + assignment.task().instruction() + "\n</task>");
        if (!failure.isBlank()) {
            parts.add("<output>\n" + failure + "\n</output>");
        }
        parts.add(language.say(
                "Go on from the files as they are now. Mend the cause; do not delete, skip or weaken tests.",
                "请在现有文件的基础上继续。要解决根本原因，不要删除、跳过或削弱测试。"));
        return String.join("\n\n", parts) + "\n";
    }
}
