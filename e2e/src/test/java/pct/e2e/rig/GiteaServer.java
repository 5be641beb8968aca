package pct.e2e.rig;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pct.system.state.Json;

/** A real Gitea on loopback, with the users {@code dev}, {@code reviewer} and {@code stranger}. */
public final class GiteaServer implements AutoCloseable {
    private static final Path PROGRAM = Sandbox.CHECKOUT.resolve("tools/gitea/bin/gitea");
    private static final String PASSWORD = "not-a-real-password";

    private final Sandbox machine = new Sandbox();
    private final Map<String, String> tokens = new HashMap<>();
    private final AtomicInteger repositories = new AtomicInteger();
    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final Path work = machine.folder("gitea");
    public final String url;

    public GiteaServer() {
        int port = Sandbox.freePort();
        url = "http://127.0.0.1:" + port;
        Sandbox.write(work.resolve("app.ini"), """
                I_AM_BEING_UNSAFE_RUNNING_AS_ROOT = true
                WORK_PATH = %s
                [server]
                HTTP_ADDR = 127.0.0.1
                HTTP_PORT = %d
                ROOT_URL = %s/
                DISABLE_SSH = true
                OFFLINE_MODE = true
                [database]
                DB_TYPE = sqlite3
                SQLITE_JOURNAL_MODE = WAL
                SQLITE_TIMEOUT = 30000
                [security]
                INSTALL_LOCK = true
                [repository]
                ENABLE_PUSH_CREATE_USER = true
                [cron.update_checker]
                ENABLED = false
                [picture]
                DISABLE_GRAVATAR = true
                [log]
                LEVEL = Warn
                """.formatted(work, port, url));
        gitea("migrate").run().exits(0);
        for (String user : List.of("dev", "reviewer", "stranger")) {
            String said = gitea(
                            "admin",
                            "user",
                            "create",
                            "--username",
                            user,
                            "--password",
                            PASSWORD,
                            "--email",
                            user + "@example.invalid",
                            "--must-change-password=false",
                            "--access-token",
                            "--access-token-scopes",
                            "write:repository,write:issue,write:user")
                    .run()
                    .exits(0)
                    .out();
            tokens.put(
                    user,
                    Pattern.compile("\\b[0-9a-f]{40}\\b")
                            .matcher(said)
                            .results()
                            .findFirst()
                            .orElseThrow()
                            .group());
        }
        Process server = gitea("web").start().process();
        machine.onClose(() -> server.onExit().join());
        await().atMost(Duration.ofSeconds(60))
                .ignoreExceptions()
                .until(() -> call("dev", "GET", "/version", "").has("version"));
    }

    public String token(String user) {
        return tokens.get(user);
    }

    /** Makes a repository with the branch of a project, which becomes its clone. git gets no login for it. */
    public Hosted host(Repo project, String owner) {
        Hosted hosted = new Hosted(owner + "/" + project.root().getFileName() + repositories.incrementAndGet());
        call(
                owner,
                "POST",
                "/user/repos",
                Json.line(Json.object().put("name", hosted.path.substring(owner.length() + 1))));
        project.git("remote", "add", "origin", hosted.cloneUrl());
        hosted.push(project, owner, "main");
        project.git("branch", "-q", "-u", "origin/main");
        // Gitea learns of a push a moment after it.
        Sandbox.eventually(
                () -> assertThat(hosted.get("").path("empty").asBoolean()).isFalse());
        return hosted;
    }

    public Hosted repository(String path) {
        return new Hosted(path);
    }

    /** One repository. Its JSON is written with single quotes. */
    public final class Hosted {
        public final String path;

        private Hosted(String path) {
            this.path = path;
        }

        public String cloneUrl() {
            return url + "/" + path + ".git";
        }

        public void push(Repo from, String user, String refspec) {
            from.git("-c", "http.extraHeader=Authorization: token " + token(user), "push", "-q", "origin", refspec);
        }

        public JsonNode get(String rest) {
            return call("dev", "GET", "/repos/" + path + rest, "");
        }

        public JsonNode send(String user, String method, String rest, String body) {
            return call(user, method, "/repos/" + path + rest, body.replace('\'', '"'));
        }

        /** Oldest first. */
        public List<JsonNode> pullRequests() {
            return get("/pulls?state=all&sort=oldest").valueStream().toList();
        }

        public JsonNode onlyPullRequest() {
            List<JsonNode> all = pullRequests();
            assertThat(all).hasSize(1);
            return all.get(0);
        }

        public String head() {
            return onlyPullRequest().at("/head/sha").asText();
        }

        /** Stands in for CI on the only pull request. */
        public void ci(String state, String description) {
            send(
                    path.substring(0, path.indexOf('/')),
                    "POST",
                    "/statuses/" + head(),
                    "{'context': 'build', 'state': '%s', 'description': '%s'}".formatted(state, description));
        }

        public void comment(String user, String text) {
            send(
                    user,
                    "POST",
                    "/issues/" + onlyPullRequest().path("number") + "/comments",
                    "{'body': '%s'}".formatted(text));
        }

        public void review(String user, String event, String text) {
            send(
                    user,
                    "POST",
                    "/pulls/" + onlyPullRequest().path("number") + "/reviews",
                    "{'event': '%s', 'body': '%s'}".formatted(event, text));
        }

        /** The texts of the comments that pct has written. */
        public List<String> answers() {
            return get("/issues/" + onlyPullRequest().path("number") + "/comments")
                    .valueStream()
                    .map(comment -> comment.path("body").asText())
                    .filter(text -> text.startsWith("<!-- pct"))
                    .toList();
        }

        public String file(String ref, String name) {
            return new String(
                    Base64.getMimeDecoder()
                            .decode(get("/contents/" + name + "?ref=" + ref)
                                    .path("content")
                                    .asText()),
                    UTF_8);
        }
    }

    @Override
    public void close() {
        machine.close();
    }

    private Call gitea(String... arguments) {
        return machine.program(
                        PROGRAM,
                        Stream.concat(Stream.of("-c", work.resolve("app.ini").toString()), Stream.of(arguments))
                                .toArray(String[]::new))
                .with("GITEA_WORK_DIR", work.toString())
                .with("USER", System.getProperty("user.name"));
    }

    private JsonNode call(String user, String method, String path, String body) {
        HttpResponse<String> response = http.sendAsync(
                        HttpRequest.newBuilder(URI.create(url + "/api/v1" + path))
                                .header("Authorization", "token " + token(user))
                                .header("Content-Type", "application/json")
                                .method(method, HttpRequest.BodyPublishers.ofString(body))
                                .build(),
                        HttpResponse.BodyHandlers.ofString())
                .join();
        assertThat(response.statusCode())
                .as("%s %s: %s", method, path, response.body())
                .isBetween(200, 299);
        return Json.parse(response.body());
    }
}
