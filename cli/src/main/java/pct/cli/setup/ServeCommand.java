package pct.cli.setup;

import org.jspecify.annotations.Nullable;
import pct.cli.call.OptionValues;
import pct.cli.call.Version;
import pct.cli.print.Console;
import pct.openclaw.provider.ProviderServer;
import pct.openclaw.provider.Server;
import pct.openclaw.provider.Token;
import pct.system.settings.UserSettings;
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
    private final UserSettings user;
    private final Console console;

    @Option(
            names = "--port",
            paramLabel = "N",
            description = "The port (default " + Server.DEFAULT_PORT + "). With 0, any free one.")
    @Nullable
    String port;

    public ServeCommand(UserSettings user, Console console) {
        this.user = user;
        this.console = console;
    }

    @Override
    public void run() {
        try (Server server = ProviderServer.open(
                user,
                Version.number(),
                OptionValues.number("--port", port, 0, Server.MAX_PORT).orElse(Server.DEFAULT_PORT))) {
            console.inform(
                    console.say("provider.serving", server.address(), Token.source(user.environment(), user.home())));
            server.serve(console::warn);
        }
    }
}
