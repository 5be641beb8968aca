package pct.router;

import java.util.Optional;

/**
 * One instruction for one project.
 *
 * @param instruction the user's own characters
 * @param agent the agent that the message named
 */
public record Task(Target target, String instruction, Optional<String> agent, Intent intent) {}
