package pct.rules;

import java.util.Optional;

/** The lists of text rules in a rules file. The default files say what each is for. */
public enum Section {
    PREFIXES("prefixes", "agent"),
    OPEN_PREFIXES("openPrefixes", "agent"),
    BYPASS("bypass"),
    VERBS("verbs"),
    QUESTIONS("questions"),
    LEAD_INS("leadIns"),
    ADDRESSES("addresses", "name"),
    LOOSE_ADDRESSES("looseAddresses", "name"),
    CURRENT_PROJECT("currentProject"),
    CLAUSE_BREAKS("clauseBreaks"),
    NEGATIONS("negations"),
    READ_ONLY("readOnly"),
    CHECK_ONLY("checkOnly"),
    FILLERS("fillers"),
    REPAIRS("repairs"),
    CONTINUE("continue"),
    COMMIT("commit"),
    PUSH("push"),
    PUSH_TO("pushTo", "branch"),
    FORCE_PUSH("forcePush"),
    OTHER_GIT("otherGit"),
    ERROR_LINES("errorLines"),
    NOT_ERROR_LINES("notErrorLines"),
    RUN_NOISE("runNoise"),
    NO_TESTS("noTests"),
    LOGIN_FAILURES("loginFailures"),
    QUOTA_FAILURES("quotaFailures"),
    CONTEXT_FAILURES("contextFailures");

    private final String key;
    private final String group;

    Section(String key) {
        this(key, "");
    }

    Section(String key, String group) {
        this.key = key;
        this.group = group;
    }

    /** The section's key in YAML. */
    public String key() {
        return key;
    }

    /** The named group that each pattern here must capture. */
    Optional<String> group() {
        return Optional.of(group).filter(name -> !name.isEmpty());
    }
}
