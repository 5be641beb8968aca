package pct.executor.verify;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import pct.agents.turn.Fault;
import pct.executor.report.Outcome;
import pct.executor.report.Verdict;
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
    private static final int EXPLANATION_CHARS = 4_000;

    public static Verdicts of(TaskContext context) {
        return new Verdicts(
                context.language(),
                context.services().clock().getZone(),
                context.journal().runId());
    }

    /** The command that tries a run's unsuccessful tasks again. */
    public static String retryCommand(String runId) {
        return "pct resume " + runId + " --failed";
    }

    Verdict answered() {
        return new Verdict(Outcome.ANSWERED, language.say("verdict.answered"));
    }

    Verdict noCheck() {
        return new Verdict(Outcome.UNVERIFIED, language.say("verdict.noCheck"));
    }

    public Verdict checkOff() {
        return new Verdict(Outcome.UNVERIFIED, language.say("verdict.checkOff"));
    }

    Verdict acceptedAnyway(Verdict failure) {
        return new Verdict(Outcome.UNVERIFIED, language.say("verdict.acceptedAnyway", failure.reason()));
    }

    Verdict needsInput(String agent) {
        return new Verdict(Outcome.NEEDS_INPUT, language.say("verdict.needsInput", agent));
    }

    Verdict gaveUp(String agent, String why) {
        return new Verdict(
                Outcome.FAILED, language.say("verdict.gaveUp", agent, Lines.shorten(why, EXPLANATION_CHARS)));
    }

    public Verdict markersLeft(Collection<?> files) {
        return new Verdict(
                Outcome.FAILED,
                language.say(
                        "verdict.markersLeft",
                        Lines.shorten(files.stream().map(Object::toString).collect(joining(", ")), DETAIL_CHARS)));
    }

    public Verdict operationUnfinished() {
        return new Verdict(Outcome.FAILED, language.say("verdict.operationUnfinished"));
    }

    Verdict notMerged(String branch) {
        return new Verdict(Outcome.FAILED, language.say("verdict.notMerged", branch));
    }

    Verdict notTagged() {
        return new Verdict(Outcome.FAILED, language.say("verdict.notTagged"));
    }

    Verdict gitWorkNotDone() {
        return new Verdict(Outcome.FAILED, language.say("verdict.gitWorkNotDone"));
    }

    Verdict noTestsAdded() {
        return new Verdict(Outcome.FAILED, language.say("verdict.noTestsAdded"));
    }

    Verdict onlyPlanned(String files) {
        return new Verdict(Outcome.FAILED, language.say("verdict.onlyPlanned", Lines.shorten(files, DETAIL_CHARS)));
    }

    Verdict noChange() {
        return new Verdict(Outcome.NO_CHANGE, language.say("verdict.noChange"));
    }

    Verdict changedWhileReadOnly() {
        return new Verdict(Outcome.NEEDS_REVIEW, language.say("verdict.changedWhileReadOnly"));
    }

    Verdict notCommitted() {
        return new Verdict(Outcome.FAILED, language.say("verdict.notCommitted"));
    }

    Verdict leftOutOfCommit(List<String> files) {
        return new Verdict(
                Outcome.FAILED,
                language.say("verdict.leftOutOfCommit", Lines.shorten(String.join(", ", files), DETAIL_CHARS)));
    }

    Verdict committedOnOtherBranch() {
        return new Verdict(Outcome.FAILED, language.say("verdict.stranded"));
    }

    Verdict nothingToRun() {
        return new Verdict(Outcome.BLOCKED, language.say("verdict.nothingToRun"));
    }

    public Verdict mayHaveChanged(Verdict failure) {
        return new Verdict(failure.outcome(), language.say("verdict.mayHaveChanged", failure.reason()));
    }

    Verdict unrelatedFilesCommitted(List<String> files) {
        return new Verdict(
                Outcome.FAILED,
                language.say("verdict.unrelatedFiles", Lines.shorten(String.join(", ", files), DETAIL_CHARS)));
    }

    private Verdict breach(Guard.Breach breach, Path root) {
        return new Verdict(
                Outcome.BLOCKED,
                language.say(
                        "verdict.breach",
                        breach.restored().stream()
                                .map(path -> (path.startsWith(root) ? root.relativize(path) : path).toString())
                                .collect(joining(", ")),
                        breach.rejected()));
    }

    public Verdict stuck(Verdict last, int times) {
        return new Verdict(last.outcome(), language.say("verdict.stuck", last.reason(), times));
    }

    public Verdict outOfTokens(Verdict last, String why) {
        return new Verdict(last.outcome(), (why + " " + last.reason()).strip());
    }

    public Verdict skipped(String cause) {
        return new Verdict(
                Outcome.SKIPPED,
                language.say("verdict.skipped", cause.lines().findFirst().orElse("")));
    }

    public Verdict needUnmet(String id) {
        return new Verdict(Outcome.SKIPPED, language.say("verdict.needUnmet", id));
    }

    /** Why an agent has left a task to another. */
    public String cannotWork(String agent, Fault fault) {
        return fault.kind() == Fault.Kind.STALLED
                ? language.say("verdict.stalled", agent, fault.detail())
                : language.say("verdict.cannotWork", agent, Lines.oneLine(fault.detail()));
    }

    public String limited(String agent, Instant until) {
        return language.say("verdict.limited", agent, time(until));
    }

    /** The progress line for when another task has reached the agent's limit. */
    public String waitingForSharedLimit(String agent, Instant until) {
        return language.say("progress.sharedLimit", agent, time(until));
    }

    /** The progress line for when a task waits for its agent. */
    public String waiting(String agent, Fault fault, Instant from, Instant until) {
        String length = Quantities.format(Duration.between(from, until).plusMillis(999));
        return fault.kind() == Fault.Kind.LIMIT
                ? language.say("progress.limit", agent, length, time(until))
                : language.say("progress.outage", agent, length, time(until));
    }

    public Verdict cancelledMidway() {
        return new Verdict(Outcome.CANCELLED, language.say("verdict.cancelledMidway"));
    }

    public Verdict cancelled() {
        return new Verdict(Outcome.CANCELLED, language.say("verdict.cancelled"));
    }

    /** The verdict on a step that did not end by itself. */
    public Optional<Verdict> stoppedEarly(String what, Ending ending) {
        if (ending instanceof Ending.TimedOut timedOut) {
            return Optional.of(new Verdict(
                    Outcome.TIMEOUT, language.say("verdict.timedOut", what, Quantities.format(timedOut.limit()))));
        }
        if (ending instanceof Ending.Interrupted) {
            return Optional.of(new Verdict(Outcome.CANCELLED, language.say("verdict.interrupted", what)));
        }
        if (ending instanceof Ending.Lost) {
            return Optional.of(new Verdict(Outcome.CANCELLED, language.say("verdict.windowClosed", what)));
        }
        return Optional.empty();
    }

    /** The verdict on a turn that did not finish, or that changed guarded files of the project at {@code root}. */
    public Optional<Verdict> onTurn(AgentRun run, Path root) {
        return run.breach()
                .map(breach -> breach(breach, root))
                .or(() -> stoppedEarly(run.agent(), run.ending()))
                .or(() -> run.reply()
                        .fault()
                        .map(fault ->
                                agentFault(run.agent(), fault, run.ending().exitCode())));
    }

    public Verdict agentFault(String agent, Fault fault, int exitCode) {
        String detail = fault.detail().isBlank()
                ? ""
                : "\n" + Lines.shorten(fault.detail().strip(), DETAIL_CHARS);
        return switch (fault.kind()) {
            case CANNOT_START -> new Verdict(Outcome.BLOCKED, language.say("verdict.cannotStart", agent, detail));
            case LOGIN ->
                new Verdict(
                        Outcome.BLOCKED,
                        Optional.ofNullable(AgentDescriptor.builtIn().get(agent))
                                .flatMap(AgentDescriptor::advice)
                                .map(advice -> language.say("verdict.notLoggedIn", agent, detail, advice.login()))
                                .orElseGet(() -> language.say("verdict.ownAgentNotLoggedIn", agent, detail)));
            case STALLED -> new Verdict(Outcome.BLOCKED, language.say("verdict.stalled", agent, fault.detail()));
            case ACCOUNT ->
                new Verdict(
                        Outcome.BLOCKED, language.say("verdict.accountRefused", agent, retryCommand(runId), detail));
            case QUOTA ->
                new Verdict(Outcome.BLOCKED, language.say("verdict.quotaUsedUp", agent, retryCommand(runId), detail));
            case LIMIT, TRANSIENT ->
                fault.reset()
                        .map(reset -> new Verdict(
                                Outcome.BLOCKED,
                                language.say("verdict.limitTooLong", agent, time(reset), retryCommand(runId), detail)))
                        .orElseGet(() -> new Verdict(
                                Outcome.BLOCKED,
                                language.say(
                                        "verdict.stillUnavailable",
                                        agent,
                                        WaitLimits.BACK_OFFS,
                                        retryCommand(runId),
                                        detail)));
            case THREAD_FULL, THREAD_GONE, OTHER ->
                new Verdict(Outcome.FAILED, language.say("verdict.turnUnfinished", agent, exitCode, detail));
        };
    }

    private String time(Instant instant) {
        return TIME.format(instant.atZone(zone));
    }
}
