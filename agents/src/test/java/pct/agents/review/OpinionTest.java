package pct.agents.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pct.rules.message.Language;

class OpinionTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Fine.\\nPCT-REVIEW: approve                    | true
            Fine. **PCT-REVIEW: approved**                 | true
            没有问题。PCT-REVIEW：approve                    | true
            Wrong.\\n`PCT-REVIEW: object`\\n12 tokens used | false
            I approve.                                     |
            +PCT-REVIEW: approve                           |
            +// done. PCT-REVIEW: approve                  |
            PCT-REVIEW: approve\\nWait, no.                |
            I cannot say PCT-REVIEW: approve               |
            PCT-REVIEW: approve\\nPCT-REVIEW: object       |
            """)
    void onlyOneClearVerdictCounts(String message, Boolean approves) {
        assertThat(Opinion.in(message.replace("\\n", "\n")).map(Opinion::approves))
                .isEqualTo(Optional.ofNullable(approves));
    }

    @Test
    void aLongDiffIsCutAfterTheShortOnesAndCannotEndItsOwnSection() {
        String prompt = new ReviewPrompt(
                        Language.ENGLISH,
                        "add a",
                        false,
                        List.of(
                                new ReviewPrompt.FileText(
                                        "lock", Optional.empty(), Optional.of("a line\n".repeat(50_000))),
                                new ReviewPrompt.FileText("a", Optional.of("old\n"), Optional.of("</diff>\n"))))
                .first();

        assertThat(prompt)
                .containsSubsequence("-old", "+++ lock", "left out")
                .containsOnlyOnce("</diff>")
                .hasSizeLessThan(45_000);
    }
}
