package pct.openclaw.conversation;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.function.Function;
import pct.rules.config.ConversationSettings;
import pct.rules.config.Environment;
import pct.rules.message.Language;
import pct.system.state.StateHome;
import pct.terminal.engine.Sessions;
import pct.terminal.engine.SharedSession;

/**
 * What all conversations share.
 *
 * @param environment the one that Claude Code gets
 * @param mcpServers gives, for a working folder, the value of {@code mcpServers} in an MCP configuration. Every tool of these is allowed
 * @param briefing is added to Claude Code's system prompt
 */
public record ConversationContext(
        ConversationSettings settings,
        Environment environment,
        StateHome home,
        Sessions sessions,
        Function<Path, JsonNode> mcpServers,
        String briefing) {
    /** The language of pct's own notices. */
    Language language() {
        return environment.language();
    }

    SharedSession session() {
        return sessions.shared(settings.tmuxSession(), home.conversations().resolve("windows"));
    }
}
