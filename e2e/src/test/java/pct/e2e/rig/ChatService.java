package pct.e2e.rig;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.github.tomakehurst.wiremock.WireMockServer;
import com.github.tomakehurst.wiremock.client.WireMock;
import com.github.tomakehurst.wiremock.core.WireMockConfiguration;
import com.github.tomakehurst.wiremock.extension.ResponseDefinitionTransformerV2;
import java.io.IOException;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;

/** WireMock on loopback as a chat service that calls the gateway's webhook. It outlives the gateway's restarts. */
public abstract class ChatService implements ResponseDefinitionTransformerV2 {
    /**
     * A message of the bot's.
     *
     * @param thread the first message of the topic or thread that it is in
     */
    public record Sent(String id, String chat, Optional<String> thread, String text) {}

    /** A file that the bot has attached to a message. */
    public record Upload(String chat, Optional<String> thread, String name, String content) {
        public byte[] bytes() {
            return content.getBytes(UTF_8);
        }
    }

    final List<Sent> sent = new CopyOnWriteArrayList<>();
    final List<Upload> uploads = new CopyOnWriteArrayList<>();

    /** What the bot has sent that holds a text. */
    public List<Sent> sent(String text) {
        return sent.stream().filter(message -> message.text().contains(text)).toList();
    }

    /** Waits for the first such message. */
    public Sent hears(String text) {
        await().atMost(Duration.ofMinutes(2))
                .untilAsserted(() ->
                        assertThat(sent(text)).as("%s among %s", text, sent).isNotEmpty());
        return sent(text).get(0);
    }

    /** Waits for the first attachment. */
    public Upload receivesFile() {
        Sandbox.eventually(
                () -> assertThat(uploads).as("a file beside %s", sent).isNotEmpty());
        return uploads.get(0);
    }

    /** Empties what has been heard and received. Earlier messages can still be quoted. */
    public void forget() {
        sent.clear();
        uploads.clear();
    }

    final WireMockServer serve(Sandbox box, WireMockConfiguration options) {
        WireMockServer server = new WireMockServer(
                options.bindAddress("127.0.0.1").disableRequestJournal().extensions(this));
        server.start();
        box.onClose(server::stop);
        server.stubFor(WireMock.any(WireMock.anyUrl()).willReturn(WireMock.ok()));
        return server;
    }

    /** Repeats an event until it is taken, as the real services do: a channel starts later than its gateway. */
    static void deliver(String url, String event, Supplier<Map<String, String>> headers) {
        await().atMost(Duration.ofMinutes(2))
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(500))
                .ignoreExceptionsInstanceOf(IOException.class)
                .untilAsserted(() -> {
                    HttpURLConnection call =
                            (HttpURLConnection) URI.create(url).toURL().openConnection(Proxy.NO_PROXY);
                    call.setDoOutput(true);
                    call.setRequestProperty("Content-Type", "application/json");
                    headers.get().forEach(call::setRequestProperty);
                    try (OutputStream body = call.getOutputStream()) {
                        body.write(event.getBytes(UTF_8));
                    }
                    assertThat(call.getResponseCode()).as(url).isEqualTo(200);
                });
    }
}
