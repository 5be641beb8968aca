package pct.rules.yaml;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.yaml.snakeyaml.Yaml;

class YamlTextTest {
    @ParameterizedTest
    @ValueSource(strings = {"", "007", "it's", "\\d+: #", "修复 ✅", " two\nlines\n", "\u001b[0m\t"})
    void aFragmentHasEachValueOnOneLineAndReadsBackUnchanged(String text) {
        Object data = Map.of("verbs", List.of(Map.of("words", List.of(text, "a long text ".repeat(20), text))));

        String yaml = YamlText.fragment(data);

        assertThat(yaml).startsWith("verbs:\n  - words: [").hasLineCount(2);
        assertThat(new Yaml().<Object>load(yaml)).isEqualTo(data);
    }

    @Test
    void aPatternInAFragmentKeepsItsBackslashes() {
        assertThat(YamlText.fragment(Map.of("pattern", "\\bit's\\b"))).isEqualTo("pattern: '\\bit''s\\b'\n");
    }
}
