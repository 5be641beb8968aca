package pct.cli.setup;

import org.jspecify.annotations.Nullable;
import pct.cli.Wiring;
import pct.cli.call.OptionValues;
import pct.openclaw.provider.Server;
import pct.openclaw.provider.Token;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        description = "Answer OpenAI-style chat requests on loopback, each conversation with a lasting Claude Code.",
        footer = {
            "",
            "The bearer token is PCT_SERVE_TOKEN, or else the one in the file that is named at the start.",
            "The header session_id names the conversation.",
            "The settings are under `conversations:` in config.yaml."
        })
public final class ServeCommand implements Runnable {
    private final Wiring wiring;

    @Option(
            names = "--port",
            paramLabel = "N",
            description = "The port (default " + Server.DEFAULT_PORT + "). With 0, any free one.")
    @Nullable
    String port;

    public ServeCommand(Wiring wiring) {
        this.wiring = wiring;
    }

    @Override
    public void run() {
        try (Server server = wiring.server(
                OptionValues.number("--port", port, 0, Server.MAX_PORT).orElse(Server.DEFAULT_PORT))) {
            wiring.console()
                    .note("pct: serving %s/v1 with the token in %s"
                            .formatted(server.address(), Token.source(wiring.environment(), wiring.home())));
            server.serve(wiring.console()::warn);
        }
    }
}
