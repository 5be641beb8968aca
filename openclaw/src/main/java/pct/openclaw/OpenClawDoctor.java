package pct.openclaw;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import pct.executor.doctor.Finding;
import pct.rules.config.Config;
import pct.rules.config.Environment;
import pct.rules.message.Language;
import pct.system.process.Program;
import pct.system.state.PrivateFiles;

/** The doctor's checks of OpenClaw. They only warn, because pct works without it. */
public record OpenClawDoctor(Environment environment) {
    private static final String NAME = "openclaw";

    /** None if OpenClaw is not installed. */
    public List<Finding> examine(Config config, Language language) {
        if (Program.find(NAME, environment.workingDirectory(), environment).isEmpty()) {
            return List.of();
        }

        GatewaySettings settings = GatewaySettings.of(OpenClaw.find(environment, List.of()));
        if (!settings.installed()) {
            return List.of(
                    Finding.warn(NAME, language.say("chat.pluginMissing"), language.say("chat.pluginMissingFix")));
        }
        List<Finding> findings = new ArrayList<>(List.of(Finding.pass(
                NAME,
                settings.routesAll() ? language.say("chat.pluginRoutingOn") : language.say("chat.pluginRoutingOff"))));
        findings.addAll(missingSettings(settings, config, language));
        if (isService() && !canLeaveService()) {
            findings.add(Finding.warn(
                    NAME, language.say("chat.serviceKillsRuns"), language.say("chat.serviceKillsRunsFix")));
        }
        return findings;
    }

    static List<Finding> missingSettings(GatewaySettings settings, Config config, Language language) {
        List<Finding> findings = new ArrayList<>();
        if (!settings.hasOwner()) {
            findings.add(Finding.warn(NAME, language.say("chat.noOwner"), language.say("chat.noOwnerFix")));
        }
        if (config.roots().isEmpty() && config.aliases().isEmpty()) {
            findings.add(
                    Finding.warn(NAME, language.say("chat.noRoots"), language.say("chat.noRootsFix", config.file())));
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
