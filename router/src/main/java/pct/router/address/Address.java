package pct.router.address;

import java.util.List;

/**
 * Words that say in which projects to work.
 *
 * @param start where they begin, lead-ins included
 * @param names as typed; none for the current project
 * @param known whether every name is a project's
 * @param marked whether a word such as 项目 or "repo" says that they are projects
 */
public record Address(
        int start, int end, List<String> names, boolean known, boolean marked, Form form, List<String> rules) {
    public enum Form {
        /** {@code api: …}, or a heading. */
        LABEL,
        /** {@code 给 api 项目…}, {@code in api, …} */
        PREPOSITION,
        /** {@code api 项目…}, {@code api 加个…} */
        SUBJECT,
        /** {@code api 项目的…}: its words are part of the sentence, and stay in the instruction. */
        OWNER,
        /** Inside or after the instruction: {@code fix it in the api repo}. */
        INNER
    }

    /** Whether the instruction begins after it. */
    boolean isCutOff() {
        return form != Form.OWNER && form != Form.INNER && !names.isEmpty();
    }
}
