package pct.router;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import pct.router.mood.Signs;

class WeightFitterTest {
    private static final double PENALTY = 0.5;

    @Test
    void aWordGetsTheSideOfTheMessagesThatHoldIt() {
        Map<String, Double> weights = WeightFitter.fit(examples(source -> "writer " + source), PENALTY);

        assertThat(weights.get("add")).isGreaterThan(1);
        assertThat(weights.get("why")).isLessThan(-1);
        assertThat(weights.get("the")).isCloseTo(0, within(0.05));
    }

    @Test
    void theWordsOfOneSourceGetNoWeight() {
        assertThat(WeightFitter.fit(examples(source -> "one writer"), PENALTY)).isEmpty();
    }

    private static List<WeightFitter.Example> examples(IntFunction<String> source) {
        return IntStream.range(0, 20)
                .mapToObj(i -> new WeightFitter.Example(
                        new Signs(Set.of("the", i % 2 == 0 ? "add" : "why"), Set.of()), i % 2 == 0, 1, source.apply(i)))
                .toList();
    }
}
