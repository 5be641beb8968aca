package pct.forge.http;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pct.rules.config.Environment;

class ProxiesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            HTTPS_PROXY | http://proxy.example:3128 |                    | git.example | proxy.example:3128
            all_proxy   | proxy.example             | it.example         | git.example | proxy.example:80
            https_proxy | http://proxy.example:3128 | a.test, .example   | git.example |
            https_proxy | http://proxy.example:3128 |                    | 127.0.0.1   |
            http_proxy  | http://proxy.example:3128 |                    | git.example |
            """)
    void theUsualVariablesChooseTheProxy(
            String variable, String value, String exceptions, String host, String expected) {
        Environment environment = new Environment(
                Map.of(variable, value, "NO_PROXY", Objects.toString(exceptions, "")), Path.of("/"), "022");

        InetSocketAddress proxy = (InetSocketAddress) new Proxies(environment)
                .select(URI.create("https://" + host))
                .get(0)
                .address();

        assertThat(proxy == null ? null : proxy.getHostString() + ":" + proxy.getPort())
                .isEqualTo(expected);
    }
}
