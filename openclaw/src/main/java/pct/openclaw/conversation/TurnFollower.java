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
    /** The hook at a turn's end comes a moment before the transcript has the final reply. */
    private static final Duration AFTER_STOP = Duration.ofMillis(10);

    private static final Duration IDLE_CHECK_INTERVAL = Duration.ofSeconds(3);

    /**
     * A tool writes nothing while it runs, and Claude Code lets a tool run for twice the default of responseTimeoutMs.
     */
    private static final int TOOL_TIMEOUT_FACTOR = 2;

    private static final int TOTAL_TIMEOUT_FACTOR = 9;

    private final ClaudeWindow window;
    private final String prompt;
    private final ClaudeTranscript transcript;
    private final Instant began = Instant.now();
    private Instant lastOutput = began;
    private Instant lastIdleCheck = began;
    private Optional<ClaudeScreen> lastScreen = Optional.empty();

    TurnFollower(ClaudeWindow window, String prompt, ClaudeTranscript transcript) {
        this.window = window;
        this.prompt = prompt;
        this.transcript = transcript;
    }

    /** Returns false if Claude Code ended before the turn did. */
    boolean follow(Exchange exchange, ConversationSettings settings) {
        Duration pollInterval = Collections.min(List.of(settings.pollingInterval(), Duration.ofSeconds(1)));
        while (true) {
            boolean alive = window.isAlive();
            window.watch().wakeOnWrites(transcript.folder());
            Optional<String> finalReply = window.finalReplyOf(prompt);
            if (transcript.readNew(exchange::add)) {
                lastOutput = Instant.now();
            }
            boolean idle = alive && hasGoneIdle();
            if (finalReply.isPresent() && (transcript.hasEnded() || !alive || idle)) {
                transcript.finish(finalReply.get(), exchange::add);
                return true;
            }
            if (idle) {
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
            window.watch()
                    .pause(finalReply.isPresent() && since(lastOutput).toSeconds() < 1 ? AFTER_STOP : pollInterval);
        }
    }

    private void requireProgress(Duration timeout) {
        Duration silence = timeout.multipliedBy(transcript.isUsingTool() ? TOOL_TIMEOUT_FACTOR : 1);
        Duration total = timeout.multipliedBy(TOTAL_TIMEOUT_FACTOR);
        boolean silent = since(lastOutput).compareTo(silence) > 0;
        if (silent || since(began).compareTo(total) > 0) {
            window.interrupt();
            throw silent
                    ? PctException.of(ErrorKind.TOOL_FAILED, "conversation.silentTooLong", Quantities.format(silence))
                    : PctException.of(ErrorKind.TOOL_FAILED, "conversation.workedTooLong", Quantities.format(total));
        }
    }

    /** No hook fires on an Escape. While Claude Code works its spinner turns, so two equal screens mean that it does not. */
    private boolean hasGoneIdle() {
        if (since(lastOutput).compareTo(IDLE_CHECK_INTERVAL) < 0
                || since(lastIdleCheck).compareTo(IDLE_CHECK_INTERVAL) < 0) {
            return false;
        }
        Optional<ClaudeScreen> before = lastScreen;
        lastIdleCheck = Instant.now();
        lastScreen = window.screen();
        return lastScreen.filter(screen -> !screen.isBusy()).isPresent() && lastScreen.equals(before);
    }

    private static Duration since(Instant time) {
        return Duration.between(time, Instant.now());
    }
}
