package pct.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import pct.rules.config.Environment;
import pct.rules.error.ErrorKind;
import pct.rules.error.PctException;
import pct.system.process.Completed;
import pct.system.process.Program;
import pct.system.state.Json;

/** Builds a tool that is one of pct's commands, run with {@code --json}. So it has that command's rules and its JSON. */
final class CommandTool {
    /** Longer than the longest wait that a tool accepts. */
    private static final Duration LIMIT = Duration.ofMinutes(11);

    private final String name;
    private final String description;
    private final Tool.Effect effect;
    private final List<String> words;
    private final List<Parameter> parameters = new ArrayList<>();
    private final Map<String, String> options = new LinkedHashMap<>();
    private final List<String> operands = new ArrayList<>();
    private Optional<String> input = Optional.empty();

    /**
     * {@code command} includes its fixed options. A tool argument replaces an option that is written as NAME=DEFAULT.
     */
    CommandTool(String name, Tool.Effect effect, String command, String description) {
        this.name = name;
        this.effect = effect;
        this.words = List.of(command.split(" "));
        this.description = description;
    }

    CommandTool option(String option, Parameter parameter) {
        parameters.add(parameter);
        options.put(option, parameter.name());
        return this;
    }

    CommandTool operand(Parameter parameter) {
        parameters.add(parameter);
        operands.add(parameter.name());
        return this;
    }

    /** The last operand. It is passed on standard input, so that it may be long and appears in no process list. */
    CommandTool text(Parameter parameter) {
        parameters.add(parameter);
        input = Optional.of(parameter.name());
        return this;
    }

    Tool on(Program pct, Environment environment) {
        return new Tool(
                name,
                description,
                effect,
                Stream.concat(parameters.stream(), Stream.of(PctTools.DIRECTORY))
                        .toList(),
                given -> call(pct.within(LIMIT), environment, given));
    }

    private JsonNode call(Program pct, Environment environment, JsonNode given) {
        Path folder = PctTools.directory(environment, given);
        Optional<String> text =
                input.filter(given::has).map(key -> given.get(key).asText());
        List<String> arguments = arguments(given);
        text.ifPresent(any -> arguments.add("-"));
        Completed result = pct.run(folder, arguments, text.orElse(""), UTF_8);
        JsonNode json = Json.parse(result.output());
        if (!json.isContainerNode()) {
            throw new PctException(ErrorKind.TOOL_FAILED, result.complaint(), null);
        }
        return json;
    }

    private List<String> arguments(JsonNode given) {
        List<String> arguments = new ArrayList<>(words);
        arguments.add("--json");
        options.forEach((option, key) -> {
            JsonNode value = given.path(key);
            if (value.isBoolean() ? value.asBoolean() : !value.isMissingNode()) {
                arguments.removeIf(word -> word.startsWith(option + "="));
                arguments.add(value.isBoolean() ? option : option + "=" + value.asText());
            }
        });
        arguments.add("--");
        operands.stream()
                .map(given::path)
                .flatMap(value -> value.isArray() ? value.valueStream() : Stream.of(value))
                .forEach(value -> arguments.add(value.asText()));
        return arguments;
    }
}
