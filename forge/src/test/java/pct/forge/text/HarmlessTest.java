package pct.forge.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pct.rules.Rules;

class HarmlessTest {
    private final Harmless harmless = new Harmless(Rules.defaults());

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            this does not fix #12                          | this does not fix (#12)
            Closes: acme/web#3 and resolves issue #4       | Closes: (acme/web#3) and resolves issue (#4)
            fixed https://git.example.org/a/b/-/issues/7   | fixed (https://git.example.org/a/b/-/issues/7)
            修复 #I5AB2C，关闭#9                             | 修复 (#I5AB2C)，关闭(#9)
            ask @dev and (@acme/team)                      | ask `@dev` and (`@acme/team`)
            请@张三看看                                      | 请`@张三看看`
            see #12; prefix #3; mail dev@example.org       | see #12; prefix #3; mail dev@example.org
            upgrade `@types/node`                          | upgrade `@types/node`
            """)
    void aLineMentionsNobodyAndClosesNothingAlsoWhenItIsRewrittenTwice(String text, String expected) {
        assertThat(harmless.line(text)).isEqualTo(expected);
        assertThat(harmless.line(expected)).isEqualTo(expected);
    }

    @Test
    void textCannotLeaveItsBlock() {
        assertThat(harmless.block("```\n/merge\n![x](https://example.org/x.png)", 100))
                .isEqualTo("````text\n```\n/merge\n![x](https://example.org/x.png)\n````");
    }
}
