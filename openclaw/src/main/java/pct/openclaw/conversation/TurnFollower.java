package pct.openclaw.conversation;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import pct.rules.config.ConversationSettings;
import pct.rules.config.Quantities;
import pct.rules.error.ErrorKind;
import pct.rules.error.PctException;

/** Follows one turn of Claude Code from its confirmed prompt to its end. */
final class TurnFollower {
    /** The hook at a turn's end comes a moment before the transcript has the last words. */
    private static final Duration AFTER_STOP = Duration.ofMillis(10);

    private static final Duration STILLNESS = Duration.ofSeconds(3);

    /** A tool writes nothing while it runs, and Claude Code gives one twice the default of responseTimeoutMs. */
    private static final int TOOL_PATIENCE = 2;

    private static final int TOTAL_PATIENCE = 9;

    private final ClaudeWindow window;
    private final String prompt;
    private final ClaudeTranscript transcript;
    private final Instant began = Instant.now();
    private Instant lastNews = began;
    private Instant lastLook = began;
    private Optional<ClaudeScreen> lastScreen = Optional.empty();

    TurnFollower(ClaudeWindow window, String prompt, ClaudeTranscript transcript) {
        this.window = window;
        this.prompt = prompt;
        this.transcript = transcript;
    }

    /** Returns false if Claude Code ended before the turn did. */
    boolean follow(Exchange exchange, ConversationSettings settings) {
        Duration beat = Collections.min(List.of(settings.pollingInterval(), Duration.ofSeconds(1)));
        while (true) {
            boolean alive = window.isAlive();
            window.watch().wakeOnWrites(transcript.folder());
            Optional<String> lastWords = window.lastWordsOf(prompt);
            if (transcript.readNew(exchange::add)) {
                lastNews = Instant.now();
            }
            boolean resting = alive && hasComeToRest();
            if (lastWords.isPresent() && (transcript.hasEnded() || !alive || resting)) {
                transcript.finish(lastWords.get(), exchange::add);
                return true;
            }
            if (resting) {
                throw PctException.of(ErrorKind.TOOL_FAILED, "conversation.stoppedEarly");
            }
            if (!alive) {
                return false;
            }
            if (exchange.isAbandoned()) {
                window.interrupt();
                return true;
            }
            requireProgress(settings.responseTimeout());
            window.watch().pause(lastWords.isPresent() && since(lastNews).toSeconds() < 1 ? AFTER_STOP : beat);
        }
    }

    private void requireProgress(Duration timeout) {
        Duration silence = timeout.multipliedBy(transcript.isUsingTool() ? TOOL_PATIENCE : 1);
        Duration total = timeout.multipliedBy(TOTAL_PATIENCE);
        boolean silent = since(lastNews).compareTo(silence) > 0;
        if (silent || since(began).compareTo(total) > 0) {
            window.interrupt();
            throw silent
                    ? PctException.of(ErrorKind.TOOL_FAILED, "conversation.silentTooLong", Quantities.format(silence))
                    : PctException.of(ErrorKind.TOOL_FAILED, "conversation.workedTooLong", Quantities.format(total));
        }
    }

    /** No hook fires on an Escape. While Claude Code works its spinner turns, so two equal screens mean that it does not. */
    private boolean hasComeToRest() {
        if (since(lastNews).compareTo(STILLNESS) < 0 || since(lastLook).compareTo(STILLNESS) < 0) {
            return false;
        }
        Optional<ClaudeScreen> before = lastScreen;
        lastLook = Instant.now();
        lastScreen = window.screen();
        return lastScreen.filter(screen -> !screen.isBusy()).isPresent() && lastScreen.equals(before);
    }

    private static Duration since(Instant time) {
        return Duration.between(time, Instant.now());
    }
}
