package pct.system.secret;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pct.rules.Rules;
import pct.rules.config.Environment;

class RedactorTest {
    private static final String FILL = "Example0".repeat(5);
    private static final Redactor REDACTOR = new Redactor(
            Rules.defaults(),
            new Environment(
                    Map.of(
                            "DB_PASSWORD",
                            "p@ss.*word",
                            "DEPLOY_KEY",
                            "first-line-of-it\nsecond-line-of-it",
                            "SHORT_TOKEN",
                            "true",
                            "MONKEY",
                            "capuchins",
                            "MAX_TOKENS",
                            "10000000",
                            "APP_CREDENTIALS",
                            "/dev/null"),
                    Path.of("/"),
                    "022"));

    /** A # stands for a long run of letters and digits, and a ~ for the mark. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            use p@ss.*word, p@ss.*word        | use ~, ~
            cut short: p@ss.*w…               | cut short: ~…
            second-line-of-it                 | ~
            密钥是sk-ant-#，别外传              | 密钥是~，别外传
            key=sk-# ghp_# xoxb-#             | key=~ ~ ~
            https://me:hunter2@host/x         | https://me:~@host/x
            Authorization: Bearer #           | Authorization: Bearer ~
            eyJ#.#.#                          | ~
            -----BEGIN RSA PRIVATE KEY----- # #-----END | -----BEGIN RSA PRIVATE KEY----- ~-----END
            """)
    void replacesSecrets(String text, String expected) {
        assertThat(REDACTOR.text(text.replace("#", FILL))).isEqualTo(expected.replace("~", Redactor.MARK));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "true capuchins 10000000 /dev/null",
                "p@ss.*w",
                "task-runner-with-a-long-hyphenated-name",
                "sk-learn-is-a-library-for-python",
                "http://localhost:8080/a@b",
                "Bearer authentication",
                "da39a3ee5e6b4b0d3255bfef95601890afd80709"
            })
    void leavesOtherTextAlone(String text) {
        assertThat(REDACTOR.text(text)).isEqualTo(text);
    }
}
