package pct.cli;

import java.util.List;
import pct.executor.store.Json;
import pct.openclaw.Installer;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(description = "Install the OpenClaw plugin and skill.", synopsisSubcommandLabel = "COMMAND")
final class OpenClawCommand {
    private OpenClawCommand() {}

    static CommandLine of(Wiring wiring) {
        return new CommandLine(new OpenClawCommand())
                .addSubcommand("install", new Install(wiring))
                .addSubcommand("command", new ChatCommand(wiring));
    }

    @Command(description = "Install or update the plugin and the skill. Your settings stay.")
    static final class Install implements Runnable {
        private final Wiring wiring;

        @Mixin
        JsonOption json;

        Install(Wiring wiring) {
            this.wiring = wiring;
        }

        @Override
        public void run() {
            List<String> left = new Installer(
                            wiring.environment(),
                            wiring.home(),
                            wiring.calledAs().root())
                    .install(wiring.config());
            json.print(
                    wiring.console(),
                    Json.document().put("success", true).set("leftToDo", Json.strings(left)),
                    "The plugin and the skill are installed. Left to do:\n- " + String.join("\n- ", left));
        }
    }
}
