package pct.agents.claude;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import pct.rules.config.AgentDescriptor;
import pct.system.process.Launch;

/** What Claude Code's print mode and its conversations have in common. */
public final class ClaudeCode {
    private static final String RETRIES = "CLAUDE_CODE_MAX_RETRIES";

    private ClaudeCode() {}

    public static String installCommand() {
        return requireNonNull(AgentDescriptor.builtIn().get(ClaudeProtocol.NAME))
                .advice()
                .orElseThrow()
                .install();
    }

    /** Claude Code refuses to start with CLAUDECODE set, and by default retries even a wrong key for three minutes. */
    public static Launch prepare(Launch launch, int retries) {
        return launch.without("CLAUDECODE")
                .with(RETRIES, launch.variables().getOrDefault(RETRIES, Integer.toString(retries)));
    }

    /** Describes a tool call in a few words. */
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
