package pct.router;

import java.util.Set;

/** Something that an instruction explicitly asks for. */
public enum Wish {
    /** To go on with earlier work. */
    CONTINUE,
    /** To fix failing tests or a broken build. */
    REPAIR,
    /** That, and no other change. */
    ONLY_REPAIR,
    /** To mend anything. */
    FIX,
    /** To make a test reliable. */
    FIX_FLAKINESS,
    /** Any git work: a commit, a branch, a rebase. */
    GIT_WRITE,
    /** Git work whose result is the history itself: a merge, a rebase, a tag. */
    GIT_HISTORY,
    /** Of that, work that replaces existing commits. */
    REWRITE,
    COMMIT,
    /** To commit the user's own uncommitted files too. */
    COMMIT_ALL,
    /** To make no commit, though a branch or a push would need one. */
    NO_COMMIT,
    /** It forbids some kind of push. */
    NO_PUSH,
    /** It forbids changing any file. */
    NO_WRITING,
    /** To remove or skip tests. */
    EDIT_TESTS,
    /** To change what tests expect, their form, or how they are run. Each of them is still to run. */
    REWRITE_TESTS,
    ADD_TESTS,
    /** To take a feature away, or to put another in its place. */
    REMOVE_CODE,
    TAG,
    /** It speaks of a plan, a list or documentation, so such a file may be all of the work. */
    WRITE_PROSE,
    RESOLVE_CONFLICTS,
    PUSH,
    FORCE_PUSH,
    PUSH_MAIN,
    PUSH_TAGS,
    /** To send the work to a branch, and ask for it to be merged. */
    PULL_REQUEST,
    /** Its pull request is to be a draft. */
    DRAFT,
    /** It forbids a pull request, or the push that one needs. */
    NO_PULL_REQUEST,
    /** To pull or fetch. */
    PULL;

    /** Those that send something to a remote. */
    public static final Set<Wish> PUSHES = Set.of(PUSH, FORCE_PUSH, PUSH_MAIN, PULL_REQUEST);
}
