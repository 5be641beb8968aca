package pct.openclaw.conversation;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import pct.rules.error.ErrorKind;
import pct.rules.error.PctException;
import pct.rules.message.Message;

/** Sees one message through: a window that is ready, a confirmed send, the reply, and one restart if Claude Code fails. */
record Conversation(String key, ConversationContext context, Windows.Seat seat) {
    private static final String AGAIN =
            "(Work on this message was cut short. Go on with it, and do not repeat what is done.)\n";

    void answer(Exchange exchange) {
        try {
            sendAndFollow(exchange);
        } finally {
            seat.window().ifPresent(ClaudeWindow::touch);
        }
    }

    private void sendAndFollow(Exchange exchange) {
        ChatMessage message = exchange.message();
        List<Path> pictures = message.pictures().stream()
                .map(new MediaFolder(context.workingDirectory())::save)
                .toList();
        boolean begun = message.isRepeat() && memory().wasGiven(message);
        for (boolean mayRestart = true; !exchange.isAbandoned(); mayRestart = false) {
            ClaudeWindow window = window(exchange);
            Optional<TurnFollower> reply = send(window, (begun ? AGAIN : "") + message.text(), pictures, exchange);
            if (reply.isPresent()) {
                memory().note(message);
                begun = true;
                if (reply.get().follow(exchange, context.settings())) {
                    return;
                }
            }
            Message trouble = window.trouble();
            boolean wasClosed = window.wasClosed();
            seat.vacate();
            if (!mayRestart || (wasClosed && reply.isPresent())) {
                throw PctException.of(ErrorKind.TOOL_FAILED, "conversation.restartsOnNextMessage", trouble);
            }
        }
    }

    private Optional<TurnFollower> send(ClaudeWindow window, String text, List<Path> pictures, Exchange exchange) {
        if (!window.awaitEmptyBox(context.settings().responseTimeout(), exchange::isAbandoned)) {
            return Optional.empty();
        }
        Optional<Path> known = memory().transcript();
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
                                    context.workingDirectory(),
                                    context.language()));
                });
    }

    /** Claude Code's own /model would change the user's default, so another model takes another process. */
    private ClaudeWindow window(Exchange exchange) {
        String model = exchange.message().model();
        seat.window().ifPresent(live -> {
            if (live.model().equals(model) && live.isAlive()) {
                return;
            }
            live.awaitRest(context.settings().responseTimeout(), exchange::isAbandoned);
            seat.vacate();
        });
        if (seat.window().isEmpty()) {
            seat.fill(ClaudeWindow.open(context, key, model, memory()));
        }
        ClaudeWindow window = seat.window().orElseThrow();
        if (!window.awaitStart()
                && window.failedToResume()
                && memory().session().isPresent()) {
            memory().forget();
            exchange.add(AnswerPart.notice(Message.of("conversation.sessionLost"), context.language()));
            return window(exchange);
        }
        return window;
    }

    private StoredConversation memory() {
        return new StoredConversation(context.memoryOf(key));
    }
}
