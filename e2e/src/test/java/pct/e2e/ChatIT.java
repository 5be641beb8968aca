package pct.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import pct.e2e.rig.BlackBox;
import pct.e2e.rig.Call;
import pct.e2e.rig.Repo;
import pct.e2e.rig.Sandbox;
import pct.system.state.Json;
import pct.system.state.PrivateFiles;

/** What {@code route} and {@code /pct} do for a chat, with a script that notes what OpenClaw is asked to send. */
class ChatIT extends BlackBox {
    private static final String REPLY_TO = "{\"channel\": \"telegram\", \"to\": \"telegram:1\"}";

    private Repo api;

    @BeforeEach
    void twoProjects() {
        api = box.repo("api");
        box.repo("web");
        box.agent("echo x >> work; echo MEDIA:/etc/hosts; [ ! -e ~/fail ]", "maxRetries: 1");
        box.program("openclaw", "echo \"${@: -1}\" >> ~/sent");
    }

    @Test
    void aMessageWithNoProjectGoesToTheChatsLastOneThenToTheDefaultAndNeverToTheCurrent() {
        assertThat(route("one", "fix the login").run().exits(5).out()).contains("Which project", "`api`, `web`");
        assertThat(route("one", "fix the login", "--json", "--default-project", "api")
                        .run()
                        .exits(0)
                        .each("project"))
                .containsExactly("api");
        String id = route("one", "web: fix the login", "--json").run().exits(0).text("runId");
        assertThat(plannedFor("one")).isEqualTo("web");
        assertThat(route("one", "fix the login", "--parse-only", "--json", "--project", "api")
                        .run()
                        .each("project"))
                .containsExactly("api");
        assertThat(plannedFor("two")).isEqualTo("api");

        box.state()
                .resolve("runs/" + id + "/journal.jsonl")
                .toFile()
                .setLastModified(Instant.now().minus(Duration.ofMinutes(61)).toEpochMilli());

        assertThat(plannedFor("one")).isEqualTo("api");
        assertThat(api.root().resolve(".pct-routing.log")).doesNotExist();
    }

    @Test
    void aRedeliveryRunsOnceAndARetrySendsItsOwnReport() {
        Sandbox.write(box.home.resolve("fail"), "");
        String[] flags = {"--detach", "--reply-to", REPLY_TO, "--message-id", "7"};

        assertThat(route("one", "api: fix the login", flags).run().exits(0).out())
                .startsWith("Started")
                .contains("`api`: `fix the login`");
        assertThat(route("one", "api: fix the login", flags).run().exits(0).out())
                .contains("already has the run");
        assertThat(box.awaitNote("sent")).contains("0 of 1").doesNotContain("MEDIA:");
        assertThat(command("log")).contains("hosts").doesNotContain("MEDIA:");
        PrivateFiles.delete(box.home.resolve("fail"));
        command("retry");

        Sandbox.eventually(() -> assertThat(box.note("sent")).contains("1 of 1").endsWith("\n"));
        assertThat(box.note("sent").lines().map(line -> Json.parse(line).path("idempotencyKey")))
                .hasSize(2)
                .doesNotHaveDuplicates();
        assertThat(command("status\n/pct log")).contains("1 of 1", "hosts");
        assertThat(command("frobnicate")).contains("/pct status");
    }

    @Test
    void aRunFromElsewhereThatAChatRetriesReportsThereAndGetsNoBotToken() {
        box.agent("env > ~/variables; false", "maxRetries: 1");
        auto(api, "fix the login").run().exits(1);

        command("retry last");

        assertThat(box.awaitNote("sent")).contains("0 of 1");
        assertThat(box.note("variables")).contains("PCT_ATTEMPT").doesNotContain("of-the-gateway");
    }

    @Test
    void theChatHearsOfALimitAndCanCancelTheWait() {
        box.program(
                "codex",
                "echo '{\"type\":\"turn.failed\",\"error\":{\"message\":\"Rate limit reached. Please try again in 600s.\"}}'; exit 1");
        route("one", "codex api: fix the login", "--detach", "--reply-to", REPLY_TO)
                .run()
                .exits(0);

        assertThat(box.awaitNote("sent")).contains("reached a limit");
        command("cancel");

        Sandbox.eventually(() -> assertThat(box.note("sent")).contains("cancelled"));
    }

    @Test
    void aReportThatCannotBeSentIsShownByRuns() {
        PrivateFiles.delete(box.bin.resolve("openclaw"));
        box.uninstall("openclaw");

        assertThat(route("one", "api: fix the login", "--reply-to", REPLY_TO)
                        .run()
                        .exits(0)
                        .err())
                .contains("could not be told");

        assertThat(box.pct("runs").run().out()).contains("not delivered");
        assertThat(route("one", "api: fix the login", "--image", "README.md")
                        .run()
                        .exits(1)
                        .err())
                .contains("PNG");
    }

    @Test
    void inASystemdServiceTheRunnerAsksForAScopeOfItsOwn() {
        box.program("systemd-run", "echo \"$*\" >> ~/scopes; while [[ $1 == --* ]]; do shift; done; exec \"$@\"");

        route("one", "api: fix the login", "--detach")
                .with("INVOCATION_ID", "1")
                .run()
                .exits(0);

        box.pct("wait", "last").run().exits(0);
        assertThat(box.note("scopes").lines()).last().asString().contains("--scope", "resume");
    }

    private String plannedFor(String conversation) {
        return route(conversation, "fix the login", "--parse-only", "--json", "--default-project", "api")
                .run()
                .exits(0)
                .each("project")
                .get(0);
    }

    private String command(String words) {
        return box.pct("openclaw", "command", "--conversation", "one", "--reply-to", REPLY_TO)
                .with("TELEGRAM_BOT_TOKEN", "of-the-gateway")
                .reading(words)
                .run()
                .exits(0)
                .out();
    }

    private Call route(String conversation, String message, String... flags) {
        return box.pct(Stream.concat(
                                Stream.of("route", "--auto-code-routing=true", "--conversation", conversation, "-"),
                                Stream.of(flags))
                        .toArray(String[]::new))
                .in(api)
                .reading(message);
    }
}
