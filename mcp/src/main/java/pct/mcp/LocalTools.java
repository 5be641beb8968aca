package pct.mcp;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import pct.rules.config.Environment;
import pct.system.settings.UserSettings;

/** Builds tools that work inside the server. They read the settings for each call, so a server that lives for days sees their changes. */
record LocalTools(Environment environment) {
    Tool tool(
            String name,
            Tool.Effect effect,
            String description,
            BiFunction<UserSettings, JsonNode, JsonNode> action,
            Parameter... parameters) {
        return new Tool(
                name,
                description,
                effect,
                Stream.concat(Stream.of(parameters), Stream.of(PctTools.DIRECTORY))
                        .toList(),
                given -> {
                    UserSettings user =
                            new UserSettings(environment.in(PctTools.directory(environment, given)), warning -> {});
                    JsonNode answer;
                    try {
                        answer = action.apply(user, given);
                    } catch (RuntimeException problem) {
                        answer = Tool.failure(problem);
                    }
                    return user.redactor().json(answer);
                });
    }

    static Optional<String> value(JsonNode given, String key) {
        return Optional.ofNullable(given.get(key)).map(JsonNode::asText);
    }
}
