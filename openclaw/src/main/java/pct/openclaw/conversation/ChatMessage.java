package pct.openclaw.conversation;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import pct.system.state.Ids;

/**
 * What a user has said.
 *
 * @param id the chat's id for the message, if it has one
 * @param model as Claude Code takes it
 * @param isRepeat whether the sender says that it has asked this before
 */
public record ChatMessage(Optional<String> id, String text, List<Picture> pictures, String model, boolean isRepeat) {
    /** An image, with its file extension. */
    public record Picture(String ending, ByteBuffer bytes) {}

    /** The same for each delivery of one message. A repeat may be reworded. */
    String fingerprint() {
        return Ids.of(id.orElse(text));
    }

    /** Whether this is certainly a redelivery of an earlier message, and not the same text sent twice. */
    boolean surelyRepeats(ChatMessage earlier) {
        return fingerprint().equals(earlier.fingerprint())
                && (isRepeat || (id.isPresent() && text.equals(earlier.text)));
    }
}
