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

/** The verdicts and warnings about a push, in the plan's language. */
public record PushMessages(Language language, String runId) {
    private static final int ERROR_LINES = 2;
    private static final int UNREACHABLE = 128;

    public Verdict switchedOff() {
        return blocked(language.say("push.switchedOff"));
    }

    public Verdict leftToTheUser() {
        return blocked(language.say("push.leftToTheUser"));
    }

    public Verdict tagsLeftToTheUser() {
        return blocked(language.say("push.tagsLeftToTheUser"));
    }

    public Verdict noRemote(Optional<String> named) {
        if (named.isPresent()) {
            return blocked(language.say("push.unknownRemote", named.get(), retryCommand()));
        }
        return blocked(language.say("push.noRemote", retryCommand()));
    }

    public Verdict notCheckedOut() {
        return blocked(language.say("push.notCheckedOut"));
    }

    public Verdict switchedByOthers(String branch) {
        return new Verdict(Outcome.NEEDS_REVIEW, language.say("push.switchedByOthers", branch, retryCommand()));
    }

    public Verdict madeByOthers(List<String> commits) {
        return new Verdict(Outcome.NEEDS_REVIEW, language.say("push.madeByOthers", ReportText.shortIds(commits)));
    }

    Verdict privateCommits(List<String> commits) {
        return new Verdict(
                Outcome.NEEDS_REVIEW, language.say("pr.privateCommits", ReportText.shortIds(commits), retryCommand()));
    }

    Verdict markersWouldBePushed(List<String> files) {
        return new Verdict(Outcome.NEEDS_REVIEW, language.say("push.markers", Lines.oneLine(String.join(", ", files))));
    }

    public Verdict failed(String remote, Ending ending, List<String> output, boolean isCheckedOut) {
        if (ending.isCancellation()) {
            return new Verdict(Outcome.CANCELLED, language.say("push.interrupted", remote));
        }
        if (ending instanceof Ending.TimedOut late) {
            return blocked(language.say("push.timedOut", remote, Quantities.format(late.limit())));
        }
        Optional<String> rejection = output.stream()
                .filter(line -> line.startsWith("!\t"))
                .map(line -> line.substring(line.lastIndexOf('\t') + 1))
                .findFirst();
        String errors = Stream.concat(
                        rejection.stream(),
                        output.stream()
                                .filter(line -> !line.isBlank()
                                        && !line.matches("(To |Done|hint:|!\t|error: failed to push).*")))
                .limit(ERROR_LINES)
                .map(Lines::oneLine)
                .collect(joining("\n"));
        if (rejection.filter(why -> why.startsWith("[rejected]")).isPresent()) {
            return blocked(language.say(
                    isCheckedOut ? "push.rejected" : "push.rejectedOnOwnBranch", remote, retryCommand(), errors));
        }
        // git dies with this code when it cannot reach or log in to a remote. A hook's or a server's refusal gives 1.
        String login = ending.exitCode() != UNREACHABLE
                ? ""
                : language.say(errors.contains("error: 403") ? "push.mayNotWrite" : "push.noCredentialPrompt");
        return blocked(language.say("push.failed", remote, login, retryCommand(), errors));
    }

    public String byTheAgent(Pushed pushed) {
        return language.say("push.byTheAgent", pushed.remote(), pushed.branch());
    }

    public String diverted(String wanted, Pushed pushed, Optional<String> local) {
        return language.say("push.diverted", wanted, pushed.branch(), local.orElse("HEAD"), pushed.remote());
    }

    public String earlierCommitsPushed(List<String> commits) {
        return language.say("push.earlierCommits", commits.size(), ReportText.shortIds(commits));
    }

    public String forced(Pushed pushed, String replaced) {
        return language.say("push.forced", pushed.remote(), pushed.branch(), replaced);
    }

    public String unverified() {
        return language.say("push.unverified");
    }

    public String leftBehind(Set<String> files) {
        return language.say("push.leftBehind", Lines.oneLine(String.join(", ", new TreeSet<>(files))));
    }

    private String retryCommand() {
        return Verdicts.retryCommand(runId);
    }

    private Verdict blocked(String reason) {
        return new Verdict(Outcome.BLOCKED, reason);
    }
}
