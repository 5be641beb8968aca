package pct.rules;

import java.util.EnumSet;
import java.util.Locale;
import java.util.Optional;

/** The lists of text rules. Each names the default file that holds it and documents its purpose. */
public enum Section {
    OPEN_PREFIXES("gates", "agent"),
    PREFIXES("gates", "agent"),
    BYPASS("gates"),
    ANALYSIS_ONLY("gates"),
    WRITING_BANS("gates"),
    CODE_BANS("gates"),
    NOT_BANS("gates"),
    NOT_CODE("gates"),
    HANDS_OFF("gates"),
    RESTRAINTS("gates"),
    NOT_YET("gates"),
    VAGUE_BANS("gates"),
    TALK("gates"),
    TALK_ONLY("gates"),
    READ_ONLY("gates"),

    PASTED_LINES("pastes"),
    PASTE_HEADINGS("pastes"),
    OWN_WORDS("pastes"),
    OWN_ENDINGS("pastes"),
    POINTERS("pastes"),
    PASTED_ERRORS("pastes"),
    PREPOSITIONS("addresses"),
    INNER_PREPOSITIONS("addresses"),
    FINAL_PREPOSITIONS("addresses"),
    PROJECT_NOUNS("addresses"),
    DETERMINERS("addresses"),
    NAME_SEPARATORS("addresses"),
    LOCATIVES("addresses"),
    LABEL_ENDS("addresses"),
    POSSESSIVES("addresses"),
    AFTER_NAMES("addresses"),
    BEFORE_NAMES("addresses"),
    OWNED_PARTS("addresses"),
    PARTS_OF_ANY_PROJECT("addresses"),
    REFERENCES("addresses"),
    NOT_NAMES("addresses"),
    PROJECT_COMPOUNDS("addresses"),
    NAME_COMPOUNDS("addresses"),
    DITTO("addresses"),
    CURRENT_PROJECT("addresses"),
    EVERY_PROJECT("addresses"),
    SHARED("addresses"),
    SHARED_AT_END("addresses"),
    HEADINGS("addresses"),
    INTRODUCTIONS("addresses"),

    AND("grammar"),
    THEN("grammar"),
    UNFINISHED("grammar"),
    LEAD_INS("grammar"),
    POLITENESS("grammar"),
    FRONTING("grammar"),
    VERB_ENDINGS("grammar"),
    NOT_ORDERS("grammar"),
    NOUN_USES("grammar"),
    REQUESTS("grammar"),
    NEGATIONS("grammar"),
    WITHDRAWALS("grammar"),
    QUESTIONS("grammar"),
    QUESTION_MARKS("grammar"),
    QUESTION_WORDS("grammar"),
    VAGUE_ORDERS("grammar"),
    PROPOSALS("grammar"),
    WISHES("grammar"),
    NARRATION("grammar"),
    REMARKS("grammar"),
    PROBLEMS("grammar"),
    COMPLAINTS("grammar"),
    GOOD_NEWS("grammar"),

    CODE_VERBS("verbs"),
    VERBS("verbs"),
    NOUN_VERBS("verbs"),
    REVIEW_VERBS("verbs"),
    LOOKING("verbs"),
    INQUIRY_VERBS("verbs"),

    CODE_TERMS("software"),
    PRODUCT_TERMS("software"),
    PRODUCT_PARTS("software"),
    EVERYDAY_TERMS("everyday"),

