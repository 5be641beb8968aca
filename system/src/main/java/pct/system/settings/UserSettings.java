package pct.system.settings;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pct.rules.Rules;
import pct.rules.config.Config;
import pct.rules.config.Environment;
import pct.rules.error.PctException;
import pct.system.secret.Redactor;
import pct.system.state.PrivateFiles;
import pct.system.state.StateHome;

/** The caller's environment, configuration and rules. Each file is read when it is first needed. */
public final class UserSettings {
    private final Environment environment;
    private final Consumer<String> warnings;
    private @Nullable Config config;
    private @Nullable Rules rules;
    private boolean rulesWanted;
    private @Nullable Redactor redactor;
    private List<Optional<String>> textsSeen = List.of();

    public UserSettings(Environment environment, Consumer<String> warnings) {
        this.environment = environment;
        this.warnings = warnings;
    }

    public Environment environment() {
        return environment;
    }

    public StateHome home() {
        return new StateHome(environment.stateFolder());
    }

    public Config config() {
        if (config == null) {
            config = Config.load(environment);
        }
        return config;
    }

    public Rules rules() {
        if (rules == null) {
            rulesWanted = true;
            rules = Rules.load(environment);
        }
        return rules;
    }

    /** If rules.yaml is broken, the default rules redact, so that even the error about that file is redacted. */
    public Redactor redactor() {
        if (redactor == null) {
            boolean errorIsOnItsWay = rulesWanted;
            try {
                redactor = new Redactor(rules(), environment);
            } catch (PctException brokenRules) {
                redactor = new Redactor(Rules.defaults(), environment);
                if (!errorIsOnItsWay) {
                    warnings.accept(environment.language().say("rules.onlyDefaultsRedact"));
                }
            }
        }
        return redactor;
    }

    /** Forgets the configuration and the rules if their files have changed. */
    public void refresh() {
        List<Optional<String>> texts = Stream.of("config.yaml", "rules.yaml")
                .map(environment.configFolder()::resolve)
                .map(PrivateFiles::read)
                .toList();
        if (!texts.equals(textsSeen)) {
            textsSeen = texts;
            config = null;
            rules = null;
            redactor = null;
        }
    }
}
