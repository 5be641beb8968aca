package pct.openclaw.conversation;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import pct.rules.config.ConversationSettings;
import pct.rules.config.Environment;
import pct.rules.error.PctException;
import pct.rules.message.Language;
import pct.system.state.PrivateFiles;
import pct.system.state.StateHome;
import pct.terminal.engine.Sessions;
import pct.terminal.engine.SharedSession;

/**
 * What all conversations share.
 *
 * @param environment the one that Claude Code gets
 * @param mcpServers the value of {@code mcpServers} in an MCP configuration. Every tool of these is allowed
 * @param briefing is added to Claude Code's system prompt
 */
public record ConversationContext(
        ConversationSettings settings,
        Environment environment,
        StateHome home,
        Sessions sessions,
        JsonNode mcpServers,
        String briefing) {
    /** The real path of the folder that Claude Code works in. The default one is created. */
    public static Path workingDirectory(ConversationSettings settings, StateHome home) {
        home.create();
        Path folder = settings.workingDirectory()
                .orElseGet(() -> PrivateFiles.folder(home.conversations().resolve("workspace")));
        try {
            return folder.resolve(".").toRealPath();
        } catch (IOException e) {
            throw PctException.badInput("conversation.badWorkingDirectory", folder)
                    .causedBy(e);
        }
    }

    Path workingDirectory() {
        return workingDirectory(settings, home);
    }

    /** The language of pct's own notices. */
    Language language() {
        return environment.language();
    }

    SharedSession session() {
        return sessions.shared(settings.tmuxSession(), home.conversations().resolve("windows"));
    }

    Path fileOf(String key) {
        return PrivateFiles.folder(home.conversations().resolve("memories")).resolve(key + ".json");
    }
}
