package pct.rules.config;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import pct.rules.error.FileAction;
import pct.rules.error.PctException;
import pct.rules.message.Message;

/** Whether {@code route} acts on messages that have no agent prefix. */
public final class RoutingToggle {
    public static final String VARIABLE = "OPENCLAW_CONFIG_DEV_AUTO_CODE_ROUTING";

    private static final String FILE = "openclaw.config.dev.json";
    private static final String KEY = "autoCodeRouting";

    private RoutingToggle() {}

    /** The variable decides, else the JSON file in the working directory, else {@code config.yaml}. */
    public static boolean isOn(Environment environment, Config config) {
        return environment
                .get(VARIABLE)
                .map(value -> Set.of("true", "1", "yes").contains(value.toLowerCase(Locale.ROOT)))
                .or(() -> read(environment.workingDirectory().resolve(FILE)))
                .orElse(config.autoCodeRouting());
    }

    /** Finds the key at any depth, also as the end of a dotted name. */
    private static Optional<Boolean> read(Path file) {
        if (!Files.exists(file)) {
            return Optional.empty();
        }
        try (JsonParser json = new JsonFactory().createParser(file.toFile())) {
            for (JsonToken token = json.nextToken(); token != null; token = json.nextToken()) {
                if (token == JsonToken.FIELD_NAME && ("." + json.currentName()).endsWith("." + KEY)) {
                    if (!json.nextToken().isBoolean()) {
                        throw problem(
                                file, json.currentLocation().getLineNr(), Message.of("config.mustBeBoolean", KEY));
                    }
                    return Optional.of(json.getBooleanValue());
                }
            }
            return Optional.empty();
        } catch (JsonProcessingException e) {
            throw problem(file, e.getLocation() == null ? 1 : e.getLocation().getLineNr(), Message.of("error.notJson"))
                    .causedBy(e);
        } catch (IOException e) {
            throw FileAction.READ.failure(file, e);
        }
    }

    private static PctException problem(Path file, int line, Message what) {
        return PctException.badInput("config.badRoutingFile", file, line, what);
    }
}
