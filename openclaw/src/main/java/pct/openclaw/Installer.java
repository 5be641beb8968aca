package pct.openclaw;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import pct.rules.config.Config;
import pct.rules.config.Environment;
import pct.rules.message.Language;
import pct.system.process.ShellWords;
import pct.system.state.Lock;
import pct.system.state.PrivateFiles;
import pct.system.state.Resources;
import pct.system.state.StateHome;

/**
 * Installs the plugin, with the skill inside it, through OpenClaw's own command line.
 *
 * @param root the folder that holds pct's {@code bin}
 */
public record Installer(Environment environment, StateHome home, Path root) {
    static final String ID = "persistent-code-terminal";
    private static final List<String> INHERITED_VARIABLES = List.of(
            "CLAUDE_CONFIG_DIR",
            "CODEX_HOME",
            "JAVA_HOME",
            "PCT_HOME",
            "PCT_TMUX_SOCKET",
            "TMUX_TMPDIR",
            "XDG_CONFIG_HOME",
            "XDG_STATE_HOME");

    /** Returns what is left for the user to do. */
    public List<String> install(Config config) {
        OpenClaw openClaw = OpenClaw.find(environment, List.of());
        home.create();
        Path stage = stage();
        try (Lock staging = Lock.take(home.root().resolve("openclaw.lock"))) {
            PrivateFiles.delete(stage);
            PrivateFiles.copy(root.resolve("openclaw/plugin"), stage);
            PrivateFiles.folder(skill().resolve("bin"));
            PrivateFiles.copy(root.resolve("SKILL.md"), skill().resolve("SKILL.md"));
            PrivateFiles.write(starter(), starterScript());
            starter().toFile().setExecutable(true);
            openClaw.require("plugins", "install", stage.toString(), "--force", "--accept-capabilities");
        }
        GatewaySettings settings = GatewaySettings.of(openClaw);
        Language language = environment.language();
        List<String> toDo = new ArrayList<>(List.of(language.say("chat.restartGateway")));
        OpenClawDoctor.missingSettings(settings, config, language)
                .forEach(finding -> toDo.add(finding.fix().orElseThrow()));
        if (!settings.routesAll()) {
            toDo.add(language.say("chat.enableRouting", ID));
        }
        return toDo;
    }

    /** The script through which the gateway starts this pct. */
    public Path starter() {
        return skill().resolve("bin/pct");
    }

    private Path stage() {
        return home.root().resolve("openclaw-plugin");
    }

    private Path skill() {
        return stage().resolve("skills").resolve(ID);
    }

    /** A gateway that runs as a service has a bare environment, so the starter script carries the current values. */
    private String starterScript() {
        String defaults = INHERITED_VARIABLES.stream()
                .flatMap(name -> environment.get(name).map(value -> ShellWords.quote(name + "=" + value)).stream())
                .collect(joining(" "));
        return Resources.text(Installer.class, "starter.sh")
                + ShellWords.join(List.of(
                        "start",
                        root.resolve("bin/pct").toString(),
                        environment.get("PATH").orElse("")))
                + " " + defaults + " -- \"$@\"\n";
    }
}
