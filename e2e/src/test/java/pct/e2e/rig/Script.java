package pct.e2e.rig;

import static com.github.tomakehurst.wiremock.client.WireMock.post;
import static com.github.tomakehurst.wiremock.core.WireMockConfiguration.options;
import static com.github.tomakehurst.wiremock.stubbing.Scenario.STARTED;

import com.fasterxml.jackson.databind.JsonNode;
import com.github.tomakehurst.wiremock.WireMockServer;
import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import com.github.tomakehurst.wiremock.client.WireMock;
import java.util.ArrayList;
import java.util.List;
import pct.system.state.Json;

/** WireMock on loopback, giving prepared replies in order at one path. */
final class Script {
    private final WireMockServer server = new WireMockServer(options()
            .bindAddress("127.0.0.1")
            .dynamicPort()
            .containerThreads(12)
            .gzipDisabled(true));
    private final String path;
    private int length;

    Script(Sandbox sandbox, String path) {
        this.path = path;
        server.start();
        sandbox.onClose(server::stop);
    }

    int port() {
        return server.port();
    }

    int length() {
        return length;
    }

    /** Answers the requests with no tools, such as one for a title, outside the script. */
    void onSideRequests(ResponseDefinitionBuilder response) {
        server.stubFor(post(WireMock.urlPathEqualTo(path))
                .atPriority(1)
                .withRequestBody(WireMock.notContaining("\"tools\":[{"))
                .willReturn(response));
    }

    /** Answers every request once the script has run out. */
    void afterwards(ResponseDefinitionBuilder response) {
        server.stubFor(post(WireMock.urlPathEqualTo(path)).atPriority(9).willReturn(response));
    }

    void add(ResponseDefinitionBuilder response) {
        server.stubFor(post(WireMock.urlPathEqualTo(path))
                .inScenario("script")
                .whenScenarioStateIs(length == 0 ? STARTED : "after " + length)
                .willSetStateTo("after " + (length + 1))
                .willReturn(response));
        length++;
    }

    /** Their bodies, oldest first. */
    List<JsonNode> requests() {
        List<JsonNode> bodies = new ArrayList<>();
        server.getAllServeEvents()
                .forEach(event -> bodies.add(0, Json.parse(event.getRequest().getBody())));
        return bodies;
    }
}
