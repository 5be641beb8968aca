package pct.forge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pct.forge.rig.Machine;
import pct.rules.config.ForgeSite;

@Isolated
class SitesTest {
    private static final String FORGES =
            "{url: 'http://tea.example:3000/git/', type: forgejo}, {url: 'https://code.example:443/api/v4', type: GitLab}";

    @TempDir
    Path home;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            https://github.com/Acme/Shop.git               | GITHUB | https://github.com          | Acme/Shop
            https://me:password@WWW.GitHub.com:443/a/b/    | GITHUB | https://github.com          | a/b
            http://github.com/a/b                          | GITHUB | https://github.com          | a/b
            git@github.com:a/b.git                         | GITHUB | https://github.com          | a/b
            ssh://git@ssh.github.com:443/a/b.git           | GITHUB | https://github.com          | a/b
            github-work:a/b                                | GITHUB | https://github.com          | a/b
            git@hub.example:a/b.git                        | GITHUB | https://hub.example         | a/b
            https://hub.example:443/a/b                    | GITHUB | https://hub.example         | a/b
            ssh://git@altssh.gitlab.com:443/a/sub/b.git    | GITLAB | https://gitlab.com          | a/sub/b
            https://lab.example/a/sub/b.git                | GITLAB | https://lab.example         | a/sub/b
            git@lab:a/b.git                                | GITLAB | https://lab.example         | a/b
            https://code.example/a/b                       | GITLAB | https://code.example        | a/b
            git@gitee.com:a/b.git                          | GITEE  | https://gitee.com           | a/b
            https://codeberg.org/a/b                       | GITEA  | https://codeberg.org        | a/b
            http://tea.example:3000/git/a/b.git            | GITEA  | http://tea.example:3000/git | a/b
            ssh://git@tea.example:2222/a/b.git             | GITEA  | http://tea.example:3000/git | a/b
            """)
    void aRemoteNamesItsForgeAndItsPath(String remote, ForgeSite.Type type, String site, String path) {
        Forges forges = Machine.in(home).forges(null, FORGES);
        Hosted hosted = forges.require(remote);

        assertThat(hosted).isEqualTo(new Hosted(new ForgeSite(site, type, Optional.empty()), path));
        assertThat(forges.locate(hosted.url())).contains(hosted);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "https://me:password@other.example/a/b",
                "git@other.example:a/b.git",
                "https://github.com.other.example/a/b",
                "https://github.com@other.example/a/b",
                "https://other.example#@github.com/a/b",
                "https://gist.github.com/a/b",
                "https://github.com:8443/a/b",
                "https://github.com/a",
                "http://tea.example/git/a/b",
                "http://tea.example:3000/gitx/a/b",
                "-v:a/b",
                "/srv/github.com/a/b.git",
                "file:///srv/a/b"
            })
    void noOtherHostIsGuessedWhateverTokensThereAre(String remote) {
        Forges forges = Machine.in(home).forges("GLOBAL: x, GITLAB_TOKEN: x, GH_ENTERPRISE_TOKEN: x", FORGES);

        assertThatThrownBy(() -> forges.require(remote))
                .hasMessageContainingAll("`forges`", "config.yaml")
                .hasMessageNotContaining("password");
    }

    @ParameterizedTest
    @CsvSource({"GH_HOST, GITHUB", "GITLAB_HOST, GITLAB"})
    void aHostThatAVariableNamesIsKnown(String variable, ForgeSite.Type type) {
        assertThat(Machine.in(home)
                        .forges(variable + ": git.example", null)
                        .require("git@git.example:a/b")
                        .site()
                        .type())
                .isEqualTo(type);
    }
}
