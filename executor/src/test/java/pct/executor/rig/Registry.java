package pct.executor.rig;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.util.Base64;
import java.util.List;
import pct.system.state.Ids;
import pct.system.state.Json;

/** A private registry on loopback, for npm and at {@code simple/} for Python. It has the package {@code two}, whose version 1 says 3 and whose version 2 says 2. */
public final class Registry implements AutoCloseable {
    public static final String TOKEN = "registry-login-1234";

    private final HttpServer server;
    private final Checkout scratch;

    public Registry(Checkout scratch) throws IOException {
        this.scratch = scratch;
        scratch.sh("""
                mkdir package
                for version in 1 2; do
                  echo '{"name": "two", "version": "'$version'.0.0"}' > package/package.json
                  echo "module.exports = $((4 - version));" > package/index.js
                  tar -czf two-$version.0.0.tgz package
                  mkdir two-$version.dist-info; echo "VALUE = $((4 - version))" > two.py
                  printf 'Metadata-Version: 2.1\\nName: two\\nVersion: %s\\n' $version > two-$version.dist-info/METADATA
                  printf 'Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\nTag: py3-none-any\\n' > two-$version.dist-info/WHEEL
                  touch two-$version.dist-info/RECORD
                  python3 -m zipfile -c two-$version-py3-none-any.whl two.py two-$version.dist-info
                done
                """);
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", this::answer);
        server.start();
    }

    /** The text of an {@code .npmrc} that takes the login from {@code $MY_REGISTRY_TOKEN}. */
    public String settings() {
        return "registry=%1$s\nalways-auth=true\n%2$s:_authToken=${MY_REGISTRY_TOKEN}\n"
                .formatted(url(), url().substring("http:".length()));
    }

    public String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + "/";
    }

    @Override
    public void close() {
        server.stop(0);
    }

    private void answer(HttpExchange call) throws IOException {
        String path = call.getRequestURI().getPath();
        List<String> logins = List.of(
                "Bearer " + TOKEN, "Basic " + Base64.getEncoder().encodeToString(("dev:" + TOKEN).getBytes(UTF_8)));
        boolean isKnown = path.matches("/two(/-/two-[12]\\.0\\.0\\.tgz)?|/simple/two/(two-[12]-py3-none-any\\.whl)?");
        int status = !logins.contains(String.valueOf(call.getRequestHeaders().getFirst("Authorization")))
                ? 401
                : isKnown ? 200 : 404;
        byte[] body = status != 200
                ? "{}".getBytes(UTF_8)
                : switch (path) {
                    case "/two" -> listing();
                    case "/simple/two/" -> wheels(call);
                    default -> tarball(path.replaceFirst(".*/", ""));
                };
        call.sendResponseHeaders(status, body.length);
        call.getResponseBody().write(body);
        call.close();
    }

    private static byte[] wheels(HttpExchange call) {
        call.getResponseHeaders().set("Content-Type", "text/html");
        return "<a href='%1$s'>%1$s</a><a href='%2$s'>%2$s</a>"
                .formatted("two-1-py3-none-any.whl", "two-2-py3-none-any.whl")
                .getBytes(UTF_8);
    }

    private byte[] listing() throws IOException {
        ObjectNode json = Json.object().put("name", "two");
        json.putObject("dist-tags").put("latest", "2.0.0");
        for (String version : List.of("1.0.0", "2.0.0")) {
            String file = "two-" + version + ".tgz";
            json.withObjectProperty("versions")
                    .putObject(version)
                    .put("name", "two")
                    .put("version", version)
                    .putObject("dist")
                    .put("tarball", url() + "two/-/" + file)
                    .put(
                            "integrity",
                            "sha256-"
                                    + Base64.getEncoder()
                                            .encodeToString(Ids.sha256().digest(tarball(file))));
        }
        return Json.line(json).getBytes(UTF_8);
    }

    private byte[] tarball(String name) throws IOException {
        return Files.readAllBytes(scratch.root().resolve(name));
    }
}
