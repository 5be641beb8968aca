package pct.router;

import pct.rules.error.ExitCode;

/** Why a message runs or does not: the plan's {@code triggerReason}, with its {@code decision} and exit code. */
public enum Trigger {
    EXPLICIT_PREFIX("explicitPrefix", "run", ExitCode.OK),
    MATCHED_PATTERN("matchedPattern", "run", ExitCode.OK),
    MATCHED_MULTI_PROJECT("matchedMultiProjectPattern", "run", ExitCode.OK),
    PARSE_ONLY("parseOnly", "run", ExitCode.OK),
    DIRECT_ORDER("directOrder", "run", ExitCode.OK),
    TASK_FILE("taskFile", "run", ExitCode.OK),
    FOLLOW_UP("followUp", "run", ExitCode.OK),
    ROUTING_OFF("autoCodeRoutingDisabled", "disabled", ExitCode.ROUTING_OFF),
    BYPASS("explicitBypass", "bypass", ExitCode.BYPASS),
    NO_VERB("noActionVerb", "ignore", ExitCode.NO_INTENT),
    QUESTION("conceptualOnly", "ignore", ExitCode.QUESTION),
    NO_REPOSITORY("notGitRepoAndNoGlobalSkill", "refused", ExitCode.NO_REPOSITORY);

    private final String label;
    private final String decision;
    private final ExitCode exitCode;

    Trigger(String label, String decision, ExitCode exitCode) {
        this.label = label;
        this.decision = decision;
        this.exitCode = exitCode;
    }

    public String label() {
        return label;
    }

    public String decision() {
        return decision;
    }

    public ExitCode exitCode() {
        return exitCode;
    }
}
