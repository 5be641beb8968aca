package pct.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pct.rules.config.Environment;

class RulesTest {
    @TempDir
    Path folder;

    @Test
    void everyDefaultRuleHasAnIdOfItsOwnAndMatchesItsExample() throws IOException {
        Rules rules = load("disable: []");

        assertThat(Section.values())
                .allSatisfy(section -> assertThat(rules.in(section))
                        .isNotEmpty()
                        .allMatch(rule -> rule.example().isPresent() && rule.matchesItsExample()));
    }

    @Test
    void aUserAddsRulesAndDisablesDefaults() throws IOException {
        Rules rules = load("disable: [verb.mend-en, check.npm]\nverbs:\n  - {id: mine, words: [Ｐｏｌｉｓｈ, 潤色, c++]}\n");

        assertThat(rules.find(Section.VERBS, "polish it")).map(Hit::id).contains("mine");
        assertThat(rules.find(Section.VERBS, "请润色一下")).map(Hit::id).contains("mine");
        assertThat(rules.find(Section.VERBS, "polished")).isEmpty();
        assertThat(rules.find(Section.VERBS, "fix it")).isEmpty();
        assertThat(rules.checks())
                .extracting(CheckRule::id)
                .contains("check.maven")
                .doesNotContain("check.npm");
    }

    @Test
    void aWordBoundaryFallsBetweenLatinAndChinese() throws IOException {
        assertThat(load("verbs: [{id: mine, pattern: '\\bship\\b'}]").find(Section.VERBS, "帮我ship一下"))
                .isPresent();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            verbz: []                                         | Did you mean `verbs`?
            disable: [verb.fr]                                | no rule has the id `verb.fr`
            verbs: [{id: push.en, words: [x]}]                | another rule has the id `push.en`
            verbs: [{words: [x]}]                             | key `verbs.id`: a value is missing
            verbs: [{id: a}]                                  | rule `a` needs either `words` or `pattern`
            verbs: [{id: a, pattern: "[x"}]                   | rule `a` has a bad regular expression
            verbs: [{id: a, words: [x], example: y}]          | rule `a` does not match its own example
            prefixes: [{id: a, pattern: x}]                   | needs a pattern with a (?<agent>…) group
            bypass: [{id: a, pattern: "x*"}]                  | rule `a` matches empty text
            """)
    void aBadRuleIsNamed(String yaml, String message) {
        assertThatThrownBy(() -> load(yaml)).hasMessageContainingAll("rules.yaml, line 1", message);
    }

    private Rules load(String yaml) throws IOException {
        Files.writeString(Files.createDirectories(folder.resolve("pct")).resolve("rules.yaml"), yaml);
        return Rules.load(new Environment(Map.of("XDG_CONFIG_HOME", folder.toString()), folder, "022"));
    }
}
