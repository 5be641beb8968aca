package pct.forge.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pct.rules.Rules;

class TemplateTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                                     | WHAT¶¶PROOF
            - [ ] I have signed                                    | WHAT¶¶- [ ] I have signed¶¶PROOF
            '## Type of change¶- [ ] Fix¶## Description¶## Tests'  | '## Type of change¶- [ ] Fix¶## Description¶¶WHAT¶¶## Tests¶¶PROOF'
            '### 测试¶### 变更说明'                                   | '### 测试¶¶PROOF¶¶### 变更说明¶¶WHAT'
            '<!--¶## Summary¶-->¶**What does it do?**'             | '<!--¶## Summary¶-->¶**What does it do?**¶¶WHAT¶¶PROOF'
            '---¶name: x¶---¶## Summary'                           | '## Summary¶¶WHAT¶¶PROOF'
            """)
    void eachPartGoesBelowItsHeadingHoweverTheFileWasSaved(String template, String expected) {
        for (String saved : List.of(template.replace("¶", "\n"), "\uFEFF" + template.replace("¶", "\r\n"))) {
            assertThat(new Template(saved).fill("WHAT", "PROOF", Rules.defaults()))
                    .isEqualTo(expected.replace('¶', '\n'));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            README.md docs/pull_request_template.md .github/PULL_REQUEST_TEMPLATE.md           | .github/PULL_REQUEST_TEMPLATE.md
            .gitlab/merge_request_templates/Bug.md .gitlab/merge_request_templates/Default.md  | .gitlab/merge_request_templates/Default.md
            .gitee/PULL_REQUEST_TEMPLATE.zh-CN.md                                              | .gitee/PULL_REQUEST_TEMPLATE.zh-CN.md
            .github/PULL_REQUEST_TEMPLATE/a.md                                                 | .github/PULL_REQUEST_TEMPLATE/a.md
            .github/PULL_REQUEST_TEMPLATE/a.md .github/PULL_REQUEST_TEMPLATE/b.md              |
            """)
    void itIsFoundWhereEachForgeLooks(String files, String expected) {
        assertThat(Template.among(List.of(files.split(" ", -1)))).isEqualTo(Optional.ofNullable(expected));
    }
}
