package pct.forge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pct.forge.http.Waits;
import pct.forge.rig.Machine;
import pct.forge.rig.SkippingClock;
import pct.rules.config.WaitLimits;

@Isolated
class TokensTest {
    private static final String USUAL =
            "GH_TOKEN: hub, GH_ENTERPRISE_TOKEN: enterprise, GITLAB_TOKEN: lab, OAUTH_TOKEN: oauth, GITEA_TOKEN: tea, GITEE_TOKEN: gitee";

    @TempDir
    Path home;

    /** Each of the usual variables is set. A configured forge is written as {@code type@host}, with any {@code =tokenEnv}. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            # host           | configured                               | further variables             | token
            github.com       |                                          |                               | hub
            github.com       |                                          | GH_HOST: a.example            | hub
            github.com       |                                          | GH_HOST: a.ghe.com            | gh-cloud
            github.com       | gitea@a.example=GH_TOKEN                 |                               | gh-cloud
            a.ghe.com        |                                          | GH_HOST: a.ghe.com            | hub
            a.example        |                                          | GH_HOST: a.example            | enterprise
            a.example        | github@a.example                         |                               | enterprise
            a.example        | github@a.example                         | GH_HOST: github.com           | enterprise
            a.example        | github@a.example                         | GH_HOST: b.example            |
            a.example        | github@a.example github@b.example        |                               |
            hub.example      |                                          |                               | gh-own-server
            gitlab.com       |                                          |                               | lab
            gitlab.com       |                                          | GITLAB_HOST: a.example        |
            a.example        |                                          | GL_HOST: 'https://A.example/' | lab
            a.example:8443   | gitlab@a.example:8443                    | GL_HOST: 'a.example:8443'     | lab
            a.example:8443   | gitlab@a.example:8443                    | GL_HOST: a.example            |
            a.example        | gitlab@a.example                         | GLOBAL: global                |
            lab.example      |                                          | GLOBAL: global                | glab-own-server
            gitee.com        |                                          |                               | gitee
            a.example        | gitee@a.example                          |                               |
            a.example        | gitea@a.example                          | CODEBERG_TOKEN: berg          | tea
            a.example        | gitea@a.example gitea@b.example          |                               |
            a.example        | gitea@a.example gitea@b.example=OWN      | OWN: own                      | tea
            b.example        | gitea@a.example gitea@b.example=OWN      | OWN: ' own '                  | own
            hub.example      | github@hub.example=UNSET                 |                               |
            codeberg.org     | gitea@a.example                          |                               |
            codeberg.org     |                                          | CODEBERG_TOKEN: berg          | berg
            """)
    void aTokenGoesOnlyToItsOwnHost(String host, String configured, String variables, String token) {
        String sites = Objects.toString(configured, "")
                .replaceAll("(\\w+)@([^ =]+)(?:=(\\w+))?", "{type: $1, url: 'https://$2', tokenEnv: $3},")
                .replace(", tokenEnv: }", "}");
        Forges forges = Machine.in(home).forges(USUAL + ", " + Objects.toString(variables, ""), sites);

        assertThat(forges.token(forges.require("https://" + host + "/a/b").site()))
                .isEqualTo(Optional.ofNullable(token));
    }

    @ParameterizedTest
    @CsvSource({"'', gitlab.com, true", "a.example, a.example, true", "a.example, gitlab.com, false"})
    void glabsGlobalTokenIsForItsDefaultHost(String defaultHost, String host, boolean isGiven) {
        Forges forges = Machine.in(home).forges("GLOBAL: global, GITLAB_HOST: '" + defaultHost + "'", null);

        assertThat(forges.token(forges.require("https://" + host + "/a/b").site())
                        .isPresent())
                .isEqualTo(isGiven);
    }

    @Test
    void tokensFromProgramsAndFromVariablesOfAnyNameAreRedacted() {
        Machine machine = Machine.in(home);
        Forges forges = machine.forges("OWN: own-value", "{type: gitea, url: 'https://a.example', tokenEnv: OWN}");
        String text = "own-value "
                + forges.token(forges.require("https://hub.example/a/b").site()).orElseThrow();

        assertThat(machine.redactor().text(text)).isEqualTo("[redacted] [redacted]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            gitlab.com |                        | run `glab auth login --hostname gitlab.com`, or put a token
            gitee.com  |                        | into the variable GITEE_TOKEN
            a.example  |                        | give https://a.example a `tokenEnv`
            gitee.com  | GITEE_TOKEN: a secret  | The token from GITEE_TOKEN has spaces
            """)
    void aMissingOrMalformedTokenIsToldWithItsRemedy(String host, String variables, String remedy) {
        Forges forges = Machine.in(home).forges(variables, "{type: gitee, url: 'https://a.example'}");
        Waits waits = Waits.brief(new SkippingClock(), new WaitLimits(Duration.ZERO, Duration.ofSeconds(1)));

        assertThatThrownBy(() -> forges.open(forges.require("https://" + host + "/a/b"), waits))
                .hasMessageContaining(remedy)
                .hasMessageNotContaining("secret");
    }
}
