package pct.system.confine;

import java.nio.file.Path;
import java.util.List;
import pct.rules.config.AgentFiles;

/**
 * What a confined agent needs besides its {@link Grants}.
 *
 * @param mayWrite whether it may write its workspace
 * @param gitFolders those outside the workspace, or read-only in it, that it may write too
 *
 */
public record AgentGrants(AgentFiles files, boolean mayWrite, List<Path> gitFolders) {}
