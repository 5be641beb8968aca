package pct.executor.doctor;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import pct.rules.error.ErrorKind;
import pct.rules.error.PctException;
import pct.rules.message.Language;

class FindingTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ENGLISH | a.b is not on PATH.    | Install it with `npm i a.b`.
            CHINESE | 在 PATH 中找不到 a.b。 | 请用 `npm i a.b` 安装。
            """)
    void theFirstSentenceIsTheCauseAndTheRestIsTheFix(Language language, String cause, String fix) {
        Finding finding = Finding.fail(
                "agent", PctException.of(ErrorKind.MISSING_TOOL, "agent.notOnPath", "a.b", "npm i a.b"), language);

        assertThat(finding.detail()).isEqualTo(cause);
        assertThat(finding.fix()).contains(fix);
    }

    @ParameterizedTest
    @EnumSource(Language.class)
    void aSingleSentenceGetsTheGeneralFix(Language language) {
        Finding finding =
                Finding.fail("session", PctException.of(ErrorKind.MISSING_TOOL, "tmux.windowEnded"), language);

        assertThat(finding.detail()).isEqualTo(language.say("tmux.windowEnded"));
        assertThat(finding.fix()).contains(language.say("doctor.generalFix"));
    }
}
