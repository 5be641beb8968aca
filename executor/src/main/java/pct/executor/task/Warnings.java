package pct.executor.task;

import java.util.ArrayList;
import java.util.List;
import pct.executor.journal.TaskJournal;
import pct.executor.report.Changes;
import pct.executor.report.Outcome;
import pct.executor.report.Verdict;
import pct.executor.review.Weakening;
import pct.executor.step.Assignment;
import pct.executor.verify.Attempt;
import pct.router.Wish;
import pct.system.log.Lines;

/** Gathers what the user should know of a task, whatever its outcome. */
final class Warnings {
    private static final int LIST_CHARS = 400;

    private final Assignment assignment;
    private final String undo;
    private final List<String> all = new ArrayList<>();

    Warnings(Assignment assignment, TaskJournal journal) {
        this.assignment = assignment;
        this.undo = "pct undo " + journal.runId()
                + (journal.pass() == 1 ? "" : " --before " + journal.number() + "." + journal.pass());
    }

    Warnings of(Verdict verdict, Attempt last) {
        Changes changes = last.changes();
        if (verdict.outcome() == Outcome.UNVERIFIED) {
            all.add(verdict.reason());
        }
        addList(
                changes.discarded(),
                "The agent discarded your uncommitted changes, which `%2$s` brings back: %1$s",
                "智能体丢弃了你未提交的改动，可用 %2$s 找回：%1$s");
        if (assignment.asks(Wish.PULL)) {
            add(
                    "pct does not pull, and an agent can only if you have given it the network. The work may stand on older code.",
                    "pct 不会拉取代码，智能体也只有在你开放网络后才能拉取。改动可能基于旧代码。");
        }
        if (!changes.commits().isEmpty() && !assignment.asks(Wish.GIT_WRITE)) {
            add("The agent made a commit that was not asked for.", "智能体做了未被要求的提交。");
            addList(changes.swept(), "That commit took your own uncommitted files along: %s", "该提交带上了你自己未提交的文件：%s");
        }
        if (verdict.outcome() != Outcome.NEEDS_REVIEW) {
            addList(
                    changes.weakenings().stream().map(Weakening::file).toList(),
                    "Tests were removed or skipped, or their settings changed, in: %s",
                    "这些文件中的测试被删除或跳过，或测试配置有改动：%s");
        }
        if (!verdict.outcome().isSuccess()) {
            addList(
                    last.agent().map(run -> run.reply().denied()).orElse(List.of()).stream()
                            .map(Lines::oneLine)
                            .toList(),
                    "The agent had no permission for: %s. Allow more under `agents` in config.yaml.",
                    "智能体没有权限执行：%s。可在 config.yaml 的 agents 下放宽。");
        }
        return this;
    }

    void newThread() {
        add("There was no earlier thread to continue, so the agent began a new one.", "没有可继续的会话，智能体开始了新的会话。");
    }

    void overtaken() {
        add(
                "Another task ran in this project while this one was interrupted. Its changes may be listed here.",
                "此任务中断期间，项目中运行过其他任务，其改动可能也列在这里。");
    }

    void disturbed() {
        add(
                "Someone else changed the project during this task, so the check may not have seen it as it is now.",
                "任务期间有其他人改动了项目，检查时的内容可能与现在不同。");
    }

    List<String> all() {
        return List.copyOf(all);
    }

    private void addList(List<String> items, String english, String chinese) {
        if (!items.isEmpty()) {
            add(english, chinese, Lines.shorten(String.join(", ", items), LIST_CHARS), undo);
        }
    }

    private void add(String english, String chinese, Object... values) {
        all.add(assignment.language().sayText(english, chinese, values));
    }
}
