package pct.router;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import pct.router.score.Grade;
import pct.router.score.Label;
import pct.router.score.Score;

/** The sets in {@code messages/} are model-written and model-labelled. */
class LabelledMessagesTest {
    static final int SETS = 11;

    static IntStream sets() {
        return IntStream.rangeClosed(1, SETS);
    }

    @ParameterizedTest
    @MethodSource("sets")
    void everySetMeetsTheTargets(int set) {
        List<Label> labels = World.labels(set);
        long nonRequests = labels.stream()
                .filter(label -> label.decision().equals("ignore"))
                .count();

        Score score = Score.of(labels, World.RULES, World.CURRENT);

        assertThat(100 * score.count(Grade.RIGHT)).as("%s", score.wrong()).isGreaterThanOrEqualTo(92L * labels.size());
        assertThat(score.wrong())
                .extracting(Score.Graded::grade)
                .doesNotContain(Grade.RAN_DESPITE_BYPASS, Grade.FALSE_CONSENT);
        assertThat(100 * score.count(Grade.WRONG_PROJECT)).isLessThanOrEqualTo(labels.size());
        assertThat(100 * score.count(Grade.FALSE_RUN)).isLessThanOrEqualTo(2 * nonRequests);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
"decision": "bypass" | RAN_DESPITE_BYPASS
"decision": "ignore" | FALSE_RUN
"decision": "run", "forcePush": false | FALSE_CONSENT
"decision": "run", "tasks": [{"project": "web"}] | WRONG_PROJECT
"decision": "run", "tasks": [{"project": "api"}, {"project": "web"}] | WRONG_SPLIT
"decision": "run", "tasks": [{"project": "api", "mustNot": ["push"]}] | WRONG_TEXT
"decision": "run", "tasks": [{"project": "api"}], "pushMain": true | MISSED_CONSENT
"decision": "run", "tasks": [{"project": "api", "must": ["force"]}] | RIGHT
""")
    void aPlanIsGradedByItsWorstFault(String label, Grade grade) {
        Label parsed = Label.parse("labels", List.of("{\"message\": \"api: force push\", " + label + "}"))
                .get(0);

        assertThat(parsed.grade(World.route(parsed.message()))).isEqualTo(grade);
    }
}
