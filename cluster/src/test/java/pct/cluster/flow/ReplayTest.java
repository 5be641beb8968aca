package pct.cluster.flow;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.fail;

import io.temporal.common.WorkflowExecutionHistory;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pct.system.state.PrivateFiles;

/** A batch that an earlier version has begun must go on under this one. */
class ReplayTest {
    @ParameterizedTest
    @ValueSource(strings = {"round-cancelled", "task-on-a-lost-worker", "task-with-a-reply", "result-held"})
    void aStoredHistoryReplays(String name) {
        String history = PrivateFiles.read(Path.of("src/test/resources/histories", name + ".json"))
                .orElseThrow();

        try (Rounds rounds = new Rounds(lease -> fail("A replay starts no activity."))) {
            assertThatCode(() -> rounds.workflows.replayWorkflowExecution(WorkflowExecutionHistory.fromJson(history)))
                    .doesNotThrowAnyException();
        }
    }
}
