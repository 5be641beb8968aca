package pct.executor.verify;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import pct.agents.turn.Fault;
import pct.executor.check.Check;
import pct.executor.check.CheckRun;
import pct.executor.report.Outcome;
import pct.executor.report.Verdict;
import pct.executor.review.Weakening;
import pct.executor.step.TaskContext;
import pct.rules.config.AgentDescriptor;
import pct.rules.config.Quantities;
import pct.rules.config.WaitLimits;
import pct.rules.message.Language;
import pct.system.log.Lines;
import pct.system.process.Ending;
import pct.terminal.engine.Guard;

/** Every verdict, worded in the message's language, with times in the user's zone. */
public record Verdicts(Language language, ZoneId zone, String runId) {
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss xxx", Locale.ROOT);
    private static final int DETAIL_CHARS = 400;

    public static Verdicts of(TaskContext context) {
        return new Verdicts(
                context.language(),
                context.services().clock().getZone(),
                context.journal().runId());
    }

    static String quote(Check check) {
        return "`" + check.command() + "`";
    }

    /** The command that tries a run's unsuccessful tasks again. */
    public static String again(String runId) {
        return "pct resume " + runId + " --failed";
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

    public Verdict checkOff() {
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

    Verdict stranded() {
        return of(
                Outcome.FAILED,
                "The work is committed on a branch that is not checked out, so it was not checked. Check that branch out.",
                "工作提交在未检出的分支上，因此没有被检查。请检出该分支。");
    }

    Verdict nothingToRun() {
        return of(
                Outcome.BLOCKED,
                "There is no check to run. Set `check` in .pct.yaml, or give --check.",
                "没有可运行的检查。请在 .pct.yaml 中设置 check，或使用 --check。");
    }

    public Verdict mayHaveChanged(Verdict obstacle) {
        return of(
                obstacle.outcome(),
                "%s The agent had run, and may have changed more files than are listed.",
                "%s 智能体已经运行过，改动的文件可能不止所列的这些。",
                obstacle.reason());
    }

    Verdict swept(List<String> files) {
        return of(
                Outcome.FAILED,
                "The commit took along files that were uncommitted before the task and are no part of it. Rewrite it without them, and keep them in the work tree: %s",
                "提交带上了任务开始前就未提交、且与任务无关的文件。请改写提交去掉它们，并把它们保留在工作区：%s",
                Lines.shorten(String.join(", ", files), DETAIL_CHARS));
    }

    Verdict weakened(List<Weakening> weakenings) {
        String what = weakenings.stream()
                .map(each -> switch (each.kind()) {
                    case TESTS_REMOVED -> language.sayText("tests were removed from %s", "%s 中的测试被删除", each.file());
                    case TESTS_SKIPPED -> language.sayText("tests are skipped in %s", "%s 中的测试被跳过", each.file());
                    case CHECK_CHANGED ->
                        language.sayText("the check's definition changed in %s", "%s 中检查的定义被改动", each.file());
                })
                .collect(joining(language.sayText("; ", "；")));
        return of(
                Outcome.NEEDS_REVIEW,
                "The check no longer fails, but %s. Look at the change.",
                "检查不再失败，但 %s。请人工查看改动。",
                Lines.shorten(what, DETAIL_CHARS));
    }

    Verdict breach(Guard.Breach breach, Path root) {
        return of(
                Outcome.BLOCKED,
                "The agent changed git's hooks or guarded settings (%s). They are restored. If you want its version, it is in %s",
                "智能体改动了 git 钩子或受保护的配置（%s），已恢复原状。如需它的版本，请见 %s",
                breach.restored().stream()
                        .map(path -> (path.startsWith(root) ? root.relativize(path) : path).toString())
                        .collect(joining(", ")),
                breach.rejected());
    }

    public Verdict stuck(Verdict last, int times) {
        return of(
                last.outcome(),
                "%2$d attempts failed alike with no file changing, so no more were made. %1$s",
                "连续 %2$d 次尝试以同样方式失败且文件没有变化，不再重试。%1$s",
                last.reason(),
                times);
    }

    public Verdict skipped(String cause) {
        return of(
                Outcome.SKIPPED,
                "Not tried, because of an earlier task's failure: %s",
                "因先前任务的故障而跳过：%s",
                cause.lines().findFirst().orElse(""));
    }

    public Verdict needUnmet(String id) {
        return of(
                Outcome.SKIPPED, "Not tried, because it needs `%s`, which did not succeed.", "它依赖的 %s 没有成功，因此跳过。", id);
    }

    /** The news that another task has met the agent's limit. */
    public String held(String agent, Instant until) {
        return language.sayText("%s has reached a limit; waiting until %s", "%s 达到用量限制，等待至 %s", agent, time(until));
    }

    /** The news that a task waits for its agent. */
    public String waiting(String agent, Fault fault, Instant from, Instant until) {
        String length = Quantities.format(Duration.between(from, until).plusMillis(999));
        return fault.kind() == Fault.Kind.LIMIT
                ? language.sayText(
                        "%s has reached a limit; waiting %s, until %s",
                        "%s 达到用量限制，等待 %s，至 %s", agent, length, time(until))
                : language.sayText(
                        "%s met a passing fault; waiting %s, until %s",
                        "%s 遇到暂时性故障，等待 %s，至 %s", agent, length, time(until));
    }

    public Verdict cancelledMidway() {
        return of(Outcome.CANCELLED, "This task was cancelled.", "此任务已被取消。");
    }

    public Verdict cancelled() {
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
            return Optional.of(
                    of(Outcome.CANCELLED, "The task was cancelled before %s had finished.", "任务在 %s 完成前被取消。", what));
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
                        "%1$s is not logged in. Run `%3$s`, or set its API key.%2$s",
                        "%1$s 未登录。请运行 %3$s，或设置 API 密钥。%2$s",
                        agent,
                        detail,
                        requireNonNull(AgentDescriptor.builtIn().get(agent))
                                .advice()
                                .orElseThrow()
                                .login());
            case QUOTA ->
                of(
                        Outcome.BLOCKED,
                        "%s has used up its quota. Add to it, then run `%s`.%s",
                        "%s 的额度已用完。请充值后运行 %s。%s",
                        agent,
                        again(runId),
                        detail);
            case LIMIT, TRANSIENT ->
                fault.reset()
                        .map(reset -> of(
                                Outcome.BLOCKED,
                                "%s has reached a limit until %s, which is more than limitWait allows. After that, run `%s`.%s",
                                "%s 的用量限制持续到 %s，超过了 limitWait。届时请运行 %s。%s",
                                agent,
                                time(reset),
                                again(runId),
                                detail))
                        .orElseGet(() -> of(
                                Outcome.BLOCKED,
                                "%s was still unavailable after %d pauses. Later, run `%s`.%s",
                                "%s 在等待 %d 次后仍不可用。请稍后运行 %s。%s",
                                agent,
                                WaitLimits.BACK_OFFS,
                                again(runId),
                                detail));
            case THREAD_FULL, THREAD_GONE, OTHER ->
                of(
                        Outcome.FAILED,
                        "%s did not finish its turn (exit %d).%s",
                        "%s 未能完成本轮工作（退出码 %d）。%s",
                        agent,
                        exitCode,
                        detail);
        };
    }

    private String time(Instant instant) {
        return TIME.format(instant.atZone(zone));
    }

    private Verdict of(Outcome outcome, String english, String chinese, Object... values) {
        return new Verdict(outcome, language.sayText(english, chinese, values));
    }
}
