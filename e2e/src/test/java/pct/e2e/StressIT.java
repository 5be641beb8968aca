package pct.e2e;

import static org.assertj.core.api.Assertions.assertThatNoException;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pct.e2e.rig.OnGitea;
import pct.e2e.stress.Scenario;
import pct.e2e.stress.Trial;

/** A few seeds of {@code tools/stress.sh}: each fault but the full disk, which needs a mount, and each stage. */
class StressIT extends OnGitea {
    @ParameterizedTest
    @ValueSource(ints = {48, 9, 42, 36, 5, 38, 31})
    void aFaultCausesNoFalseSuccessLossOrSecondPush(int seed) {
        Trial trial = new Trial(box, Scenario.of(seed), () -> gitea);

        assertThatNoException().isThrownBy(trial::run);
    }
}
