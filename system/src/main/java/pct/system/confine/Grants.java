package pct.system.confine;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * What one confined program needs.
 *
 * @param folder the workspace, which it may write
 * @param project the user's checkout
 * @param readable more that it may read and not write, also inside {@code folder}
 * @param gitSettings the files with the user's settings of the repository, which it sees without their logins
 * @param caches package caches that the rules do not know of
 * @param ownCaches keeps what the project's programs add to the caches
 * @param scratch a folder for this one program's use
 * @param installs whether it may log in to package registries
 * @param agent present if the program is an agent */
public record Grants(
        Path folder,
        Path project,
        List<Path> readable,
        List<Path> gitSettings,
        List<Path> caches,
        Path ownCaches,
        Path scratch,
        boolean installs,
        Optional<AgentGrants> agent) {}
