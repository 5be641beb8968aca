package pct.system.state;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LockTest {
    @Test
    void aLockOfThisProcessCountsAsHeld(@TempDir Path folder) {
        Path file = folder.resolve("lock");
        try (Lock held = Lock.take(file)) {
            assertThat(Lock.isHeld(file)).isTrue();
        }
        assertThat(Lock.isHeld(file)).isFalse();
    }
}
