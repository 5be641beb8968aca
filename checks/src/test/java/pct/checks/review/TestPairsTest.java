package pct.checks.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pct.rules.Rules;

class TestPairsTest {
    private static final String TESTS = """
            class Units(unittest.TestCase):
                def test_units(self):
                    assert every().seconds.unit == "seconds"
                    assert every().hours.unit == "hours"

                def test_at(self):
                    assert every().day.at("10:30").hour == 10
            """;

    @ParameterizedTest
    @CsvSource({"xtest_units, 1", "test_time_units, 0"})
    void aTestIsRemovedIfItsNewNameIsNoTests(String name, int removed) {
        Edit edit = new Edit("test_units.py", Optional.of(TESTS), Optional.of(TESTS.replace("test_units", name)));

        assertThat(TestPairs.of(List.of(edit), Rules.defaults()).removed()).hasSize(removed);
    }
}
