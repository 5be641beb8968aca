package pct.openclaw.conversation;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import pct.rules.error.ErrorKind;
import pct.rules.error.PctException;
import pct.rules.message.Message;

/**
 * Handles one message: prepares a window, sends the message, follows the reply, and restarts Claude Code once if it
 * fails.
 */
record Conversation(String key, Path folder, ConversationContext context, Windows.Lease lease) {
    private static final String RESUME_PROMPT =
            "(Work on this message was cut short. Go on with it, and do not repeat what is done.)\n";

    void answer(Exchange exchange) {
        try {
            sendAndFollow(exchange);
        } finally {
            lease.window().ifPresent(ClaudeWindow::touch);
        }
    }

    private void sendAndFollow(Exchange exchange) {
        ChatMessage message = exchange.message();
        stored().note(folder);
        List<Path> pictures =
                message.pictures().stream().map(new MediaFolder(folder)::save).toList();
        boolean begun = message.isRepeat() && stored().wasGiven(message);
        for (boolean mayRestart = true; !exchange.isAbandoned(); mayRestart = false) {
            ClaudeWindow window = window(exchange);
            Optional<TurnFollower> reply =
                    send(window, (begun ? RESUME_PROMPT : "") + message.text(), pictures, exchange);
            if (reply.isPresent()) {
                stored().note(message);
                begun = true;
                if (reply.get().follow(exchange, context.settings())) {
                    return;
                }
            }
            Message failureReason = window.failureReason();
            boolean wasClosed = window.wasClosed();
            lease.closeWindow();
            if (!mayRestart || (wasClosed && reply.isPresent())) {
                throw PctException.of(ErrorKind.TOOL_FAILED, "conversation.restartsOnNextMessage", failureReason);
            }
        }
    }

    private Optional<TurnFollower> send(ClaudeWindow window, String text, List<Path> pictures, Exchange exchange) {
        if (!window.awaitEmptyBox(context.settings().responseTimeout(), exchange::isAbandoned)) {
            return Optional.empty();
        }
        Optional<Path> known = stored().transcript();
        long length = known.map(file -> file.toFile().length()).orElse(0L);
        return window.submit(Keystrokes.of(text, pictures, window.currentFolder()), exchange::isAbandoned)
                .map(hook -> {
                    Path file = Path.of(hook.path("transcript_path").asText());
                    String prompt = hook.path("prompt_id").asText();
                    return new TurnFollower(
                            window,
                            prompt,
                            new ClaudeTranscript(
                                    file,
                                    known.equals(Optional.of(file)) ? length : 0,
                                    prompt,
                                    folder,
                                    context.language()));
                });
    }

    /** Claude Code's own /model would change the user's default, so a change of model needs a new process. */
    private ClaudeWindow window(Exchange exchange) {
        String model = exchange.message().model();
        lease.window().ifPresent(live -> {
            if (live.model().equals(model) && live.isAlive()) {
                return;
            }
            live.awaitIdle(context.settings().responseTimeout(), exchange::isAbandoned);
            lease.closeWindow();
        });
        if (lease.window().isEmpty()) {
            lease.setWindow(ClaudeWindow.open(context, key, folder, model, stored()));
        }
        ClaudeWindow window = lease.window().orElseThrow();
        if (!window.awaitStart()
                && window.failedToResume()
                && stored().session().isPresent()) {
            stored().forget();
            exchange.add(AnswerPart.notice(Message.of("conversation.sessionLost"), context.language()));
            return window(exchange);
        }
        return window;
    }

    private StoredConversation stored() {
        return StoredConversation.of(context.home(), key);
    }
}
