package pct.openclaw.provider;

import com.sun.net.httpserver.HttpServer;
import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import pct.rules.error.ErrorKind;
import pct.rules.error.PctException;
import pct.rules.message.Language;
import pct.system.state.Lock;
import pct.system.state.StateHome;

/** The HTTP server, on loopback only. A state folder has one at a time, because it owns the conversations' windows. */
public final class Server implements AutoCloseable {
    public static final int DEFAULT_PORT = 18_640;
    public static final int MAX_PORT = 65_535;

    private final Lock serveLock;
    private final HttpServer http;
    private Runnable cleanUp = () -> {};
    private Language language = Language.ENGLISH;

    public Server(int port, StateHome home) {
        Path lock = home.conversations().resolve("serve.lock");
        if (Lock.isHeld(lock)) {
            throw PctException.of(ErrorKind.REFUSED, "provider.alreadyServing", home.root());
        }
        home.create();
        serveLock = Lock.take(lock);
        // Otherwise each small write may wait 40 ms for the one before it.
        System.setProperty("sun.net.httpserver.nodelay", "true");
        // A client whose body is left unread sees a broken connection, and not the refusal.
        System.setProperty("sun.net.httpserver.drainAmount", Integer.toString(256 << 20));
        try {
            http = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 0);
        } catch (IOException e) {
            throw PctException.of(ErrorKind.REFUSED, "provider.cannotListen", port, e.getMessage())
                    .causedBy(e);
        }
    }

    static String address(int port) {
        return "http://127.0.0.1:" + port;
    }

    public String address() {
        return address(http.getAddress().getPort());
    }

    public void open(Provider provider, Bridge bridge) {
        cleanUp = provider::tidy;
        language = provider.language();
        http.createContext("/", exchange -> {
            HttpCall request = new HttpCall(exchange);
            try (Closeable closing = exchange::close) {
                try {
                    if (request.path().startsWith(Bridge.PATH)) {
                        bridge.answer(request);
                    } else {
                        provider.answer(request);
                    }
                } catch (Refusal refusal) {
                    request.answer(
                            refusal.status(), refusal.json(provider.language()).toString());
                }
            }
        });
        http.setExecutor(Executors.newCachedThreadPool());
        http.start();
    }

    /** Never returns. The windows close by themselves when this process has ended. */
    public void serve(Consumer<String> warnings) {
        while (!Thread.currentThread().isInterrupted()) {
            LockSupport.parkNanos(Duration.ofSeconds(1).toNanos());
            try {
                cleanUp.run();
            } catch (RuntimeException problem) {
                warnings.accept(PctException.from(problem).message().in(language));
            }
        }
    }

    @Override
    public void close() {
        http.stop(0);
        serveLock.close();
    }
}
