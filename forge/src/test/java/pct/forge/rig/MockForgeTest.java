package pct.forge.rig;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pct.rules.config.ForgeSite;
import pct.system.state.Json;

/** The check after each test can fail. */
@Isolated
class MockForgeTest {
    @RegisterExtension
    final MockForge mock = MockForge.of(ForgeSite.Type.GITHUB);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            GET /repos/a/b/merge_requests   |                                | 200 | []                                     | no such operation
            DELETE /repos/a/b/pulls         |                                | 200 | []                                     | no such operation
            GET /repos/a/b/pulls?limit=1    |                                | 200 | []                                     | limit
            GET /repos/a/b/pulls?state=all2 |                                | 200 | []                                     | enumeration
            GET /repos/a/b/pulls            |                                | 201 | []                                     | no reply with status 201
            GET /repos/a/b/pulls            |                                | 200 | [{number: 7}]                          | required property 'head'
            PUT /repos/a/b/pulls/7/merge    | {head: abc}                    | 405 | {}                                     | unknown key head
            PUT /repos/a/b/pulls/7/merge    | {sha: 1}                       | 405 | {}                                     | string expected
            PUT /repos/a/b/pulls/7/merge    | {}                             | 200 | {sha: a, merged: 1, message: b}        | boolean expected
            PUT /repos/a/b/pulls/7/merge    | {}                             | 405 | {reason: draft}                        | unknown key reason
            POST /../graphql                | {query: 'mutation { merge }'}  | 200 | {}                                     | Cannot query field
            """)
    void whatTheDescriptionDoesNotAllowIsAFault(String call, String body, int status, String reply, String fault)
            throws Exception {
        mock.on(call, MockForge.reply(status, reply));
        String[] parts = call.split(" ", -1);

        HttpClient.newHttpClient()
                .send(
                        HttpRequest.newBuilder(URI.create(mock.api() + parts[1]).normalize())
                                .header("Authorization", "Bearer " + MockForge.TOKEN)
                                .method(
                                        parts[0],
                                        HttpRequest.BodyPublishers.ofString(
                                                body == null ? "" : Json.line(Yaml.parse(body))))
                                .build(),
                        HttpResponse.BodyHandlers.discarding());

        assertThat(mock.takeFaults()).anyMatch(found -> found.contains(fault));
    }

    @Test
    void aRequestThatNoTestExpectsIsAFault() {
        assertThat(mock.open().repository()).isEmpty();

        assertThat(mock.takeFaults()).containsExactly("GET /repos/acme/shop: no stub");
    }
}
