package pct.e2e.rig;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.github.tomakehurst.wiremock.WireMockServer;
import com.github.tomakehurst.wiremock.client.WireMock;
import com.github.tomakehurst.wiremock.core.WireMockConfiguration;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import pct.system.state.Json;

/** WireMock on loopback as a mirror of the npm registry, which has the packages that it is given. */
final class NpmRegistry {
    private final Sandbox box;
    private final WireMockServer server = new WireMockServer(
            WireMockConfiguration.options().bindAddress("127.0.0.1").dynamicPort());

    NpmRegistry(Sandbox box) {
        this.box = box;
        server.start();
        box.onClose(server::stop);
    }

    int port() {
        return server.port();
    }

    String url() {
        return "http://127.0.0.1:" + port() + "/";
    }

    /** Returns the package's name and version, as an installer takes them. */
    String publish(Path archive) {
        ObjectNode manifest = (ObjectNode)
                Json.parse(box.program(Sandbox.installed("tar"), "-xzOf", archive.toString(), "package/package.json")
                        .run()
                        .exits(0)
                        .out());
        String name = manifest.path("name").asText();
        String version = manifest.path("version").asText();
        try {
            byte[] bytes = Files.readAllBytes(archive);
            manifest.putObject("dist")
                    .put("tarball", url() + archive.getFileName())
                    .put(
                            "integrity",
                            "sha512-"
                                    + Base64.getEncoder()
                                            .encodeToString(MessageDigest.getInstance("SHA-512")
                                                    .digest(bytes)));
            server.stubFor(WireMock.get("/" + archive.getFileName())
                    .willReturn(WireMock.ok().withBody(bytes)));
        } catch (IOException | NoSuchAlgorithmException e) {
            throw new AssertionError(e);
        }
        ObjectNode listing = Json.object().put("name", name);
        listing.putObject("dist-tags").put("latest", version);
        listing.putObject("versions").set(version, manifest);
        server.stubFor(WireMock.get(WireMock.urlMatching("/" + name.replace("/", "%2[fF]")))
                .willReturn(WireMock.okJson(listing.toString())));
        return name + "@" + version;
    }
}
