package pct.openclaw.conversation;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.Optional;
import pct.system.state.Json;
import pct.system.state.PrivateFiles;
import pct.system.state.StateHome;

/** What is stored of a conversation: the session of Claude Code that holds it, its working folder, and the last message that it was given. */
record StoredConversation(Path file) {
    static StoredConversation of(StateHome home, String key) {
        return new StoredConversation(
                PrivateFiles.folder(home.conversations().resolve("memories")).resolve(key + ".json"));
    }

    Optional<String> session() {
        return text("session").filter(id -> id.matches("\\p{XDigit}[\\p{XDigit}-]+"));
    }

    Optional<Path> transcript() {
        return text("transcript").map(Path::of);
    }

    Optional<Path> folder() {
        return text("folder").map(Path::of);
    }

    boolean wasGiven(ChatMessage message) {
        return text("lastMessage").equals(Optional.of(message.fingerprint()));
    }

    /** Stores the session that a prompt's hook reports. It changes when someone attaches and types /clear. */
    void note(JsonNode hook) {
        write(Json.object()
                .put("session", hook.path("session_id").asText())
                .put("transcript", hook.path("transcript_path").asText()));
    }

    void note(ChatMessage given) {
        write(Json.object().put("lastMessage", given.fingerprint()));
    }

    void note(Path folder) {
        write(Json.object().put("folder", folder.toString()));
    }

    /** Forgets all but the folder. */
    void forget() {
        write(Json.object().putNull("session").putNull("transcript").putNull("lastMessage"));
    }

    private void write(ObjectNode changes) {
        ObjectNode all = Json.read(file) instanceof ObjectNode stored ? stored : Json.document();
        if (!changes.propertyStream().allMatch(change -> change.getValue().equals(all.get(change.getKey())))) {
            Json.write(file, all.setAll(changes));
        }
    }

    private Optional<String> text(String key) {
        return Optional.ofNullable(Json.read(file).path(key).textValue());
    }
}
