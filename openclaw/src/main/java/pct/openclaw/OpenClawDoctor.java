package pct.openclaw;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import pct.executor.doctor.Finding;
import pct.rules.config.Config;
import pct.rules.config.Environment;
import pct.system.process.Program;
import pct.system.state.PrivateFiles;

/** The doctor's look at OpenClaw. Nothing here fails, because pct works without it. */
public record OpenClawDoctor(Environment environment) {
    private static final String NAME = "openclaw";

    /** None if OpenClaw is not installed. */
    public List<Finding> examine(Config config) {
        if (Program.find(NAME, environment.workingDirectory(), environment).isEmpty()) {
            return List.of();
        }
        GatewaySettings settings = GatewaySettings.of(OpenClaw.find(environment, List.of()));
        if (!settings.installed()) {
            return List.of(
                    Finding.warn(NAME, "the plugin is not installed, or is disabled", "Run `pct openclaw install`."));
        }
        List<Finding> findings = new ArrayList<>(List.of(Finding.pass(
                NAME, "the plugin is installed; autoCodeRouting is " + (settings.routesAll() ? "on" : "off"))));
        findings.addAll(lacks(settings, config));
        if (isService() && !canLeaveService()) {
            findings.add(Finding.warn(
                    NAME,
                    "the gateway is a systemd service and `systemd-run --user --scope` does not work, so its restart would kill the runs and tmux",
                    "Run `loginctl enable-linger`, or give the service KillMode=process."));
        }
        return findings;
    }

    static List<Finding> lacks(GatewaySettings settings, Config config) {
        List<Finding> findings = new ArrayList<>();
        if (!settings.hasOwner()) {
            findings.add(Finding.warn(
                    NAME,
                    "it names no owner",
                    "Say who may start work: openclaw config set commands.ownerAllowFrom '[\"telegram:YOUR_ID\"]'"));
        }
        if (config.roots().isEmpty() && config.aliases().isEmpty()) {
            findings.add(Finding.warn(
                    NAME,
                    "a chat finds only the projects right in the home folder",
                    "Say where your projects are: put `roots: [~/work]` in " + config.file()));
        }
        return findings;
    }

    private boolean isService() {
        return Stream.of(environment.configFolder().resolveSibling("systemd/user"), Path.of("/etc/systemd/system"))
                .flatMap(folder -> PrivateFiles.list(folder).stream())
                .anyMatch(unit -> String.valueOf(unit.getFileName()).matches("openclaw.*\\.service"));
    }

    private boolean canLeaveService() {
        return Program.find("systemd-run", environment.workingDirectory(), environment)
                .filter(program -> program.run(Path.of("/"), List.of("--user", "--scope", "--quiet", "true"))
                        .succeeded())
                .isPresent();
    }
}
