package pct.cli.setup;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import pct.cli.call.CalledAs;
import pct.cli.call.OptionValues;
import pct.cli.print.Console;
import pct.cli.print.JsonOption;
import pct.openclaw.Installer;
import pct.openclaw.provider.Registration;
import pct.openclaw.provider.Server;
import pct.rules.error.PctException;
import pct.system.settings.UserSettings;
import pct.system.state.Json;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Install the OpenClaw plugin, skill and model provider.", synopsisSubcommandLabel = "COMMAND")
public final class OpenClawCommand {
    private OpenClawCommand() {}

    public static CommandLine of(UserSettings user, Console console, CalledAs calledAs) {
        return new CommandLine(new OpenClawCommand()).addSubcommand("install", new Install(user, console, calledAs));
    }

    @Command(description = "Install or update the plugin and the skill. Your settings stay.")
    static final class Install implements Runnable {
        private final UserSettings user;
        private final Console console;
        private final CalledAs calledAs;

        @Option(
                names = "--provider",
                description =
                        "Also register `pct serve` as the provider pct, so that /model pct/sonnet has Claude Code answer a chat.")
        boolean provider;

        @Option(
                names = "--port",
                paramLabel = "N",
                description = "The provider's port (default " + Server.DEFAULT_PORT + ").")
        @Nullable
        String port;

        @Mixin
        JsonOption json;

        public Install(UserSettings user, Console console, CalledAs calledAs) {
            this.user = user;
            this.console = console;
            this.calledAs = calledAs;
        }

        @Override
        public void run() {
            if (port != null && !provider) {
                throw PctException.badInput("cli.portNeedsProvider");
            }
            Optional<Integer> chosen = OptionValues.number("--port", port, 1, Server.MAX_PORT);
            Installer installer = new Installer(user.environment(), user.home(), calledAs.root());
            List<String> left = new ArrayList<>(installer.install(user.config()));
            List<String> warnings = new ArrayList<>();
            if (provider) {
                Registration registration = new Registration(
                        user.environment(), user.home(), user.config().conversations());
                left.addAll(registration.register(installer.starter(), chosen));
                warnings.add(registration.warning());
            }
            ObjectNode result = Json.document().put("success", true);
            result.set("leftToDo", Json.strings(left));
            result.set("warnings", Json.strings(warnings));
            json.print(
                    console,
                    result,
                    console.say(provider ? "chat.installedWithProvider" : "chat.installed") + "\n- "
                            + String.join("\n- ", left)
                            + warnings.stream()
                                    .map(warning -> "\n\n" + console.say("chat.installWarning", warning))
                                    .collect(joining()));
        }
    }
}
