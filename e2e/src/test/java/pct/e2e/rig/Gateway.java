package pct.e2e.rig;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.HttpURLConnection;
import java.net.InetAddress;
import java.net.Proxy;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pct.system.state.Json;
import pct.system.state.PrivateFiles;
import pct.system.state.Resources;

/** The real OpenClaw, as pinned in {@code tools/openclaw}, offline and on loopback. */
public final class Gateway {
    public static final String TOKEN = "gateway-token-of-this-test";
    public static final String BOT_TOKEN = "123456:bot-token-of-this-test";
    private static final Path TOOLS = Sandbox.CHECKOUT.resolve("tools/openclaw");
    static final Path PACKAGE = TOOLS.resolve("node_modules/openclaw");
    static final Path SCRIPTS = Sandbox.CHECKOUT.resolve("e2e/src/test/resources/pct/e2e/rig");

    public final Telegram telegram;
    public final int providerPort = freePort();

    private final Sandbox box;
    private final int port = freePort();
    private final Path config;
    private final StringJoiner allowedPorts = new StringJoiner(",");
    private Call.Running running;

    public Gateway(Sandbox box) {
        assertThat(PACKAGE).as("the pinned OpenClaw, which ./test.sh installs").exists();
        this.box = box;
        box.onClose(this::stop);
        this.telegram = new Telegram(box);
        this.config = box.folder("home/.openclaw").resolve("openclaw.json");
        box.program("speak", "printf 'RIFF0000WAVEfmt ' > \"$1\"");
        Sandbox.link(box.bin.resolve("node"), TOOLS.resolve("node/bin/node"));
        Sandbox.link(box.bin.resolve("openclaw"), PACKAGE.resolve("openclaw.mjs"));
        Stream.of(
                        "DISABLE_BONJOUR",
                        "NO_AUTO_UPDATE",
                        "NO_RESPAWN",
                        "OFFLINE",
                        "SKIP_BROWSER_CONTROL_SERVER",
                        "SKIP_CANVAS_HOST",
                        "SKIP_GMAIL_WATCHER")
                .forEach(name -> box.set("OPENCLAW_" + name, "1"));
        Map.of(
                        "OPENCLAW_STATE_DIR",
                        config.getParent().toString(),
                        "OPENCLAW_CONFIG_PATH",
                        config.toString(),
                        "OPENCLAW_GATEWAY_PORT",
                        Integer.toString(port),
                        "OPENCLAW_GATEWAY_TOKEN",
                        TOKEN,
                        "OPENCLAW_EXEC_SHELL_SNAPSHOT",
                        "0",
                        "MY_BOT",
                        BOT_TOKEN,
                        "DO_NOT_TRACK",
                        "1",
                        "npm_config_offline",
                        "true",
                        "NODE_OPTIONS",
                        "--require \"" + SCRIPTS.resolve("only-loopback.cjs") + "\"")
                .forEach(box::set);
        IntStream.of(port, telegram.port(), providerPort).forEach(this::allow);
        Sandbox.write(
                config,
                Resources.text(Gateway.class, "openclaw.json")
                        .replace("\"@PORT@\"", Integer.toString(port))
                        .replace("@TOKEN@", TOKEN)
                        .replace("@MOCK@", "http://127.0.0.1:" + telegram.port())
                        .replace("@ROOT@", box.root.toString()));
    }

    /** Adds the real Feishu plugin, for the next start. */
    public Feishu addFeishu() {
        Feishu feishu = new Feishu(box);
        box.set("NODE_EXTRA_CA_CERTS", feishu.certificate.toString());
        addChannel("feishu", feishu.port(), feishu.settings(), Feishu.OWNER);
        return feishu;
    }

    /** Adds the real Slack plugin, for the next start. */
    public Slack addSlack() {
        Slack slack = new Slack(box, port);
        addChannel("slack", slack.port(), slack.settings(), Slack.OWNER);
        box.set("SLACK_API_URL", "http://127.0.0.1:" + slack.port() + "/api/");
        return slack;
    }

    private void addChannel(String name, int servicePort, JsonNode settings, String owner) {
        Path plugin = PrivateFiles.list(TOOLS.resolve("channels")).stream()
                .filter(file -> file.getFileName().toString().startsWith(name + "-"))
                .findFirst()
                .orElseThrow(() -> new AssertionError("The pinned plugin is missing. ./test.sh installs it."));
        NpmRegistry registry = new NpmRegistry(box);
        allow(registry.port());
        allow(servicePort);
        // OpenClaw refuses a channel's plugin that is only loaded from a folder.
        openclaw("plugins", "install", "npm:" + registry.publish(plugin))
                .with("npm_config_offline", "false")
                .with("npm_config_registry", registry.url())
                .run()
                .exits(0);
        ObjectNode all = (ObjectNode) Json.read(config);
        all.withObject("/channels").set(name, settings);

        all.withArray("/plugins/allow").add(name);
        all.withArray("/commands/ownerAllowFrom").add(name + ":" + owner);
        Json.write(config, all);
    }

    private void allow(int loopbackPort) {
        box.set(
                "PCT_TEST_PORTS",
                allowedPorts.add(Integer.toString(loopbackPort)).toString());
    }

    public Call openclaw(String... args) {
        return box.program(box.bin.resolve("openclaw"), args).in(box.home);
    }

    /** It starts inside a repository, which must never be taken for the project. */
    public void start(Repo folder) {
        running = openclaw("gateway", "run").in(folder).start();
        await().atMost(Duration.ofMinutes(4))
                .pollInterval(Duration.ofMillis(500))
                .ignoreExceptions()
                .until(() -> {
                    HttpURLConnection ready = (HttpURLConnection) URI.create("http://127.0.0.1:" + port + "/readyz")
                            .toURL()
                            .openConnection(Proxy.NO_PROXY);
                    return !running.process().isAlive() || ready.getResponseCode() == 200;
                });
        assertThat(running.process().isAlive()).as(running.errSoFar()).isTrue();
    }

    public void stop() {
        if (running != null) {
            running.process().destroy();
            running.finish();
        }
    }

    /** Changes the plugin's settings in the file, for the next start. */
    public void set(String json) {
        ObjectNode all = (ObjectNode) Json.read(config);
        all.withObject("/plugins/entries/persistent-code-terminal").set("config", Json.parse(json));
        Json.write(config, all);
    }

    public JsonNode settings() {
        return Json.read(config).at("/plugins/entries/persistent-code-terminal/config");
    }

    /** Returns what the chat shows, once that holds a text. */
    public String webChat(String message, String awaited) {
        return box.program(
                        box.bin.resolve("node"),
                        SCRIPTS.resolve("web-chat.mjs").toString(),
                        PACKAGE.toString(),
                        "ws://127.0.0.1:" + port,
                        TOKEN,
                        message,
                        awaited)
                .run()
                .exits(0)
                .out();
    }

    public static int freePort() {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
