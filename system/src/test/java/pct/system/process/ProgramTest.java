package pct.system.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import pct.rules.config.Environment;
import pct.rules.error.PctException;

class ProgramTest {
    @Test
    void aProgramThatHangsIsWorthAnotherTryAndAMissingOneIsNot() {
        Environment environment = new Environment(Map.of(), Path.of("/"), "022");

        assertThatThrownBy(() -> Program.require("sleep", environment)
                        .within(Duration.ofMillis(50))
                        .run(Path.of("/"), List.of("60")))
                .isInstanceOfSatisfying(
                        PctException.class,
                        hung -> assertThat(hung.kind().isRetryable()).isTrue());
        assertThatThrownBy(() -> Program.require("no-such-program", environment))
                .isInstanceOfSatisfying(
                        PctException.class,
                        missing -> assertThat(missing.kind().isRetryable()).isFalse());
    }
}
