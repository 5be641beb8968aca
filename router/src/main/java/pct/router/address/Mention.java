package pct.router.address;

import java.util.List;

/**
 * One name or several, as in {@code api、web 两个项目}.
 *
 * @param names as typed
 * @param known whether all of them are projects
 * @param marked whether a word such as 项目 or "repo" says that they are meant as projects
 */
record Mention(List<String> names, int end, boolean known, boolean marked, List<String> rules) {
    /** Unlike "web", a name such as {@code founder-os} is no ordinary word. */
    boolean isDistinctive() {
        return names.stream().allMatch(name -> name.contains("-") || name.contains("_"));
    }
}
