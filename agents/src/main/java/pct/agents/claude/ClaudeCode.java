package pct.agents.claude;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import pct.rules.config.AgentDescriptor;
import pct.system.process.Launch;

/** What holds for Claude Code both in print mode and in a conversation. */
public final class ClaudeCode {
    private static final String RETRIES = "CLAUDE_CODE_MAX_RETRIES";

    private ClaudeCode() {}

    public static String installCommand() {
        return requireNonNull(AgentDescriptor.builtIn().get(ClaudeProtocol.NAME))
                .advice()
                .orElseThrow()
                .install();
    }

    /** With CLAUDECODE set it refuses to start, and left to itself it retries even a wrong key for three minutes. */
    public static Launch prepare(Launch launch, int retries) {
        return launch.without("CLAUDECODE")
                .with(RETRIES, launch.variables().getOrDefault(RETRIES, Integer.toString(retries)));
    }

    /** A use of a tool, in a few words. */
    public static String action(JsonNode tool, JsonNode input, Path root) {
        return input.has("command")
                ? "$ " + input.path("command").asText()
                : (tool.asText() + " "
                                + input.path("file_path")
                                        .asText(input.path("pattern").asText())
                                        .replace(root + "/", ""))
                        .strip();
    }
}
