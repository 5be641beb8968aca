package pct.openclaw.conversation;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import pct.rules.config.ConversationSettings;
import pct.rules.error.PctException;
import pct.system.state.Ids;
import pct.system.state.PrivateFiles;
import pct.system.state.StateHome;

/** Where Claude Code works. By default each chat has a folder of its own, so that it cannot read another's files and images. */
public record ChatFolders(ConversationSettings settings, StateHome home) {
    /** It lies in {@link #root}, from which Claude Code takes the user's trust and CLAUDE.md. */
    static final String CHATS = "pct-chats";

    /** The real path of {@code workingDirectory}. The default one is created. */
    public Path root() {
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

    /** The folder of the conversation with this session id. */
    public Path of(String conversation) {
        if (settings.workingDirectory().isPresent()) {
            return root();
        }
        // At /new, OpenClaw raises the number after the colon.
        Path own = root().resolve(CHATS).resolve(Ids.of(conversation.replaceFirst(":\\d+$", "")));
        // Claude Code keeps a session with the folder in which it began.
        boolean beganInRoot = !Files.isDirectory(own)
                && StoredConversation.of(home, Ids.of(conversation)).session().isPresent();
        return beganInRoot ? root() : PrivateFiles.folder(own);
    }
}
