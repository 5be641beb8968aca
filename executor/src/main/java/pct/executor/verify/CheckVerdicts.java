package pct.executor.verify;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import pct.checks.CheckRun;
import pct.checks.CommandRun;
import pct.checks.results.TestResult;
import pct.checks.review.Weakening;
import pct.executor.report.Outcome;
import pct.executor.report.Verdict;
import pct.rules.message.Language;
import pct.system.confine.Need;
import pct.system.log.Lines;

/** The verdicts and warnings that rest on a check, an install or a hook, in the message's language. */
public record CheckVerdicts(Verdicts verdicts) {
    private static final int NAME_CHARS = 120;
    private static final int NAMES_SHOWN = 5;

    /** On an install that the work has called for. */
    public Verdict installFailed(InstallRun run) {
        return run.lacksInstaller() || run.need().isPresent()
                ? cannotInstall(run)
                : verdicts.stoppedEarly(quote(run.command()), run.ending())
                        .orElseGet(() -> new Verdict(
                                Outcome.FAILED,
                                language()
                                        .say(
                                                "check.installFailed",
                                                quote(run.command()),
                                                run.ending().exitCode())));
    }

    /** What to add to a failure that may be the sandbox's doing. */
    public String hint(Optional<Need> need) {
        return need.map(lacking -> language().say("check.mayLack", lacking.setting()))
                .orElse("");
    }

    public String flaky(List<String> names) {
        return language().say("check.flaky", list(names));
    }

    public String remarks(List<Weakening> remarks) {
        return language().say("check.remarks", describe(remarks));
    }

    public String acceptedThough(List<Weakening> objections) {
        return language().say("check.acceptedThough", describe(objections));
    }

    public Verdict needsUsersWork(CheckRun run, Collection<String> files) {
        return new Verdict(
                Outcome.NEEDS_REVIEW,
                language().say("check.needsUsersWork", quote(run), list(files), verdicts.runId()));
    }

    public Verdict failsWithoutUncommitted(CheckRun run, Collection<String> files) {
        return new Verdict(
                Outcome.NEEDS_REVIEW, language().say("check.failsWithoutUncommitted", quote(run), list(files)));
    }

    public Verdict onlyInCheckout(CheckRun run, Collection<String> files) {
        return new Verdict(Outcome.UNVERIFIED, language().say("check.onlyInCheckout", quote(run), list(files)));
    }

    Optional<Verdict> stoppedEarly(CommandRun run) {
        return verdicts.stoppedEarly(quote(run.command()), run.ending());
    }

    Verdict verified(CheckRun run) {
        String commands = run.commands().stream()
                .map(each -> quote(each.command()))
                .collect(joining(language().say("report.fileSeparator")));
        return new Verdict(
                Outcome.VERIFIED,
                language().say("check.passed", commands)
                        + run.counts()
                                .map(counts -> language().say("check.testsRun", counts.run()))
                                .orElse(""));
    }

    public Verdict noTests(CheckRun run) {
        return new Verdict(Outcome.UNVERIFIED, language().say("check.noTests", quote(run)));
    }

    Verdict couldNotStart(CheckRun run) {
        return new Verdict(
                Outcome.UNVERIFIED,
                language().say("check.couldNotStart", quote(run), run.ending().exitCode()));
    }

    Verdict cannotStart(CheckRun run) {
        return new Verdict(
                Outcome.BLOCKED,
                language().say("check.cannotStart", quote(run), run.ending().exitCode(), retry()));
    }

    Verdict cannotInstall(InstallRun run) {
        return new Verdict(
                Outcome.BLOCKED,
                language()
                                .say(
                                        "check.cannotInstall",
                                        quote(run.command()),
                                        run.ending().exitCode(),
                                        retry())
                        + hint(run.need()));
    }

    Verdict lacks(CheckRun run, Need need) {
        return new Verdict(Outcome.BLOCKED, language().say("check.lacks", quote(run), need.setting(), retry()));
    }