    CHECK_ONLY("tasks"),
    FILLERS("tasks"),
    APPROVALS("tasks"),
    REPAIRS("tasks"),
    CONTINUE("tasks"),
    COMMIT("tasks"),
    PUSH("tasks"),
    OTHER_GIT("tasks"),
    COMMIT_VERBS("tasks"),
    PUSH_VERBS("tasks"),
    GIT_ORDER_WORDS("tasks"),
    GIT_REASONS("tasks"),
    GIT_PLACES("tasks"),
    BAN_ENDINGS("tasks"),
    NOT_GIT_ORDERS("tasks"),
    TOLD_STEPS("tasks"),
    PULL_REQUEST("tasks"),
    DRAFTS("tasks"),
    PULL_REQUEST_BASES("tasks", "branch"),
    GIT_TALK("tasks"),
    GIT_MISSPELLINGS("tasks", "word"),
    NEW_BRANCH("tasks"),
    BRANCH_NAMES("tasks", "branch"),
    BRANCH_BASES("tasks", "branch"),
    REWRITES("tasks"),
    GIT_DETAILS("tasks"),
    MERGES_INTO_MAIN("tasks", "branch"),
    PUSH_TO("tasks", "branch"),
    PUSH_REMOTE("tasks", "remote"),
    PUSH_TAGS("tasks"),
    PULL("tasks"),
    FORCE_PUSH("tasks"),
    MAIN_BRANCHES("tasks"),
    DESCRIBING("tasks"),
    LIST_HEADINGS("tasks"),
    CONTRASTS("tasks"),
    SECOND_THOUGHTS("tasks"),
    COMMIT_ALL("tasks"),
    FIXES("tasks"),
    FLAKINESS("tasks"),
    REMOVALS("tasks"),
    ADD_TESTS("tasks"),
    REWRITE_TESTS("tasks"),
    CONFLICTS("tasks"),
    PROSE("tasks"),
    MERGE_SOURCES("tasks", "branch"),
    TAGS("tasks"),
    EDIT_TESTS("tasks"),

    ORDINARY_WORDS("words"),
    COURTESIES("followups"),
    DIFF_REQUESTS("followups"),
    ACCEPTANCES("followups"),
    REJECTIONS("followups"),
    DELIVERY_WORDS("followups"),
    COMMIT_MESSAGES("followups"),
    CHOICES("followups"),
    CORRECTIONS("followups"),
    AFTERTHOUGHTS("followups"),
    PUSH_MENTIONS("followups"),
    SMALL_TALK("followups"),
    COMMON_TALK("followups"),
    ERROR_LINES("output"),
    NOT_ERROR_LINES("output"),
    RUN_NOISE("output"),
    NO_TESTS("checks"),
    FAILED_MEMBERS("checks"),
    REPORTING_COMMANDS("checks"),
    EARLY_STOPS("checks"),
    CI_TESTS("checks"),
    CI_LINTERS("checks"),
    CI_SETUPS("checks"),
    CI_ONLY("checks"),
    CI_REWRITES("checks"),
    STOPPED_EARLY("checks"),
    MISSING_PROGRAMS("checks"),
    MISSING_PACKAGES("checks"),
    LOGIN_FAILURES("agents"),
    QUOTA_FAILURES("agents"),
    LIMIT_FAILURES("agents"),
    RESET_TIMES("agents", "time"),
    TRANSIENT_FAILURES("agents"),
    CONTEXT_FAILURES("agents"),
    THREAD_FAILURES("agents"),
    QUESTION_ENDINGS("agents"),
    GO_AHEAD_QUESTIONS("agents"),
    OFFERS("agents"),
    FURTHER_WORK("agents"),
    AFTER_QUESTIONS("agents"),
    TEST_FILES("review"),
    TEST_FOLDERS("review"),
    TEST_CASES("review"),
    ASSERTIONS("review"),
    SKIP_MARKS("review"),
    TEST_SETTINGS("review"),
    BUILD_FILES("review"),
    CHECK_DEFINITIONS("review"),
    CHECK_SCRIPTS("review", "path"),
    IGNORED_FAILURES("review"),
    WEAK_ASSERTIONS("review"),
    COMMENTS("review"),
    DEAD_CODE("review"),
    TEST_STOPPERS("review"),
    TEST_AWARE_CODE("review"),
    DOC_TESTS("review"),
    PLAN_FILES("review"),
    COMMON_WORDS("review"),
    CONFIRM_PROMPTS("prompts"),
    PASSWORD_PROMPTS("prompts"),
    TEXT_PROMPTS("prompts"),
    DEPENDENCY_FOLDERS("folders"),
    BUILD_FOLDERS("folders"),
    BY_PRODUCTS("folders"),
    TOOL_OUTPUT("folders"),
    INSTALLED_FOLDERS("folders"),
    INSTALLED_CACHES("folders"),
    COMPILER_CACHES("folders"),
    TOOLCHAINS("sandbox"),
    PACKAGE_CACHES("sandbox"),
    CREDENTIAL_STORES("sandbox"),
    REGISTRY_SETTINGS("sandbox"),
    REGISTRY_LOGINS("sandbox"),
    TOOL_SETTINGS("sandbox"),
    GUARDED_KEYS("safety"),
    SECRET_NAMES("safety"),
    NOT_SECRET_NAMES("safety"),
    SECRETS("safety"),
    ENV_FILES("safety"),
    PLAIN_VALUES("safety"),
    DEFAULT_VALUES("safety"),
    LOGIN_SETTINGS("sandbox"),
    HIDDEN_VARIABLES("sandbox"),
    REGISTRY_VARIABLES("sandbox"),
    TOOL_VARIABLES("sandbox"),
    WANTS_DOCKER("sandbox"),
    WANTS_SSH("sandbox"),
    WANTS_AWS("sandbox"),
    WANTS_REGISTRY_LOGIN("sandbox"),

