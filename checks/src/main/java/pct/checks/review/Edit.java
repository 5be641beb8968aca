package pct.checks.review;

import java.util.Optional;

/** A file's text before and after a task. It is absent where there is no such file, and empty for one that is too large. */
public record Edit(String file, Optional<String> before, Optional<String> after) {
    String textBefore() {
        return before.orElse("");
    }

    String textAfter() {
        return after.orElse("");
    }
}
