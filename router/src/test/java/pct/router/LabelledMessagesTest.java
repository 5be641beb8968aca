package pct.router;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.TextNode;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import pct.router.score.Grade;
import pct.router.score.Label;
import pct.router.score.Score;
import pct.rules.text.TextFile;

/** The sets in {@code messages/} are model-written and model-labelled. */
class LabelledMessagesTest {
    static final int SETS = 11;

    private static final Path KNOWN_MISSES = Path.of("src/test/resources/messages/known-misses.txt");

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

    /** A new miss fails this test, and so does a listed one that is now right: remove its line then. */
    @ParameterizedTest
    @MethodSource("sets")
    void theMissesAreExactlyTheKnownOnes(int set) {
        List<String> known = TextFile.lines(KNOWN_MISSES).stream()
                .filter(line -> line.startsWith(set + " "))
                .toList();

        Score score = Score.of(World.labels(set), World.RULES, World.CURRENT);

        assertThat(score.all()).isNotEmpty();
        assertThat(score.wrong())
                .map(miss -> set + " " + miss.grade() + " "
                        + TextNode.valueOf(miss.label().message()))
                .as("the lines of %s", KNOWN_MISSES)
                .containsExactlyInAnyOrderElementsOf(known);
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
