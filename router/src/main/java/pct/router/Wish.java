package pct.router;

/** Something that an instruction explicitly asks for. */
public enum Wish {
    /** To go on with earlier work. */
    CONTINUE,
    /** To fix failing tests or a broken build. */
    REPAIR,
    /** Any git work: a commit, a branch, a rebase. */
    GIT_WRITE,
    /** Git work whose result is the history itself: a merge, a rebase, a tag. */
    GIT_HISTORY,
    /** Of that, work that replaces existing commits. */
    REWRITE,
    COMMIT,
    /** To commit the user's own uncommitted files too. */
    COMMIT_ALL,
    /** To remove or skip tests, or to change how they are run. */
    EDIT_TESTS,
    PUSH,
    FORCE_PUSH,
    PUSH_MAIN,
    PUSH_TAGS,
    /** To pull or fetch. */
    PULL
}
