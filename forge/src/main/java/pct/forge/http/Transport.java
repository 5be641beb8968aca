package pct.forge.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.ByteArrayOutputStream;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javax.net.ssl.SSLException;
import pct.forge.api.ForgeFailure;
import pct.rules.config.Environment;
import pct.rules.error.PctException;
import pct.rules.message.Message;

/** Sends single requests. It follows no redirect, because only its caller knows where a token may go. */
public final class Transport {
    private static final Duration LIMIT = Duration.ofSeconds(45);

    /** Of a longer body, such as a log, only the end is kept. */
    private static final int MAX_BYTES = 16 << 20;

    private final HttpClient client;

    public Transport(Environment environment) {
        client = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .connectTimeout(Duration.ofSeconds(15))
                .proxy(new Proxies(environment))
                .build();
    }

    Answer send(HttpRequest request) {
        Tail tail = new Tail();
        Future<HttpResponse<Void>> sent = client.sendAsync(
                request, HttpResponse.BodyHandlers.ofByteArrayConsumer(bytes -> bytes.ifPresent(tail::add)));
        String host = request.uri().getAuthority();
        try {
            HttpResponse<Void> response = sent.get(LIMIT.toSeconds(), TimeUnit.SECONDS);
            return new Answer(response.statusCode(), response.headers(), tail.text());
        } catch (ExecutionException | TimeoutException e) {
            sent.cancel(true);
            Throwable cause = requireNonNullElse(e.getCause(), e);
            throw cause instanceof SSLException
                            && String.valueOf(cause.getMessage()).matches("(?is).*(?:certificat|subject alternative).*")
                    ? ForgeFailure.of(ForgeFailure.Kind.OTHER, Message.of("forge.untrusted", host, cause.getMessage()))
                    : ForgeFailure.of(
                            ForgeFailure.Kind.OUTAGE,
                            Message.of(
                                    "forge.noAnswer",
                                    host,
                                    requireNonNullElse(
                                            cause.getMessage(), cause.getClass().getSimpleName())));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw PctException.from(e);
        }
    }

    private static final class Tail {
        private final Deque<byte[]> parts = new ArrayDeque<>();
        private int size;

        synchronized void add(byte[] part) {
            parts.addLast(part);
            size += part.length;
            while (size > MAX_BYTES) {
                size -= parts.removeFirst().length;
            }
        }

        synchronized String text() {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream(size);
            parts.forEach(bytes::writeBytes);
            return bytes.toString(UTF_8);
        }
    }
}
