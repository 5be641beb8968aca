package pct.forge.rig;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SchemaRegistryConfig;
import com.networknt.schema.dialect.Dialects;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import pct.system.state.Json;

/** The schemas of one API description, in Swagger 2 or OpenAPI 3. */
final class Schemas {
    private static final SchemaRegistry REGISTRY = SchemaRegistry.withDialect(
            Dialects.getOpenApi30(),
            builder -> builder.schemaRegistryConfig(SchemaRegistryConfig.builder()
                    .formatAssertionsEnabled(false)
                    .preloadSchema(false)
                    .build()));

    private final JsonNode root;
    private final Map<JsonNode, Schema> compiled = new HashMap<>();

    Schemas(JsonNode root) {
        this.root = root;
    }

    JsonNode resolve(JsonNode node) {
        return node.has("$ref") ? resolve(root.at(node.path("$ref").asText().substring(1))) : node;
    }

    /** Wrong types and values, and missing keys. */
    Stream<String> violations(JsonNode schema, JsonNode value) {
        return compiled.computeIfAbsent(schema, this::compile).validate(value).stream()
                .map(Object::toString);
    }

    /** A schema allows keys that it does not name, so a misspelt one needs its own check. */
    Stream<String> unknownKeys(JsonNode schema, JsonNode value) {
        JsonNode own = resolve(schema);
        if (value.isArray()) {
            return value.valueStream().flatMap(item -> unknownKeys(own.has("items") ? own.path("items") : own, item));
        }
        ObjectNode known = properties(own);
        return value.propertyStream()
                .filter(any -> !known.isEmpty())
                .flatMap(entry -> known.has(entry.getKey())
                        ? unknownKeys(known.path(entry.getKey()), entry.getValue())
                        : Stream.of("unknown key " + entry.getKey()));
    }

    /** The value, with made-up values for the required keys that it lacks. */
    JsonNode complete(JsonNode schema, JsonNode value) {
        JsonNode own = resolve(schema);
        JsonNode choices = own.has("oneOf") ? own.path("oneOf") : own.path("anyOf");
        if (!choices.isEmpty()) {
            return complete(choices.path(0), value);
        }
        if (value.isMissingNode()) {
            return madeUp(own);
        }
        if (value.isArray()) {
            return Json.array()
                    .addAll(value.valueStream()
                            .map(item -> complete(own.path("items"), item))
                            .toList());
        }
        if (!value.isObject()) {
            return value;
        }
        ObjectNode known = properties(own);
        ObjectNode whole = Json.object();
        Stream.concat(
                        own.path("required").valueStream().map(JsonNode::asText),
                        value.propertyStream().map(Map.Entry::getKey))
                .distinct()
                .forEach(key -> whole.set(key, complete(known.path(key), value.path(key))));
        return whole;
    }

    private JsonNode madeUp(JsonNode schema) {
        if (schema.path("nullable").asBoolean()) {
            return NullNode.getInstance();
        }
        return schema.has("enum")
                ? schema.at("/enum/0")
                : switch (schema.path("type").asText()) {
                    case "string" -> TextNode.valueOf("");
                    case "integer", "number" -> IntNode.valueOf(1);
                    case "boolean" -> BooleanNode.FALSE;
                    case "array" -> Json.array();
                    default -> complete(schema, Json.object());
                };
    }

    private ObjectNode properties(JsonNode schema) {
        ObjectNode all = Json.object();
        schema.path("properties").forEachEntry(all::set);
        Stream.of("allOf", "oneOf", "anyOf")
                .flatMap(key -> schema.path(key).valueStream())
                .forEach(part -> all.setAll(properties(resolve(part))));
        return all;
    }

    private Schema compile(JsonNode schema) {
        ObjectNode whole = Json.object();
        whole.putArray("allOf").add(schema);
        Stream.of("components", "definitions").filter(root::has).forEach(key -> whole.set(key, root.path(key)));
        return REGISTRY.getSchema(whole);
    }
}