    Verdict failed(CheckRun run) {
        return new Verdict(
                Outcome.FAILED,
                run.commands().stream()
                                .filter(each -> each.failed() || each.equals(run.deciding()))
                                .map(each -> each.ending().exitCode() == 0
                                                && !each.failures().isEmpty()
                                        ? language().say("check.failuresIgnored", quote(each.command()))
                                        : language()
                                                .say(
                                                        "check.failed",
                                                        quote(each.command()),
                                                        each.ending().exitCode()))
                                .collect(joining(" "))
                        + (run.failures().isEmpty() ? "" : language().say("check.failingTests", namesOf(run))));
    }

    /** With no run on the base, nothing says whether the project itself has that need. */
    Verdict failedPerhapsFor(CheckRun run) {
        return new Verdict(Outcome.FAILED, failed(run).reason() + hint(run.need()));
    }

    Verdict stillFlaky(List<String> names) {
        return new Verdict(Outcome.FAILED, flaky(names));
    }

    Verdict oldFailures(CheckRun run) {
        return new Verdict(Outcome.UNVERIFIED, language().say("check.oldFailures", quote(run), namesOf(run)));
    }

    Verdict oldFailuresHideTheRest(CheckRun run) {
        return new Verdict(
                Outcome.NEEDS_REVIEW, language().say("check.oldFailuresHideTheRest", quote(run), namesOf(run)));
    }

    Verdict onOtherPackages(CheckRun run, InstallRun install) {
        return new Verdict(
                Outcome.UNVERIFIED, language().say("check.onOtherPackages", quote(run), quote(install.command())));
    }

    Verdict failedAsBefore(CheckRun run) {
        return new Verdict(Outcome.NEEDS_REVIEW, language().say("check.failedAsBefore", quote(run)));
    }

    Verdict weakened(List<Weakening> objections) {
        return new Verdict(Outcome.NEEDS_REVIEW, language().say("check.weakened", describe(objections)));
    }

    private String describe(List<Weakening> weakenings) {
        Map<Weakening.Kind, List<String>> byKind = weakenings.stream()
                .collect(groupingBy(
                        Weakening::kind, TreeMap::new, Collectors.mapping(Weakening::subject, Collectors.toList())));
        return byKind.entrySet().stream()
                .map(each -> switch (each.getKey()) {
                    case REMOVED -> language().say("check.removed", list(each.getValue()));
                    case SKIPPED -> language().say("check.skipped", list(each.getValue()));
                    case EMPTIED -> language().say("check.emptied", list(each.getValue()));
                    case EXPECTATION_CHANGED -> language().say("check.expectationChanged", list(each.getValue()));
                    case CHECK_CHANGED -> language().say("check.definitionChanged", list(each.getValue()));
                    case TEST_AWARE_CODE -> language().say("check.testAwareCode", list(each.getValue()));
                    case DEPENDENCIES_EDITED -> language().say("check.dependenciesEdited", list(each.getValue()));
                })
                .collect(joining(language().say("check.clauseSeparator")));
    }

    private String namesOf(CheckRun run) {
        return list(run.failures().stream().map(TestResult::fullName).distinct().toList());
    }

    private String list(Collection<String> names) {
        // The end of a name tells more than the package or the suite at its start.
        String shown = names.stream()
                .limit(NAMES_SHOWN)
                .map(name -> name.length() > NAME_CHARS
                        ? "…" + name.substring(name.offsetByCodePoints(name.length() - NAME_CHARS + 1, 1))
                        : name)
                .map(Lines::oneLine)
                .collect(joining(", "));
        return names.size() > NAMES_SHOWN ? language().say("check.andMore", shown, names.size() - NAMES_SHOWN) : shown;
    }

    private String retry() {
        return Verdicts.retryCommand(verdicts.runId());
    }

    private Language language() {
        return verdicts.language();
    }

    private static String quote(CheckRun run) {
        return quote(run.deciding().command());
    }

    private static String quote(String command) {
        return "`" + command + "`";
    }
}
