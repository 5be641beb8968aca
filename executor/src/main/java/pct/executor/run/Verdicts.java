package pct.executor.run;

import java.util.List;
import java.util.Optional;
import pct.executor.agent.Fault;
import pct.executor.check.Check;
import pct.executor.check.CheckRun;
import pct.executor.output.Lines;
import pct.executor.report.Outcome;
import pct.executor.terminal.Ending;
import pct.router.Language;
import pct.rules.config.Quantities;

/** Every verdict, worded in the message's language. */
record Verdicts(Language language) {
    private static final int DETAIL_CHARS = 400;

    static String quote(Check check) {
        return "`" + check.command() + "`";
    }

    Verdict verified(CheckRun run) {
        return of(Outcome.VERIFIED, "%s passed.", "%s 通过。", quote(run.check()));
    }

    Verdict answered() {
        return of(Outcome.ANSWERED, "The agent answered and changed nothing.", "智能体已回答，没有改动文件。");
    }

    Verdict noCheck() {
        return of(
                Outcome.UNVERIFIED,
                "No check was found to run. Set `check` in .pct.yaml.",
                "没有找到可运行的检查。可在 .pct.yaml 中设置 check。");
    }

    Verdict checkOff() {
        return of(Outcome.UNVERIFIED, "The check was switched off.", "检查已关闭。");
    }

    Verdict nothingRan(CheckRun run) {
        return of(
                Outcome.UNVERIFIED,
                "%s could not start or found no tests (exit %d). Install what it needs, or set `check` in .pct.yaml.",
                "%s 无法启动或没有找到测试（退出码 %d）。请安装所需工具，或在 .pct.yaml 中设置 check。",
                quote(run.check()),
                run.ending().exitCode());
    }

    Verdict checkFailed(CheckRun run) {
        return of(
                Outcome.FAILED,
                "%s failed (exit %d).",
                "%s 未通过（退出码 %d）。",
                quote(run.check()),
                run.ending().exitCode());
    }

    Verdict failedAsBefore(CheckRun run) {
        return of(
                Outcome.NEEDS_REVIEW,
                "%s failed before this task and still fails in the same way. Look at the change. To retry until it passes, name it with --check.",
                "%s 在任务开始前就未通过，现在仍以同样方式失败。请人工查看改动；如需重试到通过为止，请用 --check 指定它。",
                quote(run.check()));
    }

    Verdict noChange() {
        return of(Outcome.NO_CHANGE, "The agent finished without changing anything.", "智能体已结束，但没有做任何改动。");
    }

    Verdict changedWhileReadOnly() {
        return of(Outcome.NEEDS_REVIEW, "Files changed during a read-only task. Look at them.", "只读任务期间有文件被改动。请人工查看。");
    }

    Verdict notCommitted() {
        return of(Outcome.FAILED, "A commit was asked for, and none was made.", "要求了提交，但没有产生新的提交。");
    }

    Verdict leftOutOfCommit(List<String> files) {
        return of(
                Outcome.FAILED,
                "A commit was asked for, and these changes are not committed: %s",
                "要求了提交，但这些改动尚未提交：%s",
                Lines.shorten(String.join(", ", files), DETAIL_CHARS));
    }

    Verdict nothingToRun() {
        return of(
                Outcome.BLOCKED,
                "There is no check to run. Set `check` in .pct.yaml, or give --check.",
                "没有可运行的检查。请在 .pct.yaml 中设置 check，或使用 --check。");
    }

    Verdict mayHaveChanged(Verdict obstacle) {
        return of(
                obstacle.outcome(),
                "%s The agent had run, and may have changed more files than are listed.",
                "%s 智能体已经运行过，改动的文件可能不止所列的这些。",
                obstacle.reason());
    }

    Verdict notPushed() {
        return of(
                Outcome.BLOCKED,
                "A push was asked for, and the work is not on the remote. Run `git push` in the project.",
                "要求了推送，但改动尚未到达远端。请在项目中运行 git push。");
    }

    Verdict cancelled() {
        return of(Outcome.CANCELLED, "This task was cancelled before it began.", "此任务在开始前已被取消。");
    }

    /** The verdict on a step that did not end by itself. */
    Optional<Verdict> cutShort(String what, Ending ending) {
        if (ending instanceof Ending.TimedOut timedOut) {
            return Optional.of(of(
                    Outcome.TIMEOUT,
                    "%s was stopped at its time limit of %s.",
                    "%s 达到时限 %s，已被终止。",
                    what,
                    Quantities.format(timedOut.limit())));
        }
        if (ending instanceof Ending.Interrupted) {
            return Optional.of(of(Outcome.CANCELLED, "%s was interrupted.", "%s 被中断。", what));
        }
        if (ending instanceof Ending.Lost) {
            return Optional.of(of(
                    Outcome.CANCELLED,
                    "%s was stopped because its tmux window was closed.",
                    "tmux 窗口被关闭，%s 已终止。",
                    what));
        }
        return Optional.empty();
    }

    Verdict agentFault(String agent, Fault fault, int exitCode) {
        String detail = fault.detail().isBlank()
                ? ""
                : "\n" + Lines.shorten(fault.detail().strip(), DETAIL_CHARS);
        return switch (fault.kind()) {
            case CANNOT_START ->
                of(
                        Outcome.BLOCKED,
                        "%1$s could not start. Check agents.%1$s in config.yaml, and run `pct doctor`.%2$s",
                        "%1$s 无法启动。请检查 config.yaml 中的 agents.%1$s，并运行 pct doctor。%2$s",
                        agent,
                        detail);
            case LOGIN ->
                of(
                        Outcome.BLOCKED,
                        "%1$s is not logged in. Run `%1$s login`, or set its API key.%2$s",
                        "%1$s 未登录。请运行 %1$s login，或设置 API 密钥。%2$s",
                        agent,
                        detail);
            case QUOTA ->
                of(
                        Outcome.BLOCKED,
                        "%s has used up its quota. Add to it or wait for its reset, then send the task again.%s",
                        "%s 的额度已用完。请充值或等待重置后重新发送任务。%s",
                        agent,
                        detail);
            case OTHER ->
                of(
                        Outcome.FAILED,
                        "%s did not finish its turn (exit %d).%s",
                        "%s 未能完成本轮工作（退出码 %d）。%s",
                        agent,
                        exitCode,
                        detail);
        };
    }

    private Verdict of(Outcome outcome, String english, String chinese, Object... values) {
        return new Verdict(outcome, language.say(english, chinese, values));
    }
}
