package pct.agents.turn;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What one turn is allowed, and what it goes on from.
 *
 * @param check the command that the agent should be able to run itself
 * @param variables those that its commands must see, whatever its own policy on the environment
 */
public record Brief(
        Path root,
        Access access,
        Optional<String> thread,
        Optional<String> check,
        Map<String, String> variables,
        List<Path> images) {
    public Brief(Path root, Access access, Optional<String> thread) {
        this(root, access, thread, Optional.empty(), Map.of(), List.of());
    }
}
