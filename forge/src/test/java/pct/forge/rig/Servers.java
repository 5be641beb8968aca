package pct.forge.rig;

import static com.github.tomakehurst.wiremock.core.WireMockConfiguration.options;

import com.github.tomakehurst.wiremock.WireMockServer;
import com.github.tomakehurst.wiremock.extension.Extension;
import com.github.tomakehurst.wiremock.extension.Parameters;
import com.github.tomakehurst.wiremock.extension.ServeEventListener;
import com.github.tomakehurst.wiremock.stubbing.ServeEvent;
import com.github.tomakehurst.wiremock.verification.LoggedRequest;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;

/** The two WireMocks on loopback that all tests share, because one takes a second to start. */
final class Servers {
    /** Is told of each request to the forge before it is answered. */
    static final AtomicReference<Consumer<LoggedRequest>> LISTENER = new AtomicReference<>(request -> {});

    static final WireMockServer FORGE = start(new ServeEventListener() {
        @Override
        public void beforeMatch(ServeEvent event, Parameters parameters) {
            LISTENER.get().accept(event.getRequest());
        }

        @Override
        public String getName() {
            return "requests";
        }
    });

    static final WireMockServer OTHER = start();

    private Servers() {}

    private static WireMockServer start(Extension... extensions) {
        WireMockServer server = new WireMockServer(options()
                .bindAddress("127.0.0.1")
                .dynamicPort()
                .http2PlainDisabled(true)
                .templatingEnabled(false)
                .extensions(extensions));
        server.start();
        return server;
    }
}
