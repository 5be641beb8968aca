package pct.executor.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import pct.executor.report.LocalPaths;
import pct.rules.config.Environment;
import pct.system.settings.UserSettings;

class ShortDiffTest {
    private static final String KEY_LINE = "aB3".repeat(21) + "x";

    @Test
    void theMiddleOfAKeyIsHiddenAlsoInAHunksHeading() {
        assertThat(shown("@@ -5,2 +5,1 @@ %1$s\n %1$s\n-%1$s\n".formatted(KEY_LINE))
                        .orElseThrow())
                .containsExactly("+++ b/key.pem", " [redacted]", "-[redacted]");
    }

    @Test
    void aLongOrBinaryDiffIsLeftToThePage() {
        assertThat(shown("@@ -0,0 +1,60 @@\n" + "+a\n".repeat(60))).isEmpty();
        assertThat(shown("Binary files a/key.pem and b/key.pem differ\n")).isEmpty();
    }

    private static Optional<List<String>> shown(String body) {
        UserSettings user = new UserSettings(
                new Environment(Map.of("HOME", "/nowhere"), Path.of("/nowhere"), "/nowhere"), warning -> {});
        return ShortDiff.of(
                "diff --git a/key.pem b/key.pem\nindex 1..2 100644\n" + body,
                user.redactor(),
                LocalPaths.of(user, List.of()));
    }
}
