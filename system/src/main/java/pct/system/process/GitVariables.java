package pct.system.process;

import java.util.Set;

/**
 * The variables with which git tells a hook its repository. If they were inherited, every git command would act on that
 * repository.
 */
public final class GitVariables {
    private static final Set<String> NAMES = Set.of(
            "GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_OBJECT_DIRECTORY", "GIT_PREFIX");

    private GitVariables() {}

    public static boolean namesRepository(String variable) {
        return NAMES.contains(variable);
    }
}
