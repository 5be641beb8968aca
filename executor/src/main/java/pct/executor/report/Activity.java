package pct.executor.report;

import java.nio.file.Path;
import java.time.Instant;
import java.util.Locale;
import java.util.Optional;
import pct.rules.message.Language;

/**
 * The latest progress of a task that has not ended.
 *
 * @param line in the message's language
 * @param attempt 0 before the first
 * @param waitingUntil when a limit or a back-off ends
 * @param log of the step that is running
 * @param host the worker that has it, on a cluster */
public record Activity(
        Stage stage,
        String line,
        int attempt,
        Optional<Instant> waitingUntil,
        Optional<Path> log,
        Optional<String> host) {
    public Activity(Stage stage, String line, int attempt, Optional<Instant> waitingUntil, Optional<Path> log) {
        this(stage, line, attempt, waitingUntil, log, Optional.empty());
    }

    public enum Stage {
        START("progress.stageStart"),
        AGENT("progress.stageAgent"),
        CHECK("progress.stageCheck"),
        WAITING("progress.stageWaiting"),
        GIT("progress.stageGit");

        private final String key;

        Stage(String key) {
            this.key = key;
        }

        /** The name in JSON. */
        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }

        public String in(Language language) {
            return language.say(key);
        }
    }
}