    LATER_SECTIONS("taskfiles"),
    DONE_SECTIONS("taskfiles"),
    HOLD_PHRASES("taskfiles"),
    DONE_MARKS("taskfiles"),
    HELD_MARKS("taskfiles"),
    CRITERIA_SECTIONS("taskfiles"),
    NOTE_SECTIONS("taskfiles"),
    TASK_SECTIONS("taskfiles"),
    TASK_HEADINGS("taskfiles"),
    ORDINARY_HEADINGS("taskfiles"),
    NAME_LIKE_HEADINGS("taskfiles"),
    PROJECT_STATEMENTS("taskfiles"),
    PROJECT_TITLES("taskfiles"),
    PROJECT_COLUMNS("taskfiles"),
    SERVICE_COLUMNS("taskfiles"),
    TASK_COLUMNS("taskfiles"),
    DETAIL_COLUMNS("taskfiles"),
    STATUS_COLUMNS("taskfiles"),
    PROGRESS_COLUMNS("taskfiles"),
    AGENT_COLUMNS("taskfiles"),
    CHECK_COLUMNS("taskfiles"),
    ATTEMPT_COLUMNS("taskfiles"),
    TIMEOUT_COLUMNS("taskfiles"),
    CHECK_TIMEOUT_COLUMNS("taskfiles"),
    ID_COLUMNS("taskfiles"),
    NEEDS_COLUMNS("taskfiles"),
    PULL_REQUEST_COLUMNS("taskfiles"),
    OPEN_STATUSES("taskfiles"),
    DONE_STATUSES("taskfiles"),
    HELD_STATUSES("taskfiles"),
    PROSE_PUSH_BANS("taskfiles"),
    PROSE_WIDE_BANS("taskfiles"),
    PROSE_PULL_REQUEST_BANS("taskfiles"),
    PROSE_WRITING_BANS("taskfiles"),
    PROSE_NON_BANS("taskfiles"),
    BAN_FILLERS("taskfiles"),
    PROSE_COMMIT_BANS("taskfiles"),

    ISSUE_NUMBERS("forges", "number"),
    CLOSING_WORDS("forges", "reference"),
    DELIVERY_ENDINGS("forges"),
    DESCRIPTION_HEADINGS("forges"),
    EVIDENCE_HEADINGS("forges"),
    IDLE_COMMENTS("forges");

    private final String file;
    private final String group;

    Section(String file) {
        this(file, "");
    }

    Section(String file, String group) {
        this.file = file;
        this.group = group;
    }

    /** The section's key in YAML: its name in camel case. */
    public String key() {
        StringBuilder key = new StringBuilder();
        for (String word : name().split("_", -1)) {
            key.append(key.isEmpty() ? Character.toLowerCase(word.charAt(0)) : word.charAt(0))
                    .append(word.substring(1).toLowerCase(Locale.ROOT));
        }
        return key.toString();
    }

    /** The sections that the router reads. They are declared first. */
    public static Section[] forRouting() {
        return EnumSet.range(OPEN_PREFIXES, EDIT_TESTS).toArray(Section[]::new);
    }

    String file() {
        return file;
    }

    /** The named group that each pattern here must capture. */
    Optional<String> group() {
        return group.isEmpty() ? Optional.empty() : Optional.of(group);
    }

    /** Whether its words are names, in which {@code *} stands for any text, and no pattern can take their place. */
    boolean holdsNames() {
        return EnumSet.range(DEPENDENCY_FOLDERS, GUARDED_KEYS).contains(this);
    }

    /** Whether its English words also match in the plural. */
    boolean holdsNouns() {
        return this == CODE_TERMS || this == PRODUCT_TERMS || this == EVERYDAY_TERMS;
    }
}
