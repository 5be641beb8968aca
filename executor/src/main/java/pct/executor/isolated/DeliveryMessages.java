package pct.executor.isolated;

import static java.util.stream.Collectors.joining;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import pct.executor.report.Outcome;
import pct.executor.report.ReportText;
import pct.executor.report.Verdict;
import pct.executor.step.ConfinedSteps;
import pct.executor.verify.CheckVerdicts;
import pct.executor.verify.Verdicts;
import pct.rules.message.Language;
import pct.system.log.Lines;
import pct.workspace.git.RepoPath;

/** The verdicts and warnings about a delivery, in the plan's language. */
record DeliveryMessages(Language language, Verdicts verdicts) {
    private static final int LIST_CHARS = 400;

    static String list(Collection<?> items) {
        return Lines.shorten(
                items.stream()
                        .map(item -> Lines.oneLine(item.toString()))
                        .limit(LIST_CHARS)
                        .collect(joining(", ")),
                LIST_CHARS);
    }

    /** A sentence about some items, if there are any. */
    Optional<String> warning(String key, Collection<?> items) {
        return items.isEmpty() ? Optional.empty() : Optional.of(language.say(key, list(items)));
    }

    Verdict tookInOtherBranch(List<String> branches) {
        return new Verdict(Outcome.FAILED, language.say("delivery.tookInOtherBranch", list(branches)));
    }

    Verdict rewroteHistory() {
        return new Verdict(Outcome.FAILED, language.say("delivery.rewroteHistory"));
    }

    Verdict stranded() {
        return new Verdict(Outcome.FAILED, language.say("verdict.stranded"));
    }

    /** No further attempt can give a hook what the sandbox hides. */
    Verdict hookRefused(ConfinedSteps.Result run) {
        return verdicts.stoppedEarly("`git commit`", run.ending())
                .orElseGet(() -> new Verdict(
                        run.need().isPresent() ? Outcome.BLOCKED : Outcome.FAILED,
                        language.say("delivery.hookRefused", run.ending().exitCode())
                                + new CheckVerdicts(verdicts).hint(run.need())));
    }

    Verdict failsOnNewCommits(Verdict failure) {
        return failure.outcome() == Outcome.CANCELLED
                ? failure
                : new Verdict(failure.outcome(), language.say("delivery.failsOnNewCommits", failure.reason(), retry()));
    }

    Verdict addsOrRemovesSubmodule() {
        return new Verdict(Outcome.BLOCKED, language.say("delivery.addsOrRemovesSubmodule"));
    }

    Verdict movesOtherBranches(List<String> branches) {
        return new Verdict(Outcome.BLOCKED, language.say("delivery.movesOtherBranches", list(branches)));
    }

    Verdict unknownBranch(String name, String current) {
        return review(language.say("delivery.unknownBranch", name, current, accept()));
    }

    Verdict conflict(Collection<RepoPath> files) {
        return review(language.say("delivery.conflict", list(files), retry()));
    }

    Verdict repairChangesCi(Collection<RepoPath> files) {
        return review(language.say("pr.repairChangesCi", list(files), accept()));
    }

    Verdict leftOutOfMerge(Collection<RepoPath> files) {
        return review(language.say("pr.leftOutOfMerge", list(files), accept()));
    }

    Verdict entangled(Collection<RepoPath> files) {
        return review(language.say("delivery.entangled", list(files), accept()));
    }

    Verdict discardsUsersWork(Collection<RepoPath> files) {
        return review(language.say("delivery.discardsUsersWork", list(files)));
    }

    Verdict onlyIgnoredFiles(Collection<RepoPath> files) {
        return review(language.say("delivery.onlyIgnoredFiles", list(files), accept()));
    }

    Verdict changesWhatGitRuns(Collection<RepoPath> files) {
        return review(language.say("delivery.changesWhatGitRuns", list(files)));
    }

    Verdict nowCheckedOut(String branch) {
        return review(language.say("delivery.nowCheckedOut", branch, accept()));
    }

    Verdict switchedBranch(String from, String to) {
        return review(language.say("delivery.switchedBranch", from, to, accept()));
    }

    Verdict baseDropped(String commit) {
        return review(language.say("delivery.baseDropped", ReportText.shortIds(List.of(commit)), accept()));
    }

    Verdict operationBegun() {
        return review(language.say("delivery.operationBegun", accept()));
    }

    Verdict historyMoved() {
        return review(language.say("delivery.historyOutdated", verdicts.runId()));
    }

    Verdict keepsChanging() {
        return review(language.say("delivery.keepsChanging", accept()));
    }

    Verdict othersWouldBePushed(List<String> commits) {
        return review(language.say("delivery.othersWouldBePushed", ReportText.shortIds(commits), accept()));
    }

    private String accept() {
        return "pct accept " + verdicts.runId();
    }

    private String retry() {
        return Verdicts.retryCommand(verdicts.runId());
    }

    private static Verdict review(String reason) {
        return new Verdict(Outcome.NEEDS_REVIEW, reason);
    }
}
