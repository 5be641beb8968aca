package pct.forge.text;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pct.rules.Rules;

class IssueReferencesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            fix #12 and open a PR                                              | 12     | true
            修复 #12 和 #13                                                     | 12 13  | true
            解决议题 7                                                           | 7      | true
            fix #I5AB2C                                                        | I5AB2C | true
            https://git.example.org/a/b/-/issues/4#note_1                      | 4      | true
            issue 5: the login crashes when the password is left empty         | 5      | false
            change the colour from #333 to #666 and #999                       | ''     | false
            把 #333 改成 #666                                                    | ''     | true
            fix #123 and #124                                                  | 123 124 | true
            make the border #333 and the text #111111, as in step 2            | ''     | false
            """)
    void anInstructionNamesIssuesAndMayNeedThem(String instruction, String numbers, boolean areAllItSays) {
        IssueReferences references = new IssueReferences(instruction, Rules.defaults());

        assertThat(references.all().stream()
                        .map(IssueReferences.Reference::number)
                        .collect(joining(" ")))
                .isEqualTo(numbers);
        assertThat(references.areAllItSays()).isEqualTo(areAllItSays);
    }
}
