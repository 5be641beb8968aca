package pct.mcp;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.spec.McpSchema;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import pct.rules.error.PctException;
import pct.system.state.Json;

/**
 * Something that a model may call.
 *
 * @param action is given arguments that fit the parameters. An answer that has the key {@code error} is a failure
 */
public record Tool(
        String name, String description, Effect effect, List<Parameter> parameters, UnaryOperator<JsonNode> action) {
    /** Clients are more likely to ask their user for confirmation before a tool that changes something. */
    public enum Effect {
        READS,
        CHANGES
    }

    static JsonNode failure(RuntimeException problem) {
        return Json.document()
                .put("success", false)
                .put("error", PctException.from(problem).getMessage());
    }

    McpSchema.Tool declaration(McpJsonMapper mapper) {
        ObjectNode schema = Json.object().put("type", "object").put("additionalProperties", false);
        ObjectNode properties = schema.putObject("properties");
        parameters.forEach(parameter -> properties.set(parameter.name(), parameter.schema()));
        schema.set(
                "required",
                Json.strings(parameters.stream()
                        .filter(Parameter::isRequired)
                        .map(Parameter::name)
                        .toList()));
        return McpSchema.Tool.builder(name, mapper, schema.toString())
                .description(description)
                .annotations(McpSchema.ToolAnnotations.builder()
                        .readOnlyHint(effect == Effect.READS)
                        .build())
                .build();
    }

    McpSchema.CallToolResult call(McpSchema.CallToolRequest request, McpJsonMapper mapper) {
        JsonNode answer;
        try {
            answer = action.apply(
                    mapper.convertValue(requireNonNullElse(request.arguments(), Map.of()), JsonNode.class));
        } catch (RuntimeException failure) {
            answer = failure(failure);
        }
        return McpSchema.CallToolResult.builder()
                .addTextContent(answer.toString())
                .isError(answer.hasNonNull("error"))
                .build();
    }
}
