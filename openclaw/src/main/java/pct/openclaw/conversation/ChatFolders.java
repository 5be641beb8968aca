package pct.openclaw.conversation;

import java.io.IOException;
import java.nio.file.Path;
import java.util.regex.Pattern;
import pct.rules.config.ConversationSettings;
import pct.rules.error.PctException;
import pct.system.state.Ids;
import pct.system.state.PrivateFiles;
import pct.system.state.StateHome;

/** Where Claude Code works. By default each chat has a folder of its own, so that it cannot read another's files and images. */
public record ChatFolders(ConversationSettings settings, StateHome home) {
    /** It lies in {@link #root}, from which Claude Code takes the user's trust and CLAUDE.md. */
    public static final String CHATS = "pct-chats";

    /** OpenClaw's session id. At /new, it keeps the UUID and raises the number. */
    private static final Pattern NUMBERED = Pattern.compile("^(\\p{XDigit}{8}-[\\p{XDigit}-]{27}):\\d+$");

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
        // Claude Code keeps a session with the folder in which it began. A stored one that names none began in the
        // root.
        StoredConversation stored = StoredConversation.of(home, Ids.of(conversation));
        Path root = root();
        if (stored.session().isPresent() && stored.folder().orElse(root).equals(root)) {
            return root;
        }
        return PrivateFiles.folder(root.resolve(CHATS)
                .resolve(Ids.of(NUMBERED.matcher(conversation).replaceFirst("$1"))));
    }
}
