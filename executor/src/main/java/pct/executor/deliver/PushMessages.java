package pct.executor.deliver;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import pct.executor.report.Outcome;
import pct.executor.report.Pushed;
import pct.executor.report.ReportText;
import pct.executor.report.Verdict;
import pct.executor.verify.Verdicts;
import pct.rules.config.Quantities;
import pct.rules.message.Language;
import pct.system.log.Lines;
import pct.system.process.Ending;

/** What the user is told of a push, in the message's language. */
public record PushMessages(Language language, String runId) {
    private static final int COMPLAINTS = 2;
    private static final int UNREACHABLE = 128;

    public Verdict switchedOff() {
        return blocked(
                "The work is done and is not pushed, because git.push is `never` in config.yaml. Run `git push` in the project.",
                "工作已完成但没有推送，因为 config.yaml 中 git.push 为 never。请在项目中运行 git push。");
    }

    public Verdict leftToTheUser() {
        return blocked(
                "codex-exec does not push. Check the work, then run `git push` in the project.",
                "codex-exec 不会推送。请检查后在项目中运行 git push。");
    }

    public Verdict tagsLeftToTheUser() {
        return blocked(
                "The work is done, and pct pushes no tags. Run `git push --tags` in the project.",
                "工作已完成，但 pct 不会推送标签。请在项目中运行 git push --tags。");
    }

    public Verdict noRemote(Optional<String> named) {
        if (named.isPresent()) {
            return blocked(
                    "The work is done, and the project has no remote called %s. Add it, then run `%s`.",
                    "工作已完成，但项目没有名为 %s 的远端。请添加后运行 %s。", named.get(), again());
        }
        return blocked(
                "The work is done, and the project has no remote to push to, or several and no `origin`. Add one, then run `%s`.",
                "工作已完成，但项目没有可推送的远端，或有多个远端而没有 origin。请添加后运行 %s。", again());
    }

    public Verdict notCheckedOut() {
        return blocked(
                "Nothing was pushed: what was checked is not a commit that holds all of the work. Look at the branches, then run `git push`.",
                "没有推送：被检查的内容不是包含全部工作的提交。请查看各分支后运行 git push。");
    }

    public Verdict switchedByOthers(String branch) {
        return new Verdict(
                Outcome.NEEDS_REVIEW,
                language.sayText(
                        "Nothing was pushed: someone else has checked out %s since the task began. Go back to its branch, then run `%s`.",
                        "没有推送：任务开始后有人检出了 %s。请回到任务的分支后运行 %s。", branch, again()));
    }

    public Verdict madeByOthers(List<String> commits) {
        return new Verdict(
                Outcome.NEEDS_REVIEW,
                language.sayText(
                        "Nothing was pushed: newer commits that pct did not see the task make would go along (%s). If they may, push them yourself.",
                        "没有推送：会连带推送一些较新的、pct 未见本任务产生的提交（%s）。如确认无误，请自行推送。", ReportText.shortIds(commits)));
    }

    public Verdict failed(String remote, Ending ending, List<String> output) {
        if (ending.isCancellation()) {
            return new Verdict(
                    Outcome.CANCELLED,
                    language.sayText(
                            "The push was interrupted, and may or may not have reached %s.",
                            "推送被中断，可能已到达 %s，也可能没有。", remote));
        }
        if (ending instanceof Ending.TimedOut late) {
            return blocked(
                    "The work is done, and %s did not answer within %s, perhaps for want of a password. Run `git push` in the project.",
                    "工作已完成，但 %s 在 %s 内没有响应，可能在等待密码。请在项目中运行 git push。", remote, Quantities.format(late.limit()));
        }
        Optional<String> rejection = output.stream()
                .filter(line -> line.startsWith("!\t"))
                .map(line -> line.substring(line.lastIndexOf('\t') + 1))
                .findFirst();
        String complaint = Stream.concat(
                        rejection.stream(),
                        output.stream()
                                .filter(line -> !line.isBlank()
                                        && !line.matches("(To |Done|hint:|!\t|error: failed to push).*")))
                .limit(COMPLAINTS)
                .map(Lines::oneLine)
                .collect(joining("\n"));
        if (rejection.filter(why -> why.startsWith("[rejected]")).isPresent()) {
            return blocked(
                    "The work is committed, and the push was rejected: %s has commits that it would overwrite. Take them in with `git pull --rebase`, then run `%s`.\n%s",
                    "工作已提交，但推送被拒绝：%s 上有会被覆盖的提交。请先 git pull --rebase，再运行 %s。\n%s", remote, again(), complaint);
        }
        // git dies with this code when it cannot reach or log in to a remote. A hook's or a server's refusal gives 1.
        String login = ending.exitCode() == UNREACHABLE
                ? language.sayText(" pct cannot answer a prompt for credentials.", "pct 无法回答凭据提示。")
                : "";
        return blocked(
                "The work is committed, and could not be pushed to %s.%s Mend the cause, then run `%s`.\n%s",
                "工作已提交，但无法推送到 %s。%s请排除原因后运行 %s。\n%s", remote, login, again(), complaint);
    }

    public String byTheAgent(Pushed pushed) {
        return language.sayText(
                "The agent itself pushed to %s/%s, before any check.",
                "智能体在检查之前自行推送到了 %s/%s。", pushed.remote(), pushed.branch());
    }

    public String diverted(String wanted, Pushed pushed, Optional<String> local) {
        return language.sayText(
                "%1$s is protected, so the work went to the new branch %2$s. Your local %3$s is ahead of %4$s/%1$s. To push there, say \"push to %1$s\".",
                "%1$s 是受保护的分支，工作已推送到新分支 %2$s。本地的 %3$s 领先于 %4$s/%1$s。如需推送到该分支，请说“推送到 %1$s”。",
                wanted,
                pushed.branch(),
                local.orElse("HEAD"),
                pushed.remote());
    }

    public String wentAlong(List<String> commits) {
        return language.sayText(
                "Earlier unpushed commits went along (%d): %s",
                "之前未推送的提交也一并推送了（%d 个）：%s", commits.size(), ReportText.shortIds(commits));
    }

    public String forced(Pushed pushed, String replaced) {
        return language.sayText(
                "The push was forced. %s/%s was at %s.",
                "这是强制推送。%s/%s 原先位于 %s。", pushed.remote(), pushed.branch(), replaced);
    }

    public String unverified() {
        return language.sayText("The work was pushed without having been checked.", "工作未经检查就已推送。");
    }

    public String leftBehind(Set<String> files) {
        return language.sayText(
                "The check also saw these uncommitted files, which were not pushed: %s",
                "检查时还有这些未提交的文件，它们没有被推送：%s", Lines.oneLine(String.join(", ", new TreeSet<>(files))));
    }

    private String again() {
        return Verdicts.again(runId);
    }

    private Verdict blocked(String english, String chinese, Object... values) {
        return new Verdict(Outcome.BLOCKED, language.sayText(english, chinese, values));
    }
}
