package pct.workspace.project;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RepositoryAddressTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            acme/api                      | git@git.example:Acme/API.git            | true
            git.example/acme/api          | ssh://git@git.example:2222/acme/api     | true
            https://git.example/acme/api/ | git@git.example:acme/api.git            | true
            acme/team/api                 | https://me:pw@git.example/acme/team/api | true
            acme/api                      | /srv/git/acme/api.git                   | true
            other/api                     | git@git.example:acme/api.git            | false
            me/api                        | /srv/git/acme/api.git                   | false
            acme/api                      | git@git.example:acme/api-v2.git         | false
            team/api                      | https://git.example/acme/team/api       | false
            hub.example/acme/api          | git@git.example:acme/api.git            | false
            git@hub.example:acme/api.git  | git@git.example:acme/api.git            | false
            """)
    void aListedRepositoryFitsOnlyItsOwnRemote(String listed, String remote, boolean fits) {
        assertThat(RepositoryAddress.of(listed).fits(RepositoryAddress.of(remote)))
                .isEqualTo(fits);
    }
}
